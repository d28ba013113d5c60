import { expect, test } from 'vitest';
import { ok } from '../support/harness.ts';
import {
  cartWorth,
  creditOf,
  customerOwing,
  duesOf,
  ledgerOf,
  ordersOf,
  outcome,
} from '../support/scenes.ts';

/** An invoice of 3 at RM10 and 2 at RM5. */
async function twoLineInvoice() {
  const { customer, staff } = await customerOwing();
  await cartWorth(customer, 1000, 3);
  const { body } = await customer.order({ cart_id: await cartWorth(customer, 500, 2) });
  return { customer, credit: (what) => staff.credit(body.order_number, what) };
}
const line = (line_number, quantity) => ({ line_number, quantity });

test('credit notes lower their own invoice, and together never pass it', async () => {
  const { customer, staff, orders } = await customerOwing(1000, 2000);
  await ok(staff.credit(orders[1], { amount_sen: 1500 }));
  expect(await duesOf(customer)).toEqual([1000, 500]);

  expect(outcome(await staff.credit(orders[1], { amount_sen: 501 }))).toBe('409 exceeds_invoice');
  await ok(staff.credit(orders[1], { amount_sen: 500 }));
  expect(await duesOf(customer)).toEqual([1000, 0]);
});

test("lines are credited at the invoice's prices, up to the quantity invoiced", async () => {
  const { customer, credit } = await twoLineInvoice();
  await ok(credit({ lines: [line(1, 1), line(2, 1)] }));
  expect(await duesOf(customer)).toEqual([2500]);

  expect(outcome(await credit({ lines: [line(2, 2)] }))).toBe('409 exceeds_line');
  await ok(credit({ lines: [line(2, 1)] }));
  expect(await duesOf(customer)).toEqual([2000]);
});

test('lines cannot be credited past what an earlier amount left', async () => {
  const { credit } = await twoLineInvoice();
  await ok(credit({ amount_sen: 3001 }));

  expect(outcome(await credit({ lines: [line(1, 1)] }))).toBe('409 exceeds_invoice');
});

test('a faulty credit note is refused and posts nothing', async () => {
  const { customer, credit } = await twoLineInvoice();

  for (const [fault, refusal] of [
    [{}, '400 invalid_amount'],
    [{ amount_sen: 0 }, '400 invalid_amount'],
    [{ amount_sen: -5 }, '400 invalid_amount'],
    [{ amount_sen: 5, lines: [line(1, 1)] }, '400 invalid_amount'],
    [{ amount_sen: 5, reason: '' }, '400 reason_required'],
    [{ lines: line(1, 1) }, '400 invalid_lines'],
    [{ lines: [] }, '409 exceeds_line'],
    [{ lines: [line(3, 1)] }, '409 exceeds_line'],
    [{ lines: [line(2, 2), line(2, 2)] }, '409 exceeds_line'],
    [{ lines: [line(1, 2), line(2, -1)] }, '409 exceeds_line'],
    [{ amount_sen: 5, order_number: 0 }, '404 order_not_found'],
  ]) {
    expect(outcome(await credit(fault)), JSON.stringify(fault)).toBe(refusal);
  }
  expect(await ledgerOf(customer)).toHaveLength(1);
});

test('cancelling credits what is left, once, and takes the order out of sales', async () => {
  const { customer, staff, orders } = await customerOwing(1000);
  await ok(staff.credit(orders[0], { amount_sen: 300 }));
  await ok(staff.cancel(orders[0]));

  expect(outcome(await staff.cancel(orders[0]))).toBe('409 already_cancelled');
  expect((await ledgerOf(customer)).map((entry) => entry.amount_sen)).toEqual([1000, -300, -700]);
  expect(await ordersOf(customer)).toMatchObject([{ payment_status: 'cancelled', due_sen: 0 }]);
  expect(await ok(customer.api.from('order_months_view').select())).toMatchObject([
    { total_sen: 0 },
  ]);
});

test('cancelling a paid order pays the next invoice and leaves the rest in credit', async () => {
  const { customer, staff, orders } = await customerOwing(1000, 400);
  await ok(staff.receive(1000));
  await ok(staff.cancel(orders[0]));

  expect(await duesOf(customer)).toEqual([0, 0]);
  expect(await creditOf(customer)).toMatchObject({ in_credit_sen: 600 });
});

test('an order credited in full can still be cancelled, with a reason', async () => {
  const { customer, staff, orders } = await customerOwing(1000);
  await ok(staff.credit(orders[0], { amount_sen: 1000 }));

  expect(outcome(await staff.cancel(orders[0], { reason: '' }))).toBe('400 reason_required');
  await ok(staff.cancel(orders[0]));
  expect(await ordersOf(customer)).toMatchObject([{ payment_status: 'cancelled' }]);
  expect(await ledgerOf(customer)).toHaveLength(2);
});
