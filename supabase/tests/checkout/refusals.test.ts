import { expect, test } from 'vitest';
import { backend } from '../support/backend.ts';
import { ok } from '../support/harness.ts';
import { cartOf, cartWorth, change, ordersOf, outcome } from '../support/scenes.ts';

const NO_ADDRESS = {
  code: 'address_required',
  message: 'Please select a shipping address to proceed.',
};

test('an empty cart is refused', async () => {
  const customer = await backend.newCustomer();
  const item = await backend.newProduct(100);
  const cart_id = await customer.addToCart({ ...item, quantity: 1 });
  await ok(customer.api.rpc('change_cart_item', { ...item, quantity: 0 }));

  expect(await customer.order({ cart_id })).toEqual({
    status: 409,
    body: { error: { code: 'empty_cart', message: 'No items in cart' } },
  });
});

test('an order may reach RM10,000.00 but not pass it by one sen', async () => {
  const customer = await backend.newCustomer({ approved_credit_overdue_limit_sen: 5_000_000 });
  const first = await customer.order({ cart_id: await cartWorth(customer, 1_000_000) });
  const second = await customer.order({ cart_id: await cartWorth(customer, 1_000_001) });

  expect(first.status).toBe(200);
  expect(second.body.error).toEqual({
    code: 'over_order_cap',
    message: 'Sorry, we can only accept orders up to RM9,999.',
  });
});

test('a forgotten address is refused rather than taken for a pick-up', async () => {
  const customer = await backend.newCustomer();
  const cart_id = await cartWorth(customer, 100);
  const { status, body } = await backend.callFunction('order', customer.token, { cart_id });

  expect([status, body.error.message]).toEqual([400, NO_ADDRESS.message]);
});

test.each([
  ['awaits review', ({ id }) => backend.newAddress(id, { is_deliverable: null })],
  ['was rejected', ({ id }) => backend.newAddress(id, { is_deliverable: false })],
  ['was deleted', ({ id }) => backend.newAddress(id, { deleted_at: '2026-01-01' })],
  ["is another customer's", async () => (await backend.newCustomer()).addressId],
  ['does not exist', () => crypto.randomUUID()],
])('an address that %s is refused, and the cart is kept', async (_, addressFor) => {
  const customer = await backend.newCustomer();
  const cart_id = await cartWorth(customer, 100);
  const reply = await customer.order({ cart_id, shipping_address_id: await addressFor(customer) });

  expect(reply).toEqual({ status: 409, body: { error: NO_ADDRESS } });
  expect(await cartOf(customer)).toMatchObject([{ cart_id }]);
});

test('a retail customer can pick up but not have a delivery', async () => {
  const customer = await backend.newCustomer({ category: 'retail' });
  const cart_id = await cartWorth(customer, 100);

  expect(outcome(await customer.order({ cart_id, shipping_address_id: customer.addressId }))).toBe(
    '409 pick_up_only',
  );
  expect(outcome(await customer.order({ cart_id }))).toBe('200');
});

test("a user_id is accepted only when it is the caller's", async () => {
  const customer = await backend.newCustomer();
  const other = await backend.newCustomer();
  const cart_id = await cartWorth(customer, 100);

  expect(outcome(await customer.order({ cart_id, user_id: other.id }))).toBe('403 wrong_user');
  expect(outcome(await customer.order({ cart_id, user_id: customer.id }))).toBe('200');
});

test("another customer's cart is not found, before or after it is ordered", async () => {
  const customer = await backend.newCustomer();
  const other = await backend.newCustomer();
  const cart_id = await cartWorth(customer, 100);

  expect(outcome(await other.order({ cart_id }))).toBe('404 cart_not_found');
  expect(outcome(await customer.order({ cart_id }))).toBe('200');
  expect(outcome(await other.order({ cart_id }))).toBe('404 cart_not_found');
});

test('after a price changes, nothing is ordered until the new total is confirmed', async () => {
  const customer = await backend.newCustomer();
  const item = await backend.newProduct(1000);
  const cart_id = await customer.addToCart({ ...item, quantity: 2 });
  await change('product_prices', { product_code: item.code }, { price_sen: 1050 });

  const { body } = await customer.order({ cart_id, expected_total_sen: 2000 });
  expect(body.error.code).toBe('total_changed');
  expect(body.error.message).toContain('from RM20.00 to RM21.00');
  expect(await ordersOf(customer)).toEqual([]);

  await customer.order({ cart_id, expected_total_sen: 2100 });
  expect(await ordersOf(customer)).toMatchObject([{ total_sen: 2100 }]);
});

test.each(['initiated', 'pending-review', 'rejected', 're-apply'])(
  'a customer whose status becomes %s can no longer order, but still sees its invoices',
  async (status) => {
    const customer = await backend.newCustomer();
    await customer.orderWorth(100);
    const cart_id = await cartWorth(customer, 100);
    await change('customers', { id: customer.id }, { status });

    expect(outcome(await customer.order({ cart_id }))).toBe('403 not_approved');
    expect(await ordersOf(customer)).toHaveLength(1);
  },
);
