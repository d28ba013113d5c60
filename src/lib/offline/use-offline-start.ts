import { useEffect } from 'react';
import { keepProfile } from './kept-login';

/** Lets the app start with no signal on this device. The page must be in `src/hosting/offline.ts` too. */
export function useOfflineStart(profile: { id: string }, isWanted = true): void {
  useEffect(() => {
    if (!isWanted) return;
    keepProfile(profile);
    if (!import.meta.env.PROD || !('serviceWorker' in navigator)) return;
    // Without either the page still works, for as long as it stays open.
    navigator.serviceWorker.register('/service-worker.js').catch(() => undefined);
    // Firefox asks the user, which is worth it only on a device that is carried about.
    if (matchMedia('(pointer: coarse)').matches) navigator.storage.persist().catch(() => undefined);
  }, [profile, isWanted]);
}
