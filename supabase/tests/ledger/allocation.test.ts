import { expect, test } from 'vitest';
import { actAs } from '../../local/backend/logins.ts';
import { staff } from '../support/accounts.ts';
import { backend } from '../support/backend.ts';
import { ok } from '../support/harness.ts';
import { at, customerOwing } from '../support/scenes.ts';
import { accountOf, importInvoices, invoiceRows, newAccount } from '../support/trade.ts';

/** Each allocation as "credit's amount > debit's amount: amount, day of the month", oldest first. */
async function allocationsOf({ id }) {
  const rows = await backend.sql(
    `select format('%s > %s: %s on %s', -credit.amount_sen, debit.amount_sen, a.amount_sen, to_char(allocated_on, 'DD')) as text
     from public.allocations a
     join public.ledger_entries credit on credit.id = a.credit_entry_id
     join public.ledger_entries debit on debit.id = a.debit_entry_id
     where a.customer_id = $1 and a.amount_sen > 0 order by a.id`,
    [id],
  );
  return rows.map(({ text }) => text);
}

test('several credits pay several invoices, oldest first, from the day that both were open', async () => {
  await at('2031-03-20 10:00');
  const customer = await newAccount();
  const documents = [500, -200, 300, -600, -50, 400, 100].map((sen, index) => [
    `${customer.code} ${index}`,
    `2031-03-1${index}`,
    sen,
  ]);
  await ok(importInvoices(customer, ...documents));

  expect(await allocationsOf(customer)).toEqual([
    '200 > 500: 200 on 11',
    '600 > 500: 300 on 13',
    '600 > 300: 300 on 13',
    '50 > 400: 50 on 15',
  ]);
});

test('named invoices come first, each once, and one that was owed again is not paid before that', async () => {
  await at('2031-03-10 10:00');
  const { customer, staff, orders } = await customerOwing(100, 200, 400);
  const bounced = await ok(staff.receive(150, { orders: [orders[1]] }));
  await at('2031-03-15 10:00');
  await ok(staff.reverse(bounced));
  await at('2031-03-20 10:00');
  const named = [orders[2], orders[1], orders[2]];
  await ok(staff.receive(650, { received_on: '2031-03-12', orders: named }));

  expect(await allocationsOf(customer)).toEqual([
    '150 > 200: 150 on 10',
    '150 > 150: 150 on 15',
    '650 > 400: 400 on 12',
    '650 > 200: 200 on 15',
    '650 > 100: 50 on 12',
  ]);
});

/** Rows of the books that a call reads, which unlike its time does not depend on the machine. */
const rowsReadBy = (call, parameters) =>
  backend.database.transaction(async (sql) => {
    const count = async () => {
      const [{ rows }] = await sql.query(`
        select sum(pg_stat_get_xact_tuples_returned(oid))::integer as rows from pg_class
        where relname ~ '^(allocations|open_entries|ledger_entries)'`);
      return rows;
    };
    await actAs(sql, staff.id);
    const before = await count();
    await sql.query(`select ${call}`, parameters);
    return (await count()) - before;
  });

test('an import, a receipt and a reversal each read a few rows for every open invoice', async () => {
  const INVOICES = 1000;
  await at('2031-03-20 10:00');
  const customer = await newAccount();
  const invoices = Array.from({ length: INVOICES }, (_, n) => [`IV-${n}`, '2031-03-01', 10]);
  const rows = invoiceRows(customer, ...invoices, ['CN-1', '2031-03-02', -9 * INVOICES]);
  const receive = () =>
    rowsReadBy("public.record_receipt($1, $2::bigint, 'cash')", [customer.id, INVOICES]);

  const read = [
    await rowsReadBy('public.import_invoices($1::jsonb)', [JSON.stringify(rows)]),
    await receive(),
    await receive(),
    await rowsReadBy(
      "public.reverse_receipt(min(id), 'Twice') from public.ledger_entries where customer_id = $1 and kind = 'receipt'",
      [customer.id],
    ),
  ];

  expect((await accountOf(customer)).balance_sen).toBe(0);
  expect(Math.min(...read)).toBeGreaterThan(0);
  expect(Math.max(...read)).toBeLessThan(60 * INVOICES);
});

test("a statement does not read other customers' books", async () => {
  await at('2031-03-20 10:00');
  const [small, large] = [await newAccount(), await newAccount()];
  await ok(importInvoices(small, ['IV-A', '2031-03-02', 500]));
  const invoices = Array.from({ length: 1000 }, (_, n) => [`IV-${n}`, '2031-03-03', 10]);
  await ok(importInvoices(large, ...invoices));

  const read = await rowsReadBy('public.get_statement(2031, 3, $1)', [small.id]);
  expect(read).toBeGreaterThan(0);
  expect(read).toBeLessThan(100);
});
