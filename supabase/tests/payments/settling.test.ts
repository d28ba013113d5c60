import { expect, test } from 'vitest';
import { backend } from '../support/backend.ts';
import { ok } from '../support/harness.ts';
import {
  alertsOn,
  approve,
  APPROVED,
  callBack,
  customerPaying,
  formOf,
  gatewayHolds,
  payCart,
  paymentOf,
  postForm,
  receiptsOf,
  replyTo,
} from '../support/payments.ts';
import { cartOf, change, linesOf, ordersOf } from '../support/scenes.ts';

test('RM200 added while RM300 is being paid stays in the cart', async () => {
  const customer = await backend.newCustomer();
  const [first, second] = [await backend.newProduct(10_000), await backend.newProduct(5000)];
  const form = await formOf(payCart(customer, await customer.addToCart({ ...first, quantity: 3 })));
  await customer.addToCart({ ...first, quantity: 1 }, { ...second, quantity: 2 });
  await approve(form);

  const orders = await ordersOf(customer);
  expect(orders).toMatchObject([{ total_sen: 30_000, due_sen: 0, payment_status: 'paid' }]);
  expect(await linesOf(customer, orders[0].order_number)).toMatchObject([
    { ...first, quantity: 3 },
  ]);
  expect(await cartOf(customer)).toMatchObject([
    { ...first, quantity: 1, cart_total_sen: 20_000 },
    { ...second, quantity: 2 },
  ]);
  expect(await alertsOn(form)).toEqual([]);
});

test("five callbacks and the browser's return make one order, receipt and mail", async () => {
  const { customer, form } = await customerPaying();
  await gatewayHolds(form, APPROVED);
  const reply = replyTo(form, APPROVED);
  const [back, ...answers] = await Promise.all([
    postForm(form.MerchantApprovalURL, reply),
    ...Array.from({ length: 5 }, () => callBack(form, reply)),
  ]);

  expect([back.status, ...answers]).toEqual([303, ...Array(5).fill('200 OK')]);
  expect(await ordersOf(customer)).toHaveLength(1);
  expect(await receiptsOf(customer)).toMatchObject([{ amount_sen: -30_000, method: 'card' }]);

  // Mail left by other tests would use up the job's time.
  await backend.sql(
    'update public.mail_outbox set next_attempt_at = null where customer_id <> $1',
    [customer.id],
  );
  await backend.runJob('notify');
  expect((await backend.mailTo(customer.email)).map(({ subject }) => subject).sort()).toEqual([
    expect.stringMatching(/^Order IVP-\d+ received$/),
    expect.stringMatching(/^Receipt OR-\d+ for RM300.00$/),
  ]);
});

test("the order shows its payment with the card's details, and no token is stored", async () => {
  const { customer, form } = await customerPaying();
  await gatewayHolds(form, APPROVED);
  await callBack(
    form,
    replyTo(form, { ...APPROVED, CardNoMask: '444433XXXXXX1111', Token: 'card-token' }),
  );

  expect(await ok(customer.api.from('order_payments_view').select())).toMatchObject([
    {
      amount_sen: 30_000,
      reference: form.PaymentID,
      transaction_string: { CardNoMask: '444433XXXXXX1111' },
    },
  ]);
  expect(JSON.stringify(await paymentOf(form))).not.toContain('card-token');
});

test("the receipt's method is the one that the query gives", async () => {
  const { customer, form } = await customerPaying();
  await gatewayHolds(form, { ...APPROVED, PymtMethod: 'DD' });
  await callBack(form, replyTo(form, APPROVED));

  expect(await receiptsOf(customer)).toMatchObject([{ method: 'online-banking' }]);
});

const product =
  (fields) =>
  ({ item }) =>
    change('products', { code: item.code }, fields);

test.each([
  ['the product was withdrawn', product({ is_active: false }), 'No longer available'],
  ['the product ran out', product({ is_out_of_stock: true }), 'No longer available'],
  [
    'the price rose',
    ({ item }) => change('product_prices', { product_code: item.code }, { price_sen: 9999 }),
    null,
  ],
  [
    'the address was edited',
    ({ customer }) => change('shipping_addresses', { customer_id: customer.id }, { city: 'Ipoh' }),
    'delivery address',
  ],
  [
    'the address was deleted',
    ({ customer }) => ok(customer.api.rpc('delete_address', { address_id: customer.addressId })),
    'delivery address',
  ],
  [
    'the account was rejected',
    ({ customer }) => change('customers', { id: customer.id }, { status: 'rejected' }),
    'no longer approved',
  ],
  [
    'the user was deleted',
    ({ customer, staff }) => ok(staff.api.rpc('delete_user', { user_id: customer.id })),
    'has been removed',
  ],
])('money is recorded although %s', async (_, happen, alert) => {
  const [customer, staff] = [await backend.newCustomer(), await backend.newStaff()];
  const item = await backend.newProduct(1500);
  const cart_id = await customer.addToCart({ ...item, quantity: 2 });
  const form = await formOf(
    payCart(customer, cart_id, { shipping_address_id: customer.addressId }),
  );
  await happen({ customer, staff, item });
  await approve(form);

  expect(
    await ok(staff.api.from('orders_view').select().eq('customer_id', customer.id)),
  ).toMatchObject([
    {
      total_sen: 3000,
      payment_status: 'paid',
      ship_to: { address: expect.stringContaining('59100 Kuala Lumpur') },
    },
  ]);
  expect(await alertsOn(form)).toEqual(alert ? [expect.stringContaining(alert)] : []);
});
