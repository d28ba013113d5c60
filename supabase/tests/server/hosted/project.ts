import { startShop } from '../../../local/shop.ts';
import { createEmptyDatabase } from '../../../local/tools/postgres-server.ts';
import { remote, supabaseCli } from '../../../local/tools/supabase-cli.ts';
import { harnessFor } from '../../support/harness.ts';
import { scratchDir } from '../../support/scratch.ts';

/** As near to a new hosted project as one machine gets: Supabase's own CLI applies the migrations. */
export async function newProject() {
  const databaseUrl = await createEmptyDatabase(process.env.TEST_POSTGRES_URL);
  const shop = await startShop({
    port: 0,
    dataDir: scratchDir(),
    databaseUrl,
    withoutScheduler: true,
    setUp: () => supabaseCli(['db', 'push', '--yes', remote(databaseUrl)]),
  });
  return { ...harnessFor(shop), databaseUrl, stop: shop.stop };
}

/** How many rows each of the shop's tables holds, logins included. Empty tables are left out. */
export async function rowCounts({ sql }) {
  const tables = await sql(`select schemaname || '.' || tablename as name from pg_tables
    where schemaname in ('public', 'private') or (schemaname = 'auth' and tablename in ('users', 'identities'))`);
  const counts = await sql(
    tables
      .map(({ name }) => `select '${name}' as name, count(*)::int from ${name}`)
      .join(' union '),
  );
  return Object.fromEntries(counts.flatMap(({ name, count }) => (count ? [[name, count]] : [])));
}
