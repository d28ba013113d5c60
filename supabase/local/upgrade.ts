import { existsSync, readdirSync, rmdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { openPglite, openPostgres, type Database } from './backend/database.ts';
import {
  appliedMigrations,
  checksumOf,
  claimDatabase,
  migrate,
  type Migration,
} from './backend/schema.ts';
import { copyDataFolder, type DataFolder } from './data-folder.ts';
import { StartupError } from './project.ts';

interface Stored {
  folder: DataFolder;
  databaseUrl?: string;
  migrations: Migration[];
  log: (line: string) => void;
}

function nameOf({ folder, databaseUrl }: Stored): string {
  if (!databaseUrl) return `the data folder ${folder.dir}`;
  const { host, pathname } = new URL(databaseUrl);
  return `the database ${host}${pathname}`;
}

/** Refuses a database whose history is not the start of this version's. */
async function isOutdated(database: Database, stored: Stored): Promise<boolean> {
  const { folder, databaseUrl, migrations } = stored;
  const applied = await appliedMigrations(database);
  const known = new Map(migrations.map((migration) => [migration.name, checksumOf(migration)]));
  const unknown = [...applied.keys()].find((name) => !known.has(name));
  const changed = [...applied.keys()].find((name) => known.get(name) !== applied.get(name));
  const otherwise =
    `set ${databaseUrl ? 'DATABASE_URL and ' : ''}BEKAL_DATA_DIR to another` +
    (existsSync(folder.copiesDir) ? `, such as a copy in ${folder.copiesDir}.` : '.');
  if (unknown) {
    throw new StartupError(
      `A later version of Bekal wrote ${nameOf(stored)}: this one does not know its migration ${unknown}. It is left as it is. Open it with that version, or ${otherwise}`,
    );
  }
  if (changed) {
    throw new StartupError(
      `The migration ${changed} has changed since it was applied to ${nameOf(stored)}, which is left as it is. Put the file back as it was, or ${otherwise}`,
    );
  }
  return applied.size > 0 && applied.size < known.size;
}

/** Opens the shop's database. One that an earlier version wrote is copied, and then upgraded. */
export async function openUpgraded(stored: Stored): Promise<Database> {
  const { folder, databaseUrl, migrations, log } = stored;
  const open = (): Promise<Database> =>
    databaseUrl ? openPostgres(databaseUrl) : openPglite(folder.databaseDir);

  const found = await open();
  let isCurrent = false;
  try {
    await claimDatabase(found);
    isCurrent = !(await isOutdated(found, stored));
    if (isCurrent) return found;
  } finally {
    if (!isCurrent) await found.close();
  }

  log(`Upgrading ${nameOf(stored)}…`);
  const time = new Date().toISOString().slice(0, -1).replace(/\D/g, '_');
  const folderCopy = join(folder.copiesDir, time);
  const databaseCopy = `bekal_before_upgrade_${time}`;
  const notCopied = ({ message }: Error): never => {
    throw new StartupError(`Cannot copy ${nameOf(stored)}, so it is not upgraded: ${message}`);
  };

  await copyDataFolder(folder, folderCopy).catch(notCopied);
  const database = await open();
  try {
    if (databaseUrl) await copyOnServer(database, databaseCopy).catch(notCopied);
    await migrate(database, migrations);
  } catch (error) {
    // After a refusal nothing has changed, and each further try would leave one more copy.
    if (error instanceof StartupError) {
      rmSync(folderCopy, { recursive: true });
      if (!readdirSync(folder.copiesDir).length) rmdirSync(folder.copiesDir);
      if (databaseUrl) await database.script(`drop database if exists ${databaseCopy}`);
    }
    await database.close();
    throw error;
  }
  log(
    `A copy from before is in ${folderCopy}${databaseUrl ? ` and the database ${databaseCopy}` : ''}.`,
  );
  return database;
}

/** PostgreSQL refuses this while anyone else is connected to the database. */
async function copyOnServer(database: Database, copy: string): Promise<void> {
  const [own] = await database.query<{ name: string }>(
    'select quote_ident(current_database()) as name',
  );
  await database.script(`create database ${copy} template ${own?.name}`);
}
