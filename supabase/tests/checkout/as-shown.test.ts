import { expect, test } from 'vitest';
import { staff } from '../support/accounts.ts';
import { backend } from '../support/backend.ts';
import { ok } from '../support/harness.ts';
import { dropWaitingMail, lettersTo } from '../support/mail.ts';
import { approve, formOf, payCart } from '../support/payments.ts';
import {
  at,
  cartOf,
  cartWorth,
  change,
  customerOwing,
  ordersOf,
  outcome,
  withSettings,
} from '../support/scenes.ts';

const onCredit = (user, cart_id, shown) => user.order({ cart_id, ...shown });

test.each([
  ['on credit', onCredit, false],
  ['by card', payCart, false],
  ['by staff', onCredit, true],
])(
  'an order %s is of the lines that were shown, even at an equal total',
  async (_, send, isStaff) => {
    const customer = await backend.newCustomer();
    const [user, whose] = isStaff ? [staff, { customer_id: customer.id }] : [customer, {}];
    const [seen, unseen] = [await backend.newProduct(1000), await backend.newProduct(1000)];
    const add = (item) => ok(user.api.rpc('add_to_cart', { items: [item], ...whose }));
    const { cart_id } = await add({ ...seen, quantity: 2 });
    const onScreen = async () =>
      (await ok(user.api.from('cart_items_view').select().match({ cart_id })))[0].digest;
    const attempt = async (expected_digest) =>
      outcome(await send(user, cart_id, { expected_total_sen: 2000, expected_digest }));
    const shown = await onScreen();
    await add({ ...unseen, quantity: 1 });
    await ok(user.api.rpc('change_cart_item', { ...seen, quantity: 1, ...whose }));

    expect(await attempt(shown)).toBe('409 cart_changed');
    expect(await ordersOf(customer)).toEqual([]);
    expect(await attempt(await onScreen())).toBe('200');
  },
);

test('a delivery fee and an unavailable line are no change, but that line coming back is', async () => {
  await withSettings({ minimum_order_quantity: 9 });
  const customer = await backend.newCustomer();
  await cartWorth(customer, 1000);
  const cart_id = await cartWorth(customer, 500);
  const [, { code }] = await cartOf(customer);
  await change('products', { code }, { is_out_of_stock: true });
  const [{ digest }] = await cartOf(customer);
  const shown = { expected_digest: digest, shipping_address_id: customer.addressId };

  expect(outcome(await payCart(customer, cart_id, shown))).toBe('200');
  await change('products', { code }, { is_out_of_stock: false });
  expect(outcome(await payCart(customer, cart_id, shown))).toBe('409 cart_changed');
});

test('a cart that another device ordered with more in it is not passed off as this order', async () => {
  const customer = await backend.newCustomer();
  const cart_id = await cartWorth(customer, 1000);
  const [shown] = await cartOf(customer);
  await cartWorth(customer, 500);
  const [ordered] = await cartOf(customer);
  await customer.order({ cart_id });
  const repeat = async ({ digest }) =>
    outcome(await customer.order({ cart_id, expected_digest: digest }));

  expect([await repeat(shown), await repeat(ordered)]).toEqual(['409 already_ordered', '200']);
});

test('a buyer whose payment comes after the cut-off is told that the day has moved', async () => {
  await dropWaitingMail();
  await at('2031-03-03 14:59');
  const customer = await backend.newCustomer();
  const cart_id = await cartWorth(customer, 1000);
  const form = await formOf(payCart(customer, cart_id, { delivery_date: '2031-03-05' }));
  await at('2031-03-03 15:01');
  await approve(form);

  expect(await lettersTo(customer, /received$/)).toEqual([
    expect.stringMatching(/Ready by 06\/03\/2031[^]*after the cut-off for 05\/03\/2031/),
  ]);
});

test('the quote says how far over the limit an order is, and what is owed', async () => {
  const { customer } = await customerOwing(1000);
  const quote = () => ok(customer.api.rpc('quote_checkout'));
  await cartWorth(customer, 499_000);
  expect(await quote()).toMatchObject({ over_limit_sen: 0 });
  await cartWorth(customer, 14_740);

  expect(await quote()).toMatchObject({ over_limit_sen: 14_740, outstanding_sen: 1000 });
});
