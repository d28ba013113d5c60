import { beforeEach, describe, expect, test } from 'vitest';
import { staff } from '../support/accounts.ts';
import { backend } from '../support/backend.ts';
import { heldOrderWorth, keyOrder, quoteOrder } from '../support/desk.ts';
import { ok } from '../support/harness.ts';
import { changeOrder, newChicken, newStriploin, orderItems, pack } from '../support/packing.ts';
import { alertsOn, approve, formOf, payCart, paymentOf } from '../support/payments.ts';
import { availableOf, listedFor, newStocked, setStock, stockOf } from '../support/pricing.ts';
import { bookkeeperFor, cartOf, outcome, withSettings } from '../support/scenes.ts';

let customer, packet, carton;
beforeEach(async () => {
  customer = await backend.newCustomer();
  ({ packet, carton } = await newStocked(100));
});

const order = (size, quantity) => orderItems(customer, [{ ...size, quantity }]);
const cancel = (order_number) =>
  ok(staff.api.rpc('cancel_order', { order_number, reason: 'Not wanted' }));
const move = (number, status) =>
  ok(staff.api.rpc('move_orders', { orders: [number], status, allow_back: true }));
const available = () => availableOf(packet);

test('orders take stock by the rate of their size, and cancelling, changing and crediting give it back', async () => {
  const [cartons, packets] = [await order(carton, 3), await order(packet, 10)];
  expect(await stockOf(packet)).toMatchObject({
    on_shelf: 100,
    ordered: 46,
    available: 54,
    unit: 'PKT',
  });

  const changed = await ok(
    changeOrder(customer, cartons, { items: [{ line_number: 1, quantity: 2 }] }),
  );
  expect(await available()).toBe(66);
  await ok(
    (await bookkeeperFor(customer)).credit(packets, { lines: [{ line_number: 1, quantity: 4 }] }),
  );
  expect(await available()).toBe(70);
  await cancel(changed);
  await cancel(packets);
  expect(await available()).toBe(100);
});

test('packing takes what went, with its substitute, and gives back what was short', async () => {
  const other = await newStocked(50);
  const number = await order(packet, 10);

  await ok(pack(staff, number, [1, { quantity: 7, substitute: { ...other.packet, quantity: 2 } }]));

  expect(await stockOf(packet)).toMatchObject({ on_shelf: 93, ordered: 0, available: 93 });
  await backend.sql('select private.keep_up()');
  expect([await available(), await availableOf(other)]).toEqual([93, 48]);
});

test('a count leaves out what is packed, and still owes what is not, even a first count', async () => {
  await setStock(packet, null);
  const [packed] = [await order(packet, 5), await order(packet, 20)];
  await move(packed, 'packed');
  expect(await stockOf(packet)).toMatchObject({ is_tracked: false, available: null });

  await setStock(packet, 60);
  expect(await available()).toBe(40);
  await move(packed, 'received');
  expect(await stockOf(packet)).toMatchObject({ on_shelf: 65, available: 40 });
  await move(packed, 'packed');
  await setStock(packet, 58);
  await cancel(packed);
  expect(await available()).toBe(43);
});

test('goods that were handed over do not come back when their order is cancelled', async () => {
  const number = await order(packet, 5);
  await move(number, 'completed');
  await cancel(number);

  expect(await available()).toBe(95);
});

test('a held order keeps its goods until it is declined', async () => {
  const order_number = await heldOrderWorth(customer, 900_000);
  const [line] = await backend.sql('select code from public.order_lines where order_number = $1', [
    order_number,
  ]);
  await setStock(line, 3);
  expect(await availableOf(line)).toBe(2);

  await ok(staff.api.rpc('decline_held_order', { order_number, reason: 'No' }));
  expect(await availableOf(line)).toBe(3);
});

test('loose goods are counted in kilograms as they are weighed, and weighed pieces by the piece', async () => {
  const [beef, chicken] = [await newStriploin(), await newChicken()];
  await setStock(beef, 10.5);
  await setStock(chicken, 20);
  const number = await orderItems(customer, [
    { ...beef, grams: 2500 },
    { ...chicken, quantity: 3 },
  ]);
  expect([await availableOf(beef), await availableOf(chicken)]).toEqual([8, 17]);

  await ok(pack(staff, number, [1, { grams: 2630 }], [2, { grams: 5600 }]));
  expect([await availableOf(beef), await availableOf(chicken)]).toEqual([7.87, 17]);
  expect((await listedFor(customer, beef)).stock_left).toBe(7.8);
});

