import { expect, test } from 'vitest';
import { backend } from '../support/backend.ts';
import { ok } from '../support/harness.ts';
import { approve, customerPaying, formOf, payCart, payInvoices } from '../support/payments.ts';
import {
  at,
  cartWorth,
  change,
  customerOwing,
  duesOf,
  orderOf,
  ordersOf,
  outcome,
} from '../support/scenes.ts';

test('the amount comes from the database, each try has a new id, and nothing is ordered yet', async () => {
  const { customer, cart_id, form } = await customerPaying(30_000);
  const again = await formOf(payCart(customer, cart_id, { amount_sen: 1, Amount: '0.01' }));

  expect(again.Amount).toBe('300.00');
  expect(again.PaymentID).not.toBe(form.PaymentID);
  expect(await ordersOf(customer)).toEqual([]);
});

test('invoices are charged at what is still owed, each once', async () => {
  const { customer, staff, orders } = await customerOwing(1000, 2000, 4000);
  await ok(staff.receive(300, { orders: [orders[1]] }));

  expect(await formOf(payInvoices(customer, [orders[1], orders[2], orders[1]]))).toMatchObject({
    Amount: '57.00',
  });
});

test.each([
  [1_000_000, '200'],
  [1_000_001, '409 over_order_cap'],
])('a cart of %i sen is answered %s', async (sen, expected) => {
  const customer = await backend.newCustomer();

  expect(outcome(await payCart(customer, await cartWorth(customer, sen)))).toBe(expected);
});

test('the address rules of a credit order apply', async () => {
  const { customer, cart_id } = await customerPaying();
  const to = async (shipping_address_id) =>
    outcome(await payCart(customer, cart_id, { shipping_address_id }));

  expect(await to(undefined)).toBe('400 invalid_request');
  expect(await to(await backend.newAddress(customer.id, { is_deliverable: null }))).toBe(
    '409 address_required',
  );
  expect(await to((await backend.newCustomer()).addressId)).toBe('409 address_required');
  expect(await to(customer.addressId)).toBe('200');
  await change('customers', { id: customer.id }, { category: 'retail' });
  expect(await to(customer.addressId)).toBe('409 pick_up_only');
});

test('a total other than the one the buyer saw is refused', async () => {
  const { customer, orders } = await customerOwing(1000);
  const cart_id = await cartWorth(customer, 1000);

  for (const [expected_total_sen, expected] of [
    [999, '409 total_changed'],
    [1000, '200'],
  ]) {
    expect(outcome(await payCart(customer, cart_id, { expected_total_sen }))).toBe(expected);
    expect(outcome(await payInvoices(customer, orders, { expected_total_sen }))).toBe(expected);
  }
});

test('an account on cash terms pays by card', async () => {
  const customer = await backend.newCustomer({
    term: 'P_Cash',
    approved_credit_overdue_limit_sen: 0,
  });
  await approve(await formOf(payCart(customer, await cartWorth(customer, 500))));

  expect(await ordersOf(customer)).toMatchObject([{ payment_status: 'paid', origin: 'card' }]);
});

test('a past-due account can pay by card, and paying the invoice lifts the block', async () => {
  await at('2031-03-03 10:00');
  const { customer, orders } = await customerOwing(1000);
  await at('2031-03-11 10:00');
  await approve(await formOf(payCart(customer, await cartWorth(customer, 5000))));
  const cart_id = await cartWorth(customer, 500);
  expect(await duesOf(customer)).toEqual([1000, 0]);
  expect(outcome(await customer.order({ cart_id }))).toBe('409 past_due');

  await approve(await formOf(payInvoices(customer, orders)));
  expect(outcome(await customer.order({ cart_id }))).toBe('200');
});

test('one payment takes from one to eight orders', async () => {
  const { customer, orders } = await customerOwing(...Array(9).fill(100));

  expect(outcome(await payInvoices(customer, []))).toBe('400 no_orders');
  expect(outcome(await payInvoices(customer, orders))).toBe('400 too_many_orders');
  await approve(await formOf(payInvoices(customer, orders.slice(1))));
  expect(await duesOf(customer)).toEqual([100, ...Array(8).fill(0)]);
});

test("nobody pays for another's cart or order", async () => {
  const { customer, orders } = await customerOwing(100);
  const other = await customerOwing(100);

  expect(outcome(await payInvoices(customer, [...orders, ...other.orders]))).toBe(
    '404 order_not_found',
  );
  expect(outcome(await payCart(customer, await cartWorth(other.customer, 100)))).toBe(
    '404 cart_not_found',
  );
  expect(outcome(await payInvoices({}, orders))).toBe('401 unauthenticated');
});

test('a paid or cancelled order, or a cart already ordered, is refused', async () => {
  const { customer, staff, orders } = await customerOwing(100, 200, 300);
  await ok(staff.receive(100));
  await ok(staff.cancel(orders[1]));

  expect(outcome(await payInvoices(customer, [orders[0], orders[2]]))).toBe('409 already_paid');
  expect(outcome(await payInvoices(customer, [orders[1]]))).toBe('409 already_paid');
  expect(outcome(await payCart(customer, (await orderOf(customer, orders[2])).cart_id))).toBe(
    '409 already_ordered',
  );
});

test('a rejected customer can pay invoices but not buy', async () => {
  const { customer, orders } = await customerOwing(100);
  const cart_id = await cartWorth(customer, 100);
  await change('customers', { id: customer.id }, { status: 'rejected' });

  expect(outcome(await payCart(customer, cart_id))).toBe('403 not_approved');
  await approve(await formOf(payInvoices(customer, orders)));
  expect(await duesOf(customer)).toEqual([0]);
});
