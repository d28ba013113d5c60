import { expect, test } from 'vitest';
import { backend } from '../support/backend.ts';
import { BUCKETS, FUNCTIONS, RELATIONS } from './table.ts';

const names = async (query) => (await backend.sql(query)).map(({ name }) => name).sort();
const listed = (table) => Object.keys(table).sort();

const relations = (condition, schemas = "'public', 'private'") =>
  names(`select relname as name from pg_class
    where relnamespace::regnamespace::text in (${schemas}) and relkind in ('r', 'p', 'v', 'm', 'f') and ${condition}`);
const functions = (condition, schemas = "'public', 'private'") =>
  names(`select proname as name from pg_proc
    where pronamespace::regnamespace::text in (${schemas}) and ${condition}`);

test('the access table lists every table and view', async () => {
  expect(listed(RELATIONS)).toEqual(await relations('true', "'public'"));
});

test('the access table lists every function', async () => {
  expect(listed(FUNCTIONS)).toEqual(await functions('true', "'public'"));
});

test('the access table lists every bucket', async () => {
  expect(listed(BUCKETS)).toEqual(await names('select id as name from storage.buckets'));
});

test.each(['insert', 'update', 'delete', 'truncate'])(
  '%s is granted only where the access table gives it to someone',
  async (write) => {
    const has = ['insert', 'update'].includes(write)
      ? 'has_any_column_privilege'
      : 'has_table_privilege';
    const granted = await relations(
      `(${has}('anon', oid, '${write}') or ${has}('authenticated', oid, '${write}'))`,
    );

    expect(granted).toEqual(listed(RELATIONS).filter((name) => RELATIONS[name][write]));
  },
);

test('every table has row-level security', async () => {
  expect(await relations("relkind <> 'v' and not relrowsecurity")).toEqual([]);
});

test('every view runs with the rights of its caller', async () => {
  const isInvoker = "coalesce(reloptions && '{security_invoker=true,security_invoker=on}', false)";
  expect(await relations(`relkind = 'v' and not ${isInvoker}`)).toEqual([]);
});

test('every function pins its search path', async () => {
  expect(await functions(`not coalesce('search_path=""' = any (proconfig), false)`)).toEqual([]);
});

test("no function in public runs with its owner's rights", async () => {
  expect(await functions('prosecdef', "'public'")).toEqual([]);
});

test('visitors can execute no private function but those that take a mailed or scanned token', async () => {
  expect(await functions("has_function_privilege('anon', oid, 'execute')", "'private'")).toEqual([
    'read_invitation',
    'redeem_sign_in_code',
  ]);
});

test('the API does not expose the private, auth or storage schema', async () => {
  const { api } = await backend.newCustomer();

  for (const [schema, table] of [
    ['private', 'customer_prices'],
    ['auth', 'users'],
    ['storage', 'objects'],
  ]) {
    expect((await api.schema(schema).from(table).select()).error?.code, schema).toBe('PGRST106');
  }
});
