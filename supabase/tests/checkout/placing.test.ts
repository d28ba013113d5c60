import { expect, onTestFinished, test } from 'vitest';
import { backend } from '../support/backend.ts';
import { ok } from '../support/harness.ts';
import {
  cartOf,
  cartWorth,
  change,
  ledgerOf,
  linesOf,
  orderOf,
  ordersOf,
  outcome,
  withSettings,
} from '../support/scenes.ts';

test('an order holds the lines of its cart, empties it and is posted to the ledger', async () => {
  const customer = await backend.newCustomer();
  await cartWorth(customer, 1255, 3);
  const cart_id = await cartWorth(customer, 990, 2);
  const { order_number } = (
    await customer.order({ cart_id, shipping_address_id: customer.addressId })
  ).body;

  expect(await orderOf(customer, order_number)).toMatchObject({
    total_sen: 5745,
    due_sen: 5745,
    payment_status: 'pending-payment',
    fulfilment_status: 'received',
    placed_by_email: customer.email,
    ship_to: { address: expect.stringContaining('2 Jalan Ujian, 59100 Kuala Lumpur') },
  });
  expect(await linesOf(customer, order_number)).toMatchObject([
    { quantity: 3, price_sen: 1255, line_total_sen: 3765 },
    { quantity: 2, price_sen: 990, line_total_sen: 1980 },
  ]);
  expect(await ledgerOf(customer)).toMatchObject([{ kind: 'invoice', amount_sen: 5745 }]);
  expect(await cartOf(customer)).toEqual([]);
});

test('a repeat names the same order, even though it used up the credit', async () => {
  const customer = await backend.newCustomer();
  const cart_id = await cartWorth(customer, 500_000);
  const first = await customer.order({ cart_id });
  await cartWorth(customer, 100);

  expect(await customer.order({ cart_id })).toEqual(first);
  expect(await ordersOf(customer)).toMatchObject([first.body]);
  expect(await cartOf(customer)).toHaveLength(1);
});

test.each([
  { minimum: 5, units: 4, is_delivery: true, fee: 1000 },
  { minimum: 5, units: 5, is_delivery: true, fee: 0 },
  { minimum: 5, units: 4, is_delivery: false, fee: 0 },
  { minimum: 0, units: 1, is_delivery: true, fee: 0 },
])(
  '$units units, minimum $minimum, delivery $is_delivery: the fee is $fee sen',
  async ({ minimum, units, is_delivery, fee }) => {
    await withSettings({ minimum_order_quantity: minimum });
    const customer = await backend.newCustomer();
    const cart_id = await cartWorth(customer, 100, units);
    const quote = await ok(customer.api.rpc('quote_checkout', { is_delivery }));
    const { body } = await customer.order({
      cart_id,
      shipping_address_id: is_delivery ? customer.addressId : null,
    });

    const totals = {
      subtotal_sen: units * 100,
      delivery_fee_sen: fee,
      total_sen: units * 100 + fee,
    };
    expect(quote).toMatchObject(totals);
    expect(await orderOf(customer, body.order_number)).toMatchObject(totals);
    expect((await linesOf(customer, body.order_number)).slice(1)).toMatchObject(
      fee ? [{ description: 'Delivery fee', line_total_sen: fee }] : [],
    );
  },
);

test.each([
  ['out of stock', (code) => change('products', { code }, { is_out_of_stock: true })],
  ['withdrawn', (code) => change('products', { code }, { is_active: false })],
  [
    'withdrawn in that size',
    (code) => change('product_sizes', { product_code: code }, { is_active: false }),
  ],
  [
    'no longer priced',
    (code) => backend.sql('delete from public.product_prices where product_code = $1', [code]),
  ],
])('a line that is %s is left out of the order and kept in the cart', async (_, spoil) => {
  const customer = await backend.newCustomer();
  const item = await backend.newProduct(700);
  await customer.addToCart({ ...item, quantity: 3 });
  const cart_id = await cartWorth(customer, 100);
  await spoil(item.code);
  expect(await cartOf(customer)).toMatchObject([{ is_available: false }, { cart_total_sen: 100 }]);

  const { body } = await customer.order({ cart_id });
  expect(await linesOf(customer, body.order_number)).toMatchObject([{ line_total_sen: 100 }]);
  const kept = await cartOf(customer);
  expect(kept).toMatchObject([{ ...item, quantity: 3, cart_total_sen: 0 }]);
  expect(outcome(await customer.order({ cart_id: kept[0].cart_id }))).toBe('409 empty_cart');
});

test.each([
  ['po_reference', 50],
  ['note', 500],
])('%s is trimmed and holds at most %i characters', async (field, limit) => {
  const customer = await backend.newCustomer();
  const cart_id = await cartWorth(customer, 100);
  const longest = '饺'.repeat(limit);

  expect(outcome(await customer.order({ cart_id, [field]: `${longest}x` }))).toBe('400 too_long');
  await customer.order({ cart_id, [field]: ` ${longest}\n` });
  expect(await ordersOf(customer)).toMatchObject([{ [field]: longest }]);
});

test('invoice numbers pad to five digits and grow to six', async () => {
  const customer = await backend.newCustomer();
  const numberFrom = async (last) => {
    await backend.sql(
      "update private.invoice_counters set last_number = $1 where prefix = 'IVP-'",
      [last],
    );
  };
  await customer.orderWorth(100);
  const first = Number((await ordersOf(customer))[0].invoice_number.slice(4));
  onTestFinished(() => numberFrom(first));
  await numberFrom(123_455);
  await customer.orderWorth(100);

  expect((await ordersOf(customer)).map((order) => order.invoice_number)).toEqual([
    `IVP-${String(first).padStart(5, '0')}`,
    'IVP-123456',
  ]);
});
