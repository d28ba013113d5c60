import { useWindowEvent } from '@mantine/hooks';

/** Single letters, outside fields and dialogs. A key that is held acts once, so that it cannot run down the list. */
export function useKeys(actions: Record<string, (() => void) | undefined>): void {
  useWindowEvent('keydown', (event) => {
    if (event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
    const isTyping = (event.target as Element).closest('input, textarea, select');
    const action = actions[event.key.toLowerCase()];
    if (!action || isTyping || document.querySelector('[role="dialog"]')) return;
    event.preventDefault();
    action();
  });
}
