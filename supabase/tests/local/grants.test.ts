import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { backend } from '../support/backend.ts';
import { ok } from '../support/harness.ts';

const MIGRATIONS = new URL('../../migrations/', import.meta.url);

/** Every right that an API role has to a table, column, sequence or function of ours. */
async function grantsIn(sql) {
  const rows = await sql.query(`
    with objects (schema, name, acl) as (
      select relnamespace, relname::text, relacl from pg_class
      union all
      select relnamespace, relname || '.' || attname, attacl
      from pg_attribute join pg_class c on c.oid = attrelid
      union all
      select pronamespace, proname::text, coalesce(proacl, acldefault('f', proowner)) from pg_proc
    )
    select concat_ws(' ', schema::regnamespace, name, grantee::regrole, privilege_type) as line
    from objects, aclexplode(acl)
    where schema::regnamespace::text in ('public', 'private') and grantee::regrole::text <> current_user`);
  return rows.map(({ line }) => line).sort();
}

/** Migrates afresh after the given set-up, in a transaction that is then rolled back. */
async function grantsOfMigrations(setUp = '') {
  const rollBack = new Error('Rolled back on purpose');
  let grants;
  const work = backend.database.transaction(async (sql) => {
    await sql.script(`
      drop schema public, private cascade;
      create schema public;
      alter default privileges grant execute on functions to public;
      delete from storage.objects;
      delete from storage.buckets;
      ${setUp}`);
    for (const name of readdirSync(MIGRATIONS).sort()) {
      await sql.script(readFileSync(new URL(name, MIGRATIONS), 'utf8'));
    }
    grants = await grantsIn(sql);
    throw rollBack;
  });
  await expect(work).rejects.toBe(rollBack);
  return grants;
}

test('after requests, the grants are still only those of the migrations', async () => {
  const { api } = await backend.newCustomer();
  await ok(api.from('profiles').select());
  await api.storage.from('product-images').list();
  const grants = await grantsIn(backend.database);

  expect(grants).toContain('public profiles.first_name authenticated UPDATE');
  expect(grants).toEqual(await grantsOfMigrations());
});

test('the migrations give the same grants in a project that grants everything by default', async () => {
  const olderDefaults = ['tables', 'sequences', 'functions'].map(
    (kind) =>
      `alter default privileges in schema public grant all on ${kind} to anon, authenticated, service_role;`,
  );

  expect(await grantsOfMigrations(olderDefaults.join(''))).toEqual(
    await grantsIn(backend.database),
  );
});
