import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PROJECT_ROOT, StartupError } from '../project.ts';
import type { Database, Sql } from './database.ts';

const MIGRATIONS_DIR = join(PROJECT_ROOT, 'supabase', 'migrations');

export interface Migration {
  name: string;
  text: string;
}

/** Marks an empty database as ours, and refuses any other, so demo data cannot reach a real shop. */
export async function claimDatabase(database: Database): Promise<void> {
  const [state] = await database.query<{ is_ours: boolean; is_empty: boolean }>(`
    select to_regclass('bekal_local.steps') is not null as is_ours,
      not exists (
        select from pg_class c join pg_namespace n on n.oid = c.relnamespace
        where n.nspname !~ '^(pg_|information_schema$)'
      ) as is_empty`);
  if (state?.is_ours) return;
  if (!state?.is_empty) {
    throw new StartupError(
      'That database is not empty and was not made by this command, so it is left alone. Set DATABASE_URL to an empty one.',
    );
  }
  await database.script(`
    create schema bekal_local;
    create table bekal_local.steps (name text primary key, checksum text)`);
}

/** The roles and grants that a hosted project starts with. */
export async function createApiRoles(database: Database): Promise<void> {
  await database.script(`
    do $$
    declare
      api_role text;
    begin
      foreach api_role in array array['anon', 'authenticated', 'service_role'] loop
        continue when exists (select from pg_roles where rolname = api_role);
        begin
          execute format('create role %I nologin %s', api_role,
            case api_role when 'service_role' then 'bypassrls' else '' end);
        exception when duplicate_object or unique_violation then
          -- Roles belong to the whole server, and another database just made this one.
        end;
      end loop;
    end $$;
    grant usage on schema public, auth, storage to anon, authenticated, service_role;
    grant all on all tables in schema storage to anon, authenticated, service_role`);
}

/** Oldest first. */
export function readMigrations(): Migration[] {
  return readdirSync(MIGRATIONS_DIR)
    .filter((name) => name.endsWith('.sql'))
    .sort()
    .map((name) => ({
      name,
      text: readFileSync(join(MIGRATIONS_DIR, name), 'utf8').replaceAll('\r\n', '\n'),
    }));
}

export const checksumOf = ({ text }: Migration): string =>
  createHash('sha256').update(text).digest('hex');

/** The checksum of each migration that the database has had, by name, oldest first. */
export async function appliedMigrations(sql: Sql): Promise<Map<string, string>> {
  const steps = await sql.query<{ name: string; checksum: string }>(
    'select name, checksum from bekal_local.steps where checksum is not null order by name',
  );
  return new Map(steps.map(({ name, checksum }) => [name, checksum]));
}

// A rollback does not give back numbers taken from a sequence, unless the transaction has altered it.
const HOLD_SEQUENCES = `
  do $$
  declare
    s record;
  begin
    for s in select * from pg_sequences where schemaname in ('public', 'private') loop
      execute format('alter sequence %I.%I increment %s', s.schemaname, s.sequencename, s.increment_by);
    end loop;
  end $$`;

/** Applies all the migrations that the database has not had, or none of them. */
export async function migrate(database: Database, migrations = readMigrations()): Promise<void> {
  const applied = await appliedMigrations(database);
  const pending = migrations.filter(({ name }) => !applied.has(name));
  if (!pending.length) return;
  await database.transaction(async (sql) => {
    await sql.script(HOLD_SEQUENCES);
    for (const migration of pending) {
      const { name, text } = migration;
      await sql.script(text).catch(({ message }: Error) => {
        const cause = message.replace(/\s+/g, ' ');
        throw new StartupError(`The migration ${name} failed, so nothing was changed: ${cause}`);
      });
      await sql.query('insert into bekal_local.steps values ($1, $2)', [
        name,
        checksumOf(migration),
      ]);
    }
  });
}

/** Returns a database of our own making to empty. */
export async function wipeDatabase(database: Database): Promise<void> {
  await claimDatabase(database);
  await database.script(`
    drop schema if exists public, private, extensions, auth, storage, supabase_migrations,
      bekal_local cascade;
    create schema public;
    alter default privileges grant execute on functions to public`);
}
