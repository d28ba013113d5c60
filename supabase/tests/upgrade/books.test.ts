// What an upgrade fills in or puts right in the books of the first release.
import { readFileSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { actAs } from '../../local/backend/logins.ts';
import { migrate, readMigrations } from '../../local/backend/schema.ts';
import { openTransactions } from '../../local/gateway/transactions.ts';
import { startShop } from '../../local/shop.ts';
import { createEmptyDatabase } from '../../local/tools/postgres-server.ts';
import releases from '../../released.json';
import { scratchDir } from '../support/scratch.ts';

test('a batch gains its period, and an order credited in full is no longer to be packed', async () => {
  const serverUrl = process.env.TEST_POSTGRES_URL;
  const databaseUrl = serverUrl && (await createEmptyDatabase(serverUrl));
  const options = { port: 0, withoutScheduler: true, dataDir: scratchDir(), databaseUrl };
  const waiting =
    "select order_number::integer from orders_view where fulfilment_status = 'received' order by 1";
  let before;
  async function setUp(database) {
    await migrate(
      database,
      readMigrations().filter(({ name }) => name in releases[1].migrations),
    );
    await openTransactions(database);
    await database.transaction((sql) =>
      sql.script(readFileSync(new URL('fixtures/1/data.sql', import.meta.url), 'utf8')),
    );
    before = await database.query(waiting);
    await database.transaction(async (sql) => {
      await actAs(sql, (await sql.query('select id from profiles where is_admin'))[0].id);
      await sql.query("select issue_credit_note($1, 'None left', private.creditable_sen($1))", [
        before[0].order_number,
      ]);
    });
  }
  await (await startShop({ ...options, setUp })).stop();
  const shop = await startShop(options);
  onTestFinished(() => shop.stop());

  expect(await shop.database.query(waiting)).toEqual(before.slice(1));
  const [{ first_day, last_day, entries }] = await shop.database.query(
    'select first_day::text, last_day::text, entries from accounting_batches',
  );
  const dates = entries.map(({ date }) => date).sort();
  expect([first_day, last_day]).toEqual([dates[0], dates.at(-1)]);
});
