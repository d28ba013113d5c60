import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startShop, type ShopOptions } from '../shop.ts';
import { createEmptyDatabase } from './postgres-server.ts';

/** A new database with what Supabase itself provides, then whatever `setUp` adds. Returns its URL. */
export async function scratchDatabase(
  serverUrl: string,
  setUp: ShopOptions['setUp'] = () => Promise.resolve(),
): Promise<string> {
  const databaseUrl = await createEmptyDatabase(serverUrl);
  const dataDir = mkdtempSync(join(tmpdir(), 'bekal-scratch-'));
  try {
    await (await startShop({ port: 0, dataDir, databaseUrl, setUp })).stop();
    return databaseUrl;
  } finally {
    rmSync(dataDir, { recursive: true, force: true });
  }
}
