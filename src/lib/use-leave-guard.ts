import { useEffect, useEffectEvent } from 'react';

interface Guard {
  hasTyping: () => boolean;
  isDrafted: boolean;
}

// A router takes one blocker, so every form reports here and `LeaveGuard` asks for them all.
const guards = new Set<Guard>();

/**
 * Asks before a link, Back, a reload or closing the tab throws away what has been typed.
 * Typing that is kept as a draft outlasts all but the tab, so moving within the app asks nothing.
 */
export function useLeaveGuard(hasTyping: () => boolean, { isDrafted = false } = {}): void {
  const check = useEffectEvent(hasTyping);
  useEffect(() => {
    const guard = { hasTyping: () => check(), isDrafted };
    guards.add(guard);
    return () => void guards.delete(guard);
  }, [isDrafted]);
}

export function wouldLoseTyping(onLeaving: 'page' | 'tab'): boolean {
  return [...guards].some(
    ({ hasTyping, isDrafted }) => (onLeaving === 'tab' || !isDrafted) && hasTyping(),
  );
}
