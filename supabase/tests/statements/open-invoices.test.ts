import { expect, test } from 'vitest';
import { ok } from '../support/harness.ts';
import { at, customerOwing } from '../support/scenes.ts';
import { statementOf } from '../support/statements.ts';

test("a statement lists every invoice open at its month's end, with what was left", async () => {
  await at('2031-01-10 10:00');
  const { customer, staff, orders } = await customerOwing(1000, 60_000, 700);
  await ok(staff.receive(15_505));
  await at('2031-03-10 10:00');
  const quiet = await statementOf(customer, '2031-02');
  await ok(staff.receive(46_195));

  expect(quiet).toMatchObject({
    entries: [],
    open_invoices: [
      { number: orders[1], due_date: '2031-01-17', total_sen: 60_000, open_sen: 45_495 },
      { number: orders[2], open_sen: 700 },
    ],
  });
  expect(await statementOf(customer, '2031-02')).toEqual(quiet);
  expect((await statementOf(customer, '2031-01')).entries).toMatchObject([
    { open_sen: 0 },
    { open_sen: 45_495 },
    { open_sen: 700 },
    { kind: 'receipt', open_sen: null },
  ]);
  expect((await statementOf(customer, '2031-03')).open_invoices).toEqual([]);
});

test('each kind of entry has a total of its own, so only money counts as received', async () => {
  await at('2031-03-10 10:00');
  const { customer, staff, orders } = await customerOwing(1000);
  await ok(staff.api.rpc('move_orders', { orders, status: 'completed' }));
  await ok(staff.credit(orders[0], { amount_sen: 1000 }));
  await ok(staff.reverse(await ok(staff.receive(200))));
  await ok(staff.receive(70));
  const entry_id = await ok(staff.refund(30));
  await ok(staff.api.rpc('reverse_refund', { entry_id, reason: 'Never sent' }));
  await ok(staff.refund(5));
  const { totals, entries, closing_balance_sen } = await statementOf(customer, '2031-03');

  expect(totals).toEqual({
    invoices_sen: 1000,
    write_offs_sen: 0,
    rebates_sen: 0,
    contra_sen: 0,
    rounded_up_sen: 0,
    rounded_down_sen: 0,
    adjustments_reversed_sen: 0,
    receipts_reversed_sen: 200,
    refunds_sen: 35,
    credits_withdrawn_sen: 0,
    receipts_sen: 270,
    credit_notes_sen: 1000,
    refunds_reversed_sen: 30,
  });
  expect(closing_balance_sen).toBe(-65);
  expect(entries[0].payment_status).toBe('credited');
  expect(entries.filter((entry) => entry.is_reversed).map((entry) => entry.sum_sen)).toEqual([
    -200, 30,
  ]);
});
