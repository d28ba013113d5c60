// The database has two descriptions: supabase/schemas, which people edit, and the migrations.
import { execFile } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { loadSqlFiles, type SqlFile } from '@supabase/pg-delta';
import pg from 'pg';
import { PROJECT_ROOT } from '../project.ts';
import { programPath } from './postgres-server.ts';
import { scratchDatabase } from './scratch-database.ts';

export function sqlFilesIn(folder: 'schemas' | 'migrations'): SqlFile[] {
  const dir = join(PROJECT_ROOT, 'supabase', folder);
  return readdirSync(dir, { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith('.sql'))
    .sort()
    .map((name) => ({ name, sql: readFileSync(join(dir, name), 'utf8').replaceAll('\r\n', '\n') }));
}

export function withPool<Result>(
  url: string,
  work: (pool: pg.Pool) => Promise<Result>,
): Promise<Result> {
  const pool = new pg.Pool({ connectionString: url });
  return work(pool).finally(() => pool.end());
}

/** The files need no order: one that fails is tried again after the others. */
export async function databaseFromSchemas(serverUrl: string, files: SqlFile[]): Promise<string> {
  const url = await scratchDatabase(serverUrl);
  const strictly = { strictFunctionBodies: true, strictDataStatements: true };
  await withPool(url, (pool) =>
    loadSqlFiles(files, pool, {
      mode: 'isolatedCluster',
      seededSchemas: ['auth', 'storage', 'supabase_migrations', 'bekal_local'],
      ...strictly,
    }),
  );
  return url;
}

export const databaseFromMigrations = (serverUrl: string, files: SqlFile[]): Promise<string> =>
  scratchDatabase(serverUrl, (database) => database.script(files.map(({ sql }) => sql).join('\n')));

/** Each object's definition, by a heading such as "Name: orders; Type: TABLE; Schema: public". */
async function definitionsIn(url: string): Promise<Map<string, string>> {
  const dump = promisify(execFile)(programPath('pg_dump'), ['--schema-only', url], {
    maxBuffer: 2 ** 26,
  });
  const entries = (await dump).stdout.matchAll(/^-- (Name: .*); Owner: .*\n--\n([^]*?)\n--\n/gm);
  return new Map(
    [...entries].map(([, heading = '', text = '']) => [
      heading,
      // Grants are listed in the order in which they were given.
      heading.includes('ACL;') ? text.trim().split('\n').sort().join('\n') : text.trim(),
    ]),
  );
}

/** The objects that differ. It asks pg_dump, so it also sees what pg-delta's difference left out. */
export async function differences(oneUrl: string, otherUrl: string): Promise<string[]> {
  const [one, other] = await Promise.all([definitionsIn(oneUrl), definitionsIn(otherUrl)]);
  const headings = new Set([...one.keys(), ...other.keys()]);
  return [...headings].filter((heading) => one.get(heading) !== other.get(heading));
}
