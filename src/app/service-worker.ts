// Holds the code of the pages that work with no signal, and no data. Built by src/hosting/offline.ts.
import { clientsClaim } from 'workbox-core';
import { matchPrecache, precacheAndRoute, type PrecacheEntry } from 'workbox-precaching';
import { NavigationRoute, registerRoute, setCatchHandler } from 'workbox-routing';
import { NetworkOnly } from 'workbox-strategies';

declare const self: { skipWaiting(): Promise<void> };
declare const OFFLINE: { files: PrecacheEntry[]; paths: string[] };

const { files, paths } = OFFLINE;

void self.skipWaiting();
clientsClaim();
precacheAndRoute(files, { directoryIndex: '', cleanURLs: false });

// The network goes first, so that a new deployment is seen at once.
registerRoute(
  new NavigationRoute(new NetworkOnly({ networkTimeoutSeconds: 4 }), {
    allowlist: paths.map((path) => new RegExp(`^${path}/?(\\?|$)`)),
  }),
);
setCatchHandler(
  async ({ request }) =>
    (request.mode === 'navigate' && (await matchPrecache('/index.html'))) || Response.error(),
);
