// Runs the database tests, races included, on a throwaway PostgreSQL server.
import { spawnSync } from 'node:child_process';
import { startPostgresServer } from '../../local/tools/postgres-server.ts';

// Nothing here outlives a crash. The fault tests and the benchmark do wait for the disk.
const server = await startPostgresServer(undefined, '-c fsync=off -c jit=off').catch((error) => {
  console.error(error.message);
  process.exit(1);
});
// Ctrl-C ends Vitest. This process stays to stop the server.
process.on('SIGINT', () => {});
const { status } = spawnSync('vitest', ['run', '--project', 'database', ...process.argv.slice(2)], {
  stdio: 'inherit',
  env: { ...process.env, TEST_POSTGRES_URL: server.url },
});
server.stop();
process.exit(status ?? 1);
