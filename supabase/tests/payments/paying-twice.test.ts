import { expect, test } from 'vitest';
import { ok } from '../support/harness.ts';
import {
  alertsOn,
  approve,
  callBack,
  customerPaying,
  DECLINED,
  mailAbout,
  payCart,
  payInvoices,
  replyTo,
} from '../support/payments.ts';
import {
  at,
  cartOf,
  cartWorth,
  creditOf,
  customerOwing,
  duesOf,
  ordersOf,
} from '../support/scenes.ts';

const WARNING = expect.stringContaining('has not finished');
const warningFor = (user, what) => ok(user.api.rpc('payment_warning', what));

test('paying A+B and B+C warns, settles B once and leaves the excess as credit', async () => {
  const {
    customer,
    orders: [a, b, c],
  } = await customerOwing(1000, 2000, 4000);
  const first = (await payInvoices(customer, [a, b])).body;
  expect(await warningFor(customer, { orders: [c] })).toBeNull();
  const second = (await payInvoices(customer, [b, c])).body;
  expect([first.warning, second.warning]).toEqual([null, WARNING]);
  await approve(first.fields);
  await approve(second.fields);

  expect(await duesOf(customer)).toEqual([0, 0, 0]);
  expect(
    await ok(customer.api.from('order_payments_view').select().eq('order_number', b)),
  ).toMatchObject([{ amount_sen: 2000 }]);
  expect(await creditOf(customer)).toMatchObject({ outstanding_sen: 0, in_credit_sen: 2000 });
  expect(await alertsOn(first.fields)).toEqual([]);
  expect(await alertsOn(second.fields)).toEqual([expect.stringContaining('RM20.00 more')]);
  expect(await mailAbout(customer)).toContain('payment-alert');
});

test('a cart ordered on credit while its card payment is under way is one order, paid by it', async () => {
  const { customer, cart_id, form } = await customerPaying();
  expect(await warningFor(customer, { cart_id })).toEqual(WARNING);
  const { order_number } = (await customer.order({ cart_id })).body;
  expect(await warningFor(customer, { orders: [order_number] })).toEqual(WARNING);
  await approve(form);

  expect(await ordersOf(customer)).toMatchObject([{ order_number, origin: 'credit', due_sen: 0 }]);
  expect(await creditOf(customer)).toMatchObject({ outstanding_sen: 0, in_credit_sen: 0 });
});

test('staff are told when the cart was changed before it was ordered on credit', async () => {
  const { customer, cart_id, form } = await customerPaying(1000);
  const [{ code, uom }] = await cartOf(customer);
  await cartWorth(customer, 5000);
  await ok(customer.api.rpc('change_cart_item', { code, uom, quantity: 0 }));
  await customer.order({ cart_id });
  await approve(form);

  expect(await duesOf(customer)).toEqual([4000]);
  expect(await alertsOn(form)).toEqual([
    expect.stringContaining(`had paid for: 1 PKT Test item ${code}`),
  ]);
});

test('ordering on credit a cart that a card has paid for names the paid order', async () => {
  const { customer, cart_id, form } = await customerPaying();
  await approve(form);
  const { order_number } = (await customer.order({ cart_id })).body;

  expect(await ordersOf(customer)).toMatchObject([{ order_number, origin: 'card', due_sen: 0 }]);
});

test.each([
  ['by card again', (customer, cart_id) => payCart(customer, cart_id)],
  [
    'as an invoice',
    async (customer, cart_id) =>
      payInvoices(customer, [(await customer.order({ cart_id })).body.order_number]),
  ],
])('a cart also paid %s is one order, and the excess is credit', async (_, payAgain) => {
  const { customer, cart_id, form } = await customerPaying(30_000);
  const { body } = await payAgain(customer, cart_id);
  await approve(body.fields);
  await approve(form);

  expect(body.warning).toEqual(WARNING);
  expect(await duesOf(customer)).toEqual([0]);
  expect(await creditOf(customer)).toMatchObject({ in_credit_sen: 30_000 });
  expect(await alertsOn(form)).toEqual([expect.stringContaining('RM300.00 more')]);
});

test('a declined payment, or one left for half an hour, causes no warning', async () => {
  await at('2031-03-03 10:00');
  const { customer, cart_id, form } = await customerPaying();
  await callBack(form, replyTo(form, DECLINED));
  expect((await payCart(customer, cart_id)).body.warning).toBeNull();

  await at('2031-03-03 10:29');
  expect(await warningFor(customer, { cart_id })).toEqual(WARNING);
  await at('2031-03-03 10:31');
  expect(await warningFor(customer, { cart_id })).toBeNull();
});
