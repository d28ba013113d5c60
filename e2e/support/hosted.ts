import { execFile } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { migrate } from '../../supabase/local/backend/schema.ts';
import { listenOnLoopback } from '../../supabase/local/http-server.ts';
import { PUBLISHABLE_KEY } from '../../supabase/local/project.ts';
import { startShop } from '../../supabase/local/shop.ts';
import { staticHost } from '../../supabase/local/static-host.ts';
import { harnessFor } from '../../supabase/tests/support/harness.ts';
import { test as base } from './fixtures.ts';

/** What a `_headers` file sets for every address. */
function headersIn(dist) {
  const [, rule] = /^\/\*\n((?: .*\n)+)/.exec(readFileSync(join(dist, '_headers'), 'utf8'));
  return Object.fromEntries([...rule.matchAll(/(\S+): (.*)/g)].map(([, ...header]) => header));
}

/** A shop as it is deployed: no demo data, and `npm run build` served from another site. */
async function deployShop(databaseUrl, use) {
  const dir = mkdtempSync(join(tmpdir(), 'bekal-hosted-'));
  const host = await listenOnLoopback(0);
  const site = host.origins[1];
  const shop = await startShop({
    port: 0,
    dataDir: join(dir, 'data'),
    databaseUrl,
    setUp: migrate,
    functionEnv: { SITE_URL: site },
  });
  const dist = join(dir, 'dist');
  await promisify(execFile)('npm', ['run', 'build', '--', '--outDir', dist], {
    env: {
      ...process.env,
      VITE_SUPABASE_URL: shop.url,
      VITE_SUPABASE_PUBLISHABLE_KEY: PUBLISHABLE_KEY,
    },
  });
  host.serve(() => staticHost(dist, headersIn(dist)));

  await use({ ...harnessFor(shop), site });
  await host.close();
  await shop.stop();
  rmSync(dir, { recursive: true, force: true });
}

export const test = base.extend({
  backend: [
    ({ databaseUrl }, use) => deployShop(databaseUrl, use),
    { scope: 'worker', timeout: 240_000 },
  ],
  baseURL: ({ backend }, use) => use(backend.site),
});
