import { expect, test } from 'vitest';
import { staff } from '../support/accounts.ts';
import { ok } from '../support/harness.ts';
import { downloadPdf } from '../support/pdfs.ts';
import { at, creditOf, customerOwing, duesOf, ordersOf, outcome } from '../support/scenes.ts';
import { statementOf } from '../support/statements.ts';
import { adjust } from './scenes.ts';

const reverse = (entry_id) =>
  staff.api.rpc('reverse_adjustment', { entry_id, reason: 'A mistake' });
const statuses = async (customer) =>
  (await ordersOf(customer)).map((order) => order.payment_status);
const sales = async () => (await ok(staff.api.rpc('get_dashboard'))).total_sales_sen;

test('an invoice is written off when most of it was, and paid when it was a few sen short', async () => {
  await at('2031-03-03 10:00');
  const { customer, orders, staff: books } = await customerOwing(10_000, 5000);
  await ok(books.receive(9950, { orders: [orders[0]] }));
  const entry = await ok(adjust(customer, 'write-off', 5050));
  expect(await statuses(customer)).toEqual(['paid', 'written-off']);
  const { text } = await downloadPdf(customer, { kind: 'invoice', order_number: orders[0] });
  expect(text).toMatch(/Less paid RM99\.50 Less written off RM0\.50/);

  await at('2031-04-10 10:00');
  await ok(reverse(entry));
  expect(await duesOf(customer)).toEqual([50, 5000]);
  expect(outcome(await reverse(entry))).toBe('409 already_reversed');
  const march = await statementOf(customer, '2031-03');
  expect(march.entries.slice(0, 2).map((row) => row.payment_status)).toEqual([
    'paid',
    'written-off',
  ]);
});

test('each kind has its own line on the statement, and only a rebate lowers sales', async () => {
  await at('2031-03-03 10:00');
  const { customer } = await customerOwing(10_000);
  const before = await sales();
  await ok(adjust(customer, 'write-off', 100));
  await ok(adjust(customer, 'rebate', 200));
  await ok(adjust(customer, 'contra', 400));
  await ok(reverse(await ok(adjust(customer, 'rebate', 800))));

  expect(await sales()).toBe(before - 200);
  const { text } = await downloadPdf(customer, { kind: 'statement', year: 2031, month: 3 });
  expect(text).toMatch(/Rebate reversed RB-\d+-R.*Write-off WO-.*Rebate RB-.*Contra CT-/);
  expect(text).toContain(
    'Plus adjustments reversed RM8.00 Less total received RM0.00 Less rebates RM10.00 Less contra RM4.00 Less written off RM1.00 Closing balance RM93.00',
  );
});

test('only a rebate can leave a customer in credit', async () => {
  const { customer, orders, staff: books } = await customerOwing(1000, 500);
  expect(outcome(await adjust(customer, 'write-off', 1501))).toBe('409 exceeds_debt');
  expect(outcome(await adjust(customer, 'contra', 501, { orders: [orders[1]] }))).toBe(
    '409 exceeds_debt',
  );
  expect(outcome(await adjust(customer, 'gift', 1))).toBe('400 invalid_kind');
  expect(outcome(await adjust(customer, 'rebate', 1, { reason: '' }))).toBe('400 reason_required');
  expect(outcome(await reverse(await ok(books.receive(1))))).toBe('404 adjustment_not_found');
  await ok(adjust(customer, 'rebate', 2000));
  expect((await creditOf(customer)).in_credit_sen).toBe(501);
});

test('what was written off cannot also be credited', async () => {
  const { customer, orders, staff: books } = await customerOwing(1000);
  await ok(books.receive(400));
  const entry = await ok(adjust(customer, 'write-off', 600));
  expect(outcome(await books.credit(orders[0], { amount_sen: 401 }))).toBe('409 written_off');
  expect(outcome(await books.cancel(orders[0]))).toBe('409 written_off');
  await ok(books.credit(orders[0], { amount_sen: 400 }));

  await ok(reverse(entry));
  await ok(books.cancel(orders[0]));
  expect((await creditOf(customer)).in_credit_sen).toBe(400);
});
