import { expect, onTestFinished, test } from 'vitest';
import { openPostgres } from '../../local/backend/database.ts';
import { createEmptyDatabase } from '../../local/tools/postgres-server.ts';
import { bekal, expectOneLine } from '../support/command.ts';

async function newDatabase() {
  const DATABASE_URL = await createEmptyDatabase(process.env.TEST_POSTGRES_URL);
  const database = await openPostgres(DATABASE_URL);
  onTestFinished(() => database.close());
  return { database, env: { DATABASE_URL } };
}

test.each(['start', 'reset'])(
  "%s refuses someone else's database and leaves it untouched",
  async (command) => {
    const { database, env } = await newDatabase();
    await database.script("create table public.orders as select 'real' as note");
    const contents = () =>
      database.query(`select (select count(*) from pg_class) as relations,
      (select count(*) from pg_namespace) as schemas, note from public.orders`);
    const before = await contents();

    await expectOneLine(bekal(command, env), 'is not empty and was not made by this command');
    expect(await contents()).toEqual(before);
  },
);

test('reset returns a database of its own making to fresh demo data', async () => {
  const { database, env } = await newDatabase();
  const names = () => database.query('select business_name from public.customers order by 1');
  expect(await bekal('reset', env).ended).toMatchObject({ code: 0, stderr: '' });
  const fresh = await names();
  await database.script("update public.customers set business_name = 'Changed'");

  expect(await bekal('reset', env).ended).toEqual({
    code: 0,
    stdout: 'The demo data is fresh.\n',
    stderr: '',
  });
  expect(fresh).not.toEqual([]);
  expect(await names()).toEqual(fresh);
});
