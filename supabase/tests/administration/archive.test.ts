import { expect, onTestFinished, test } from 'vitest';
import { backend } from '../support/backend.ts';
import { ok } from '../support/harness.ts';
import { at, outcome } from '../support/scenes.ts';
import { invite, newAccount } from '../support/trade.ts';
import { lastEntry } from './office.ts';

async function rowsOf({ api }, table_name) {
  const rows = [];
  for (let after; after !== null;) {
    const page = await ok(api.rpc('read_archive', { table_name, after }));
    rows.push(...page.rows);
    after = page.next;
  }
  return rows;
}

test('the archive has every row of every table, over as many pages as it takes, and no token', async () => {
  const owner = await backend.newStaff();
  const token = await invite((await newAccount()).id, 'archived@test.example');
  await backend.sql(
    "insert into public.agents select 'BULK' || n, 'Agent' from generate_series(1, 5001) n",
  );
  onTestFinished(() => backend.sql("delete from public.agents where code like 'BULK%'"));

  const { tables } = await ok(owner.api.rpc('start_archive'));
  expect((await lastEntry()).action).toBe('all-data-downloaded');
  const stored = await backend.sql("select tablename from pg_tables where schemaname = 'public'");
  expect(tables.map(({ name }) => name)).toEqual(
    expect.arrayContaining(stored.map(({ tablename }) => tablename)),
  );
  for (const { name, row_count } of tables) {
    const rows = (await rowsOf(owner, name)).map((row) => JSON.stringify(row));
    expect([rows.length, new Set(rows).size], name).toEqual([row_count, row_count]);
    expect(rows.join(), name).not.toContain(token);
  }
});

test('a page needs a download that was started within two hours, and a table of the archive', async () => {
  const { api } = await backend.newStaff();
  const read = async (table_name) => outcome(await api.rpc('read_archive', { table_name }));
  expect(await read('brands')).toBe('409 archive_not_started');

  await at('2031-01-06 09:00');
  await ok(api.rpc('start_archive'));
  expect([await read('brands'), await read('mail_tokens')]).toEqual(['200', '404 table_not_found']);
  await at('2031-01-06 11:00');
  expect(await read('brands')).toBe('409 archive_not_started');
});
