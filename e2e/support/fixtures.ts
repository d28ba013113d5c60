import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test as base, expect } from '@playwright/test';
import { startShop } from '../../supabase/local/shop.ts';
import { builtApp } from '../../supabase/local/web-app.ts';
import { harnessFor } from '../../supabase/tests/support/harness.ts';
import { databaseUrl } from './database.ts';

export { expect };

/** The built app on the embedded backend, with a database of its own, for as long as `use` takes. */
export async function withShop(options, use) {
  const dataDir = mkdtempSync(join(tmpdir(), 'bekal-e2e-'));
  const shop = await startShop({ port: 0, dataDir, webApp: builtApp, ...options });
  await use({ ...harnessFor(shop), ownerLink: shop.ownerLink });
  await shop.stop();
  rmSync(dataDir, { recursive: true, force: true });
}

export const test = base.extend({
  databaseUrl,
  backend: [
    ({ databaseUrl }, use) => withShop({ databaseUrl }, use),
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
