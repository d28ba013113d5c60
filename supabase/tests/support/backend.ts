import { startShop } from '../../local/shop.ts';
import { createEmptyDatabase } from '../../local/tools/postgres-server.ts';
import { harnessFor } from './harness.ts';
import { scratchDir } from './scratch.ts';

const serverUrl = process.env.TEST_POSTGRES_URL;

/** A shop that holds the demo data and nothing else, or with `isEmpty` not even that. */
export async function startFreshShop({ isEmpty = false } = {}) {
  return startShop({
    isEmpty,
    port: 0,
    withoutScheduler: true,
    dataDir: scratchDir(),
    databaseUrl: serverUrl && (await createEmptyDatabase(serverUrl)),
  });
}

/** The backend that every database test shares. Each test makes its own customers and products. */
export const backend = harnessFor(await startFreshShop());