test('goods that came in are added, a bad row changes nothing, and each is audited', async () => {
  const [{ code }, uncounted] = [packet, await backend.newProduct(1)];
  const add = (...rows) => staff.api.rpc('add_stock', { rows, note: 'Lorry 2' });
  const set = (...rows) => staff.api.rpc('set_stock', { rows });
  await ok(add({ code, quantity: 24 }));
  await ok(add({ code, quantity: -4 }));
  expect(outcome(await add({ code, quantity: -9999 }))).toBe('409 not_enough_stock');

  const refused = [
    await add({ code, quantity: 1 }, { code: uncounted.code, quantity: 1 }),
    await set({ code, quantity: 1 }, { code: 'NONE', quantity: 1 }),
    await set({ code, quantity: 1 }, { code, quantity: 2 }),
    await set({ code, quantity: -1 }),
    await set({ code }),
  ];
  expect(refused.map(outcome)).toEqual([
    '409 not_tracked',
    '404 product_not_found',
    '400 invalid_rows',
    '400 invalid_quantity',
    '400 invalid_quantity',
  ]);
  expect(await available()).toBe(120);
  expect(
    await backend.sql(
      `select after from public.audit_entries where action = 'stock-added' order by id desc limit 1`,
    ),
  ).toMatchObject([{ after: { on_shelf: { [code]: 120 }, note: 'Lorry 2' } }]);
});

test('buyers see a figure only below the threshold, and the desk always', async () => {
  const left = (sizes) => Object.fromEntries(sizes.map(({ uom, stock_left }) => [uom, stock_left]));
  const asked = { query: packet.code };
  const [{ sizes }] = await ok(customer.api.rpc('search_products', asked));

  expect(left(sizes)).toEqual({ PKT: null, CTN: 8 });
  expect(
    left(await ok(staff.api.rpc('search_desk_items', { ...asked, customer_id: customer.id }))),
  ).toEqual({ PKT: 100, CTN: 8 });
  await withSettings({ low_stock_below: 8 });
  expect((await listedFor(customer, carton)).stock_left).toBeNull();
});

test('by default an order for too much is warned of, taken, and shown to staff', async () => {
  const cart_id = await customer.addToCart({ ...carton, quantity: 9 });
  const note = `Only 8 CTN of Test item ${carton.code} can be had.`;

  expect(await cartOf(customer)).toMatchObject([{ stock_note: note, is_available: true }]);
  expect(await ok(customer.api.rpc('quote_checkout'))).toMatchObject({
    stock_notes: [note],
    refusal: null,
  });
  expect(outcome(await customer.order({ cart_id }))).toBe('200');
  expect(await stockOf(packet)).toMatchObject({ available: -8, status: 'oversold' });
  expect((await ok(staff.api.rpc('get_dashboard'))).waiting.oversold).toBeGreaterThan(0);
});

describe('when the shop refuses', () => {
  beforeEach(() => withSettings({ stock_rule: 'refuse' }));

  test('every way of ordering stops one past what is available, and says how many can be had', async () => {
    const small = await order(packet, 1);
    const items = [
      { ...carton, quantity: 8 },
      { ...packet, quantity: 4 },
    ];
    const cart_id = await customer.addToCart(...items);
    const replies = [
      await customer.order({ cart_id }),
      await payCart(customer, cart_id),
      await keyOrder(staff, customer, items, {}, 'They insist'),
      await keyOrder(staff, customer, items, { paid_by: 'cash' }),
      await keyOrder(staff, customer, items, { adds_to: small }),
      await changeOrder(customer, small, { items: [{ line_number: 1, quantity: 101 }] }),
    ];

    expect(replies.map(outcome)).toEqual(Array(6).fill('409 not_enough_stock'));
    const message = `Only 99 PKT of Test item ${packet.code} can be had, in all sizes together.`;
    expect(replies[0].body.error.message).toBe(message);
    expect((await ok(customer.api.rpc('quote_checkout'))).refusal).toBe(message);
    expect(await ok(quoteOrder(staff, customer, items))).toMatchObject({
      stock_notes: [message],
      is_short_refused: true,
    });
    await ok(customer.api.rpc('change_cart_item', { ...packet, quantity: 3 }));
    expect(outcome(await customer.order({ cart_id }))).toBe('200');
    expect(await available()).toBe(0);
  });

  test('an order that is already short can be changed, as long as it asks for no more', async () => {
    const number = await order(packet, 50);
    await setStock(packet, 10);
    const to = (quantity) =>
      changeOrder(customer, number, { items: [{ line_number: 1, quantity }] });

    expect([outcome(await to(51)), outcome(await to(40))]).toEqual(['409 not_enough_stock', '200']);
  });

  test('a card payment that arrives after the stock has gone makes its order, and staff are told', async () => {
    const form = await formOf(
      payCart(customer, await customer.addToCart({ ...packet, quantity: 10 })),
    );
    await orderItems(await backend.newCustomer(), [{ ...packet, quantity: 100 }]);

    await approve(form);

    expect(await paymentOf(form)).toMatchObject({ status: 'paid', made_order: true });
    expect(await alertsOn(form)).toEqual([
      expect.stringMatching(/not enough stock .* has run out\.$/),
    ]);
    expect(await available()).toBe(-10);
  });
});
