import type { ReactElement } from 'react';
import { useBeforeUnload, useBlocker } from 'react-router-dom';
import { wouldLoseTyping } from '@/lib/use-leave-guard';
import { DiscardDialog } from './DiscardDialog';

function askBeforeUnload(event: BeforeUnloadEvent): void {
  if (wouldLoseTyping('tab')) event.preventDefault();
}

/** Asks for every `useLeaveGuard`. Render it once, within the router. */
export function LeaveGuard(): ReactElement {
  useBeforeUnload(askBeforeUnload);
  // A filter in the query string leaves the page, and its forms, in place.
  const blocker = useBlocker(
    ({ currentLocation, nextLocation }) =>
      currentLocation.pathname !== nextLocation.pathname && wouldLoseTyping('page'),
  );
  return (
    <DiscardDialog
      opened={blocker.state === 'blocked'}
      onDiscard={() => blocker.proceed?.()}
      onKeep={() => blocker.reset?.()}
    />
  );
}
