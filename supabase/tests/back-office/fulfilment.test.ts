import { expect, test } from 'vitest';
import { backend } from '../support/backend.ts';
import { ok } from '../support/harness.ts';
import {
  at,
  bookkeeperFor,
  cartWorth,
  customerOwing,
  orderOf,
  ordersOf,
  outcome,
} from '../support/scenes.ts';

const statusesOf = async (customer) =>
  (await ordersOf(customer)).map((order) => order.fulfilment_status);

test('orders move in bulk, each to the step that fits it, and every move is audited once', async () => {
  const { customer, orders, staff } = await customerOwing(100);
  const { body } = await customer.order({
    cart_id: await cartWorth(customer, 100),
    shipping_address_id: customer.addressId,
  });
  const move = (status, allow_back?) =>
    ok(
      staff.api.rpc('move_orders', { orders: [...orders, body.order_number], status, allow_back }),
    );

  await move('dispatched');
  await move('dispatched');
  expect(await statusesOf(customer)).toEqual(['ready-for-pick-up', 'out-for-delivery']);
  expect(await move('packed')).toBe(0);
  expect(await move('packed', true)).toBe(2);
  expect(await statusesOf(customer)).toEqual(['packed', 'packed']);
  const audit = await ok(
    staff.api
      .from('audit_entries')
      .select()
      .match({ customer_id: customer.id, action: 'order-moved' }),
  );
  expect(audit).toHaveLength(4);
});

test('one order that cannot move stops them all', async () => {
  const { customer, orders, staff } = await customerOwing(100, 200);
  const move = async (status, which = orders) =>
    outcome(await staff.api.rpc('move_orders', { orders: which, status }));
  expect(await move('out-for-delivery')).toBe('409 invalid_status');
  expect(await move('cancelled')).toBe('409 invalid_status');
  expect(await move('packed', [...orders, 0])).toBe('404 order_not_found');
  expect(await move('packed', [])).toBe('400 invalid_orders');
  await ok(staff.cancel(orders[1]));
  expect(await move('packed')).toBe('409 order_closed');
  expect(await statusesOf(customer)).toEqual(['received', 'cancelled']);
});

test('the pick list totals a day by product, without what is cancelled or credited', async () => {
  await at('2052-03-04 10:00');
  const customer = await backend.newCustomer();
  const staff = await bookkeeperFor(customer);
  const product = await backend.newProduct(100);
  const orders = [];
  for (const quantity of [3, 5, 7]) {
    orders.push(
      (await customer.order({ cart_id: await customer.addToCart({ ...product, quantity }) })).body
        .order_number,
    );
  }
  await ok(staff.api.rpc('move_orders', { orders: [orders[0]], status: 'packed' }));
  await ok(staff.credit(orders[1], { lines: [{ line_number: 1, quantity: 1 }] }));
  await ok(staff.cancel(orders[2]));

  const day = (await orderOf(customer, orders[0])).delivery_date;
  expect(await ok(staff.api.rpc('get_pick_list', { day }))).toMatchObject({
    orders: orders.slice(0, 2),
    lines: [{ ...product, quantity: 7, to_pack: 4, order_count: 2 }],
  });
});

test('with no day, the pick list holds all that is to be packed today, whenever it goes out', async () => {
  const customer = await backend.newCustomer();
  const staff = await bookkeeperFor(customer);
  const product = await backend.newProduct(100);
  const orders = [];
  for (const time of [
    '2052-04-01 10:00',
    '2052-04-02 09:00',
    '2052-04-02 10:00',
    '2052-04-02 16:00',
  ]) {
    await at(time);
    const cart_id = await customer.addToCart({ ...product, quantity: 2 });
    orders.push((await customer.order({ cart_id })).body.order_number);
  }
  await ok(staff.api.rpc('move_orders', { orders: [orders[2]], status: 'packed' }));

  const list = await ok(staff.api.rpc('get_pick_list'));
  expect(list.orders.filter((order) => orders.includes(order))).toEqual(orders.slice(0, 2));
  expect(list.lines).toContainEqual(expect.objectContaining({ ...product, to_pack: 4 }));
});
