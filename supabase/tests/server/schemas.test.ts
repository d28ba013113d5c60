import { expect, test } from 'vitest';
import {
  databaseFromMigrations,
  databaseFromSchemas,
  differences,
  sqlFilesIn,
  withPool,
} from '../../local/tools/schema-source.ts';

const serverUrl = process.env.TEST_POSTGRES_URL;
const declared = await databaseFromSchemas(serverUrl, sqlFilesIn('schemas'));
const migrated = await databaseFromMigrations(serverUrl, sqlFilesIn('migrations'));

test('the migrations build the database that supabase/schemas describes', async () => {
  expect(await differences(migrated, declared), 'Run "npm run migration".').toEqual([]);
});

test('the comparison sees a changed body, grant, policy, trigger and view option', async () => {
  await withPool(migrated, (pool) =>
    pool.query(`
      create or replace function private.last_delivery_day(p_address_id uuid default null) returns date
      language sql stable set search_path = '' as $$ select private.business_today() + 31 $$;
      grant execute on function private.seller to authenticated;
      grant update (is_admin) on public.profiles to authenticated;
      alter policy "staff read" on public.agents using (true);
      alter policy "add own documents" on storage.objects with check (true);
      alter table public.orders disable trigger append_only;
      alter view public.invitations_view reset (security_invoker)`),
  );
  const found = await differences(migrated, declared);
  expect(found.map((heading) => /Name: (.*?);/.exec(heading)[1]).sort()).toEqual([
    'COLUMN profiles.is_admin',
    'FUNCTION seller()',
    'agents staff read',
    'invitations_view',
    'last_delivery_day(uuid)',
    'objects add own documents',
    'orders append_only',
  ]);
});
