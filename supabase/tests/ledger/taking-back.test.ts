// What is said about an invoice stays true after a cancellation, a credit and a reversal.
import { beforeEach, expect, test } from 'vitest';
import { ok } from '../support/harness.ts';
import { dropWaitingMail, lettersTo } from '../support/mail.ts';
import { alertsOn, approve, customerPaying, paymentOf } from '../support/payments.ts';
import {
  bookkeeperFor,
  creditOf,
  customerOwing,
  duesOf,
  orderOf,
  ordersOf,
  outcome,
} from '../support/scenes.ts';

beforeEach(dropWaitingMail);

const balanceOf = (user, order_number) =>
  ok(user.api.from('invoice_balances_view').select().match({ order_number }).single());

test('a cancellation is mailed, with its reason and what became of the money', async () => {
  const { customer, staff, orders } = await customerOwing(1000, 2000);
  await ok(staff.receive(1500, { orders: [orders[1]] }));
  await ok(customer.api.rpc('withdraw_order', { order_number: orders[0] }));
  await ok(staff.cancel(orders[1], { reason: 'The lorry broke down' }));
  const [own, ours] = await lettersTo(customer, /^Order IVP-\d+ cancelled$/);

  expect(own).toMatch(/Cancelled by the customer[^]*Nothing is payable[^]*CNP-\d+/);
  expect(own).not.toContain('that was paid');
  expect(ours).toContain('The lorry broke down');
  expect(ours).toContain('The RM15.00 that was paid on it has been credited to your account');
});

test('an order credited in full before it goes out is cancelled, and is not packed', async () => {
  const { customer, staff, orders } = await customerOwing(1000);
  const toPack = async () => {
    const { delivery_date } = await orderOf(customer, orders[0]);
    return (await ok(staff.api.rpc('get_pick_list', { day: delivery_date }))).orders;
  };
  await ok(staff.credit(orders[0], { amount_sen: 999 }));
  expect(await toPack()).toContain(orders[0]);
  await ok(staff.credit(orders[0], { amount_sen: 1 }));

  expect(await toPack()).not.toContain(orders[0]);
  expect(await ordersOf(customer)).toMatchObject([
    { payment_status: 'cancelled', fulfilment_status: 'cancelled' },
  ]);
  expect([await staff.cancel(orders[0]), await staff.cancel(orders[0])].map(outcome)).toEqual([
    '200',
    '409 already_cancelled',
  ]);
  expect(await lettersTo(customer, /cancelled$/)).toHaveLength(1);
});

test('a delivered order credited in full stays delivered, and reads credited', async () => {
  const { customer, staff, orders } = await customerOwing(1000, 1000);
  await ok(staff.api.rpc('move_orders', { orders, status: 'completed' }));
  await ok(staff.credit(orders[0], { amount_sen: 1000 }));
  await ok(staff.credit(orders[1], { amount_sen: 400 }));
  await ok(staff.receive(600));

  expect(await ordersOf(customer)).toMatchObject([
    { payment_status: 'credited', fulfilment_status: 'completed' },
    { payment_status: 'paid' },
  ]);
});

test('an invoice says how much was paid, credited and passed on to the account', async () => {
  const { customer, staff, orders } = await customerOwing(1000, 5000);
  await ok(staff.receive(900));
  await ok(staff.credit(orders[0], { amount_sen: 300 }));

  expect(await balanceOf(customer, orders[0])).toMatchObject({
    credited_sen: 300,
    paid_sen: 900,
    passed_on_sen: 200,
    reversed_sen: 0,
  });
  expect(
    await ok(customer.api.from('order_payments_view').select().eq('order_number', orders[1])),
  ).toMatchObject([
    { amount_sen: 200, issued_for: (await orderOf(customer, orders[0])).invoice_number },
  ]);
});

test('a reversed card payment is mailed to its payer, and shows on its invoice', async () => {
  const { customer, form } = await customerPaying(30_000);
  await approve(form);
  const { receipt_entry_id, orders } = await paymentOf(form);
  await ok((await bookkeeperFor(customer)).reverse(receipt_entry_id, { reason: 'Charged back' }));

  expect(await balanceOf(customer, orders[0])).toMatchObject({ paid_sen: 0, reversed_sen: 30_000 });
  expect(await lettersTo(customer, /^Receipt OR-\d+ reversed$/)).toEqual([
    expect.stringMatching(/RM300\.00[^]*Charged back[^]*You now owe RM300\.00/),
  ]);
});

test('a payment that arrives after its order was cancelled says so', async () => {
  const { customer, cart_id, form } = await customerPaying(30_000);
  const { order_number } = (await customer.order({ cart_id })).body;
  await ok(customer.api.rpc('withdraw_order', { order_number }));
  await approve(form);

  expect(await creditOf(customer)).toMatchObject({ in_credit_sen: 30_000 });
  expect(await alertsOn(form)).toEqual([
    expect.stringMatching(/^IVP-\d+ was cancelled before this payment arrived.*RM300\.00/),
  ]);
  expect(await lettersTo(customer, /^Receipt/)).toEqual([
    expect.stringMatching(/IVP-\d+ had been cancelled, and this payment does not bring it back/),
  ]);
});

test('when the payment of a cancelled order is reversed, the orders that stand are owed, not it', async () => {
  const { customer, staff, orders } = await customerOwing(1000, 700, 500);
  const receipt = await ok(staff.receive(1000));
  await ok(staff.cancel(orders[0]));
  await ok(staff.cancel(orders[1]));
  expect(await duesOf(customer)).toEqual([0, 0, 0]);
  await ok(staff.reverse(receipt));

  expect(await duesOf(customer)).toEqual([0, 0, 500]);
});

test('an order cancelled after its payment was reversed owes only what was refunded of it', async () => {
  const { customer, staff, orders } = await customerOwing(1000, 200);
  const receipt = await ok(staff.receive(1000));
  await ok(staff.credit(orders[0], { amount_sen: 300 }));
  await ok(staff.refund(100));
  await ok(staff.reverse(receipt));
  await ok(staff.cancel(orders[0]));

  expect(await duesOf(customer)).toEqual([100, 200]);
  expect(await lettersTo(customer, /cancelled$/)).toEqual([
    expect.stringContaining('RM1.00 is owed all the same'),
  ]);
});
