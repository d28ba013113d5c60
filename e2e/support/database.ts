import { startPostgresServer } from '../../supabase/local/tools/postgres-server.ts';
import { PREFERS_SERVER } from '../../supabase/tests/support/scope.ts';

/** A worker's fixture: the URL of a throwaway server, or none for PGlite. */
export const databaseUrl = [
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  async ({}, use) => {
    const server = PREFERS_SERVER
      ? await startPostgresServer(undefined, '-c fsync=off -c jit=off')
      : null;
    await use(server?.url);
    server?.stop();
  },
  { scope: 'worker', timeout: 60_000 },
];
