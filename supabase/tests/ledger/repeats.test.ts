import { expect, test } from 'vitest';
import { ok } from '../support/harness.ts';
import { customerOwing, ledgerOf, outcome } from '../support/scenes.ts';

const once = () => ({ request_id: crypto.randomUUID() });
const lines = (quantity) => [{ line_number: 1, quantity }];

test.each([
  ['receipt', (staff, _, id) => staff.receive(500, id)],
  ['refund', (staff, _, id) => staff.refund(500, id)],
  ['credit note by amount', (staff, order, id) => staff.credit(order, { amount_sen: 1000, ...id })],
  ['credit note by line', (staff, order, id) => staff.credit(order, { lines: lines(1), ...id })],
])('a repeated %s names the first entry and posts nothing', async (_, post) => {
  const { customer, staff, orders } = await customerOwing(1000);
  await ok(staff.receive(1500));
  const id = once();
  const first = await ok(post(staff, orders[0], id));

  expect(await ok(post(staff, orders[0], id))).toBe(first);
  expect(await ledgerOf(customer)).toHaveLength(3);
});

// Answering with the first entry would tell staff that something was posted when it was not.
test('a request id cannot be used again for another amount, kind or customer', async () => {
  const { staff } = await customerOwing();
  const other = await customerOwing();
  const id = once();
  await ok(staff.receive(500, id));

  expect(outcome(await staff.receive(5000, id))).toBe('409 request_reused');
  expect(outcome(await staff.refund(500, id))).toBe('409 request_reused');
  expect(outcome(await other.staff.receive(500, id))).toBe('409 request_reused');
});

test("a credit note's request id cannot be used again for another invoice or other lines", async () => {
  const { staff, orders } = await customerOwing(1000, 1000);
  const id = once();
  await ok(staff.credit(orders[0], { lines: lines(1), ...id }));

  expect(outcome(await staff.credit(orders[1], { lines: lines(1), ...id }))).toBe(
    '409 request_reused',
  );
  expect(outcome(await staff.credit(orders[0], { lines: lines(2), ...id }))).toBe(
    '409 request_reused',
  );
});
