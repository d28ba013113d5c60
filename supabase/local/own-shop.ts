// A shop that began with `--empty` is somebody's own: it never gets the demo, and is not reset by mistake.
import { existsSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Database } from './backend/database.ts';
import { StartupError } from './project.ts';

// A file as well as a row, since `reset` must work without opening the database.
const markerIn = (dataDir: string): string => join(dataDir, 'own-shop');

/** Whether this is such a shop. An unused database becomes one if that is asked for. */
export async function claimOwnShop(
  database: Database,
  dataDir: string,
  isAsked: boolean,
): Promise<boolean> {
  const [state] = await database.query<{ is_own: boolean; is_used: boolean }>(`
    select exists (select from bekal_local.steps where name = 'empty') as is_own,
      exists (select from bekal_local.steps where name = 'demo' union select from auth.users) as is_used`);
  if (!state?.is_own) {
    if (!isAsked) return false;
    if (state?.is_used) {
      throw new StartupError(
        `${dataDir} holds the demo shop, and is left alone. Set BEKAL_DATA_DIR to a new folder, or delete the demo with "reset --empty" (in a checkout: npm run reset -- --empty).`,
      );
    }
    await database.script("insert into bekal_local.steps (name) values ('empty')");
  }
  writeFileSync(markerIn(dataDir), '');
  return true;
}

export function giveUpOwnShop(dataDir: string, isForced: boolean): void {
  if (existsSync(markerIn(dataDir)) && !isForced) {
    throw new StartupError(
      `${dataDir} holds your own shop, not the demo. To delete it for good, add --force.`,
    );
  }
  rmSync(markerIn(dataDir), { force: true });
}

/** The path of a new link that makes the first owner. Any earlier one stops working. */
export async function firstOwnerPath(database: Database): Promise<string | undefined> {
  const [invited] = await database.query<{ token: string | null }>(
    'select private.invite_first_owner() as token',
  );
  return invited?.token ? `/invite/${invited.token}` : undefined;
}
