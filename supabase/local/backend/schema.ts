import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PROJECT_ROOT, RESET_COMMAND, StartupError } from '../project.ts';
import type { Database } from './database.ts';

const MIGRATIONS_DIR = join(PROJECT_ROOT, 'supabase', 'migrations');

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

/** Applies each new migration in its own transaction. */
export async function migrate(database: Database): Promise<void> {
  const files = new Map(
    readdirSync(MIGRATIONS_DIR)
      .filter((name) => name.endsWith('.sql'))
      .sort()
      .map((name) => {
        const text = readFileSync(join(MIGRATIONS_DIR, name), 'utf8').replaceAll('\r\n', '\n');
        return [name, { text, checksum: createHash('sha256').update(text).digest('hex') }];
      }),
  );
  const applied = await database.query<{ name: string; checksum: string }>(
    'select name, checksum from bekal_local.steps where checksum is not null',
  );
  for (const { name, checksum } of applied) {
    if (files.get(name)?.checksum !== checksum) {
      throw new StartupError(
        `The migration ${name} has changed since it was applied. Run "${RESET_COMMAND}" to start again from fresh demo data.`,
      );
    }
    files.delete(name);
  }
  for (const [name, { text, checksum }] of files) {
    await database.transaction(async (sql) => {
      await sql.script(text).catch((error: Error) => {
        throw new StartupError(`The migration ${name} failed: ${error.message}`);
      });
      await sql.query('insert into bekal_local.steps values ($1, $2)', [name, checksum]);
    });
  }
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
