import { expect, test } from 'vitest';
import { backend } from '../support/backend.ts';
import { ok } from '../support/harness.ts';
import {
  at,
  cartOf,
  change,
  creditOf,
  customerOwing,
  orderOf,
  outcome,
} from '../support/scenes.ts';

const again = (user, order_number) => user.api.rpc('order_again', { order_number });
const withdraw = (user, order_number, to_cart = false) =>
  user.api.rpc('withdraw_order', { order_number, to_cart });

async function orderOfProducts(customer, products, more = {}) {
  const cart_id = await customer.addToCart(
    ...products.map((product) => ({ quantity: 2, ...product })),
  );
  return (await customer.order({ cart_id, ...more })).body.order_number;
}

test("the guide lists an outlet's purchases most frequent first, with the last quantity and price", async () => {
  const customer = await backend.newCustomer();
  const [often, once, saved] = [
    await backend.newProduct(100),
    await backend.newProduct(200),
    await backend.newProduct(300),
  ];
  await orderOfProducts(customer, [once, often]);
  await orderOfProducts(customer, [{ ...often, quantity: 7 }], {
    shipping_address_id: customer.addressId,
  });
  await ok(withdraw(customer, await orderOfProducts(customer, [{ ...once, quantity: 9 }])));
  await ok(customer.api.from('favourites').insert({ product_code: saved.code }));
  await change('product_prices', { product_code: often.code }, { price_sen: 150 });

  expect(await ok(customer.api.rpc('order_guide'))).toMatchObject([
    { ...often, times_ordered: 2, last_quantity: 7, last_price_sen: 100, price_sen: 150 },
    { ...once, times_ordered: 1, last_quantity: 2 },
    { ...saved, times_ordered: 0, last_quantity: null },
  ]);
  expect(
    await ok(customer.api.rpc('order_guide', { address_id: customer.addressId })),
  ).toMatchObject([often, saved]);
});

test("ordering again takes today's prices, and names what it could not add", async () => {
  const customer = await backend.newCustomer();
  const products = [];
  for (const description of ['Dearer', 'Gone', 'Short', 'Plenty'])
    products.push(await backend.newProduct(100, { description }));
  const order = await orderOfProducts(customer, products);
  await change('product_prices', { product_code: products[0].code }, { price_sen: 150 });
  await change('products', { code: products[1].code }, { is_active: false });
  await change('products', { code: products[2].code }, { is_out_of_stock: true });
  await customer.addToCart({ ...products[3], quantity: 998 });

  expect(await ok(again(customer, order))).toMatchObject({
    added: 2,
    notes: [
      'Gone (PKT) is no longer available.',
      'Short (PKT) is out of stock.',
      'Plenty (PKT) has reached the limit of 999 in your cart.',
    ],
  });
  expect(await cartOf(customer)).toMatchObject([
    { quantity: 999 },
    { quantity: 2, price_sen: 150 },
  ]);
});

test('a reorder or a change meets the limit, the cap and the past-due block like any order', async () => {
  await at('2041-03-04 10:00');
  const customer = await backend.newCustomer({ approved_credit_overdue_limit_sen: 700_000 });
  const first = await customer.orderWorth(400_000);
  const checkOut = async (refill) =>
    outcome(await customer.order({ cart_id: (await ok(refill)).cart_id }));
  expect(await checkOut(again(customer, first))).toBe('409 credit_limit');
  expect(await checkOut(withdraw(customer, first, true))).toBe('409 credit_limit');
  expect(await checkOut(again(customer, first))).toBe('409 over_order_cap');

  const late = await customerOwing(100);
  await at('2041-03-12 10:00');
  const { cart_id } = await ok(again(late.customer, late.orders[0]));
  expect(outcome(await late.customer.order({ cart_id }))).toBe('409 past_due');
});

test('an order can be changed until its cut-off, which frees its credit and returns its lines', async () => {
  await at('2041-03-04 10:00');
  const { customer, orders } = await customerOwing(1000, 2000);
  await at('2041-03-04 14:59:59');
  await ok(withdraw(customer, orders[0], true));
  expect(await orderOf(customer, orders[0])).toMatchObject({
    payment_status: 'cancelled',
    due_sen: 0,
  });
  expect(await creditOf(customer)).toMatchObject({ outstanding_sen: 2000 });
  expect(await cartOf(customer)).toMatchObject([{ price_sen: 1000, quantity: 1 }]);
  expect(outcome(await withdraw(customer, orders[0], true))).toBe('409 already_cancelled');
  await at('2041-03-04 15:00');
  expect(outcome(await withdraw(customer, orders[1]))).toBe('409 past_cut_off');
});

test('a packed or paid order cannot be withdrawn, and the customer is told whom to contact', async () => {
  const { customer, orders, staff } = await customerOwing(1000, 2000);
  await ok(staff.api.rpc('move_orders', { orders: [orders[0]], status: 'packed' }));
  await ok(staff.receive(1, { orders: [orders[1]] }));
  expect(outcome(await withdraw(customer, orders[0]))).toBe('409 already_packed');
  expect((await withdraw(customer, orders[1])).error).toMatchObject({
    hint: 'already_paid',
    message: expect.stringContaining('sales@bekal.example'),
  });
});

test('the days on offer are working days that the server accepts, each with its cut-off', async () => {
  await at('2041-03-02 14:30');
  const customer = await backend.newCustomer();
  const days = await ok(customer.api.rpc('delivery_days'));
  expect(days[0]).toMatchObject({
    delivery_date: '2041-03-05',
    processing_date: '2041-03-02',
    seconds_left: 1800,
  });
  expect(days.map(({ delivery_date }) => new Date(delivery_date).getUTCDay())).not.toContain(0);

  const { delivery_date, processing_date } = days.at(-1);
  const order = await orderOfProducts(customer, [await backend.newProduct(1)], { delivery_date });
  expect(await orderOf(customer, order)).toMatchObject({
    delivery_date: '2041-04-01',
    processing_date,
  });
});
