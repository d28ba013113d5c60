import { beforeEach, expect, test } from 'vitest';
import { backend } from '../support/backend.ts';
import { ok } from '../support/harness.ts';
import { dropWaitingMail, lettersTo } from '../support/mail.ts';
import { alertsOn, approve, formOf, payCart, postForm } from '../support/payments.ts';
import { bookkeeperFor, cartWorth, creditOf, ordersOf, outcome } from '../support/scenes.ts';

beforeEach(dropWaitingMail);

/** A cash customer RM35.70 in credit, with a cart. */
async function inCredit(cartSen, fields = { term: 'P_Cash' }) {
  const customer = await backend.newCustomer(fields);
  const staff = await bookkeeperFor(customer);
  await ok(staff.receive(3570));
  return { customer, staff, cart_id: await cartWorth(customer, cartSen) };
}

test('credit is used first, and the card pays the rest', async () => {
  const { customer, cart_id } = await inCredit(5000);
  expect(await ok(customer.api.rpc('quote_checkout'))).toMatchObject({
    credit_sen: 3570,
    to_pay_sen: 1430,
  });
  expect(outcome(await customer.order({ cart_id }))).toBe('409 cash_terms');
  const form = await formOf(payCart(customer, cart_id, { expected_total_sen: 5000 }));
  expect(form.Amount).toBe('14.30');
  await approve(form);

  expect(await ordersOf(customer)).toMatchObject([{ total_sen: 5000, payment_status: 'paid' }]);
  expect(await creditOf(customer)).toMatchObject({ in_credit_sen: 0, outstanding_sen: 0 });
  expect(await alertsOn(form)).toEqual([]);
});

test('credit that covers the cart orders it, and no payment is said to be due', async () => {
  const { customer, cart_id } = await inCredit(2380);
  expect(outcome(await customer.order({ cart_id }))).toBe('200');

  expect(await ordersOf(customer)).toMatchObject([{ payment_status: 'paid' }]);
  expect(await creditOf(customer)).toMatchObject({ in_credit_sen: 1190 });
  const [letter] = await lettersTo(customer, /received$/);
  expect(letter).toContain('RM23.80 of it was paid from the credit on your account.');
  expect(letter).not.toContain('due by');
});

test('paying now for such a cart charges nothing, and its form leads to the order', async () => {
  const { customer, cart_id } = await inCredit(3570);
  const { action, fields, order_number } = (await payCart(customer, cart_id)).body;

  expect(await ordersOf(customer)).toMatchObject([{ order_number, payment_status: 'paid' }]);
  expect(await ok(customer.api.from('payments').select())).toEqual([]);
  expect((await postForm(action, fields)).headers.get('location')).toBe(
    `${backend.url}/orders/${order_number}`,
  );
});

test('on credit terms, the mail asks only for what the credit left', async () => {
  const { customer, cart_id } = await inCredit(5000, {});
  await customer.order({ cart_id });

  expect(await lettersTo(customer, /received$/)).toEqual([
    expect.stringContaining('The other RM14.30 is due by'),
  ]);
});

test('credit other than the buyer was shown is refused, either way of paying', async () => {
  const { customer, staff, cart_id } = await inCredit(3000, {});
  await ok(staff.refund(1000));
  const shown = { expected_credit_sen: 3000 };

  expect(outcome(await customer.order({ cart_id, ...shown }))).toBe('409 credit_changed');
  expect(outcome(await payCart(customer, cart_id, shown))).toBe('409 credit_changed');
  expect(outcome(await payCart(customer, cart_id, { expected_credit_sen: 2570 }))).toBe('200');
});

test.each([
  ['refunded', ({ staff }) => ok(staff.refund(2000))],
  [
    'spent by a colleague',
    async ({ customer, staff }) => {
      const items = [{ ...(await backend.newProduct(2000)), quantity: 1 }];
      const cart = await ok(staff.api.rpc('add_to_cart', { customer_id: customer.id, items }));
      await ok(staff.api.rpc('place_order', cart));
    },
  ],
])('credit %s while the payment is open leaves a debt that both are told of', async (_, use) => {
  const scene = await inCredit(5000);
  const form = await formOf(payCart(scene.customer, scene.cart_id));
  await use(scene);
  await approve(form);

  expect((await ordersOf(scene.customer)).at(-1)).toMatchObject({ origin: 'card', due_sen: 2000 });
  expect(await alertsOn(form)).toEqual([expect.stringContaining('RM20.00 is still owed')]);
  expect((await lettersTo(scene.customer, /received$/)).at(-1)).toMatch(
    /credit .* was used or refunded .* RM20\.00 is still to pay/,
  );
});
