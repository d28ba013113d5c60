import { rmSync } from 'node:fs';
import { openPostgres } from './backend/database.ts';
import { wipeDatabase } from './backend/schema.ts';
import { claimDataFolder } from './data-folder.ts';
import type { StorageOptions } from './options.ts';
import { giveUpOwnShop } from './own-shop.ts';
import { startShop } from './shop.ts';

/** Deletes only what the shop itself stored, then begins again: with the demo, or empty. */
export async function resetShop(
  { dataDir, databaseUrl, isEmpty }: StorageOptions,
  isForced = false,
): Promise<void> {
  const folder = await claimDataFolder(dataDir);
  try {
    giveUpOwnShop(folder.dir, isForced);
    if (databaseUrl) {
      const database = await openPostgres(databaseUrl);
      await wipeDatabase(database).finally(() => database.close());
    } else {
      rmSync(folder.databaseDir, { recursive: true, force: true });
    }
    for (const path of [folder.filesDir, folder.mailFile, folder.attachmentsDir])
      rmSync(path, { recursive: true, force: true });
  } finally {
    folder.release();
  }
  const shop = await startShop({ dataDir, databaseUrl, isEmpty, port: 0 });
  await shop.stop();
}
