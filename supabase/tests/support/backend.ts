import { startShop } from '../../local/shop.ts';
import { createEmptyDatabase } from '../../local/tools/postgres-server.ts';
import { harnessFor } from './harness.ts';
import { scratchDir } from './scratch.ts';

const serverUrl = process.env.TEST_POSTGRES_URL;

/** The backend that every database test shares. Each test makes its own customers and products. */
export const backend = harnessFor(
  await startShop({
    port: 0,
    withoutScheduler: true,
    dataDir: scratchDir(),
    databaseUrl: serverUrl && (await createEmptyDatabase(serverUrl)),
  }),
);
