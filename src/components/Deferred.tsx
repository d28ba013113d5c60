import { useDeferredValue, type ReactNode } from 'react';

/** For what starts out of view, so that the first paint need not wait for it. */
export function Deferred({ children }: { children: ReactNode }): ReactNode {
  return useDeferredValue(true, false) && children;
}
