import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test as base, expect } from '@playwright/test';
import { startShop } from '../../supabase/local/shop.ts';
import { builtApp } from '../../supabase/local/web-app.ts';
import { harnessFor } from '../../supabase/tests/support/harness.ts';
import { databaseUrl } from './database.ts';

export { expect };

export const test = base.extend({
  databaseUrl,
  /** The built app on the embedded backend, with a database of its own. */
  backend: [
    async ({ databaseUrl }, use) => {
      const dataDir = mkdtempSync(join(tmpdir(), 'bekal-e2e-'));
      const shop = await startShop({ port: 0, dataDir, databaseUrl, webApp: builtApp });
      await use(harnessFor(shop));
      await shop.stop();
      rmSync(dataDir, { recursive: true, force: true });
    },
    { scope: 'worker', timeout: 180_000 },
  ],
  baseURL: ({ backend }, use) => use(backend.url),
  context: async ({ context }, use) => {
    const crashes = [];
    context.on('weberror', (error) => crashes.push(error.error().message));
    await context.exposeFunction('reportViolation', (what) => crashes.push(what));
    await context.addInitScript(() =>
      addEventListener(
        'securitypolicyviolation',
        ({ effectiveDirective, blockedURI, sourceFile }) =>
          window.reportViolation(`${effectiveDirective} blocked ${blockedURI} in ${sourceFile}`),
      ),
    );
    await use(context);
    expect(crashes).toEqual([]);
  },
});
