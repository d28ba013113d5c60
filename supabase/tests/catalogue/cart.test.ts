import { beforeEach, expect, test } from 'vitest';
import { backend } from '../support/backend.ts';
import { ok } from '../support/harness.ts';
import { cartOf, change, newColleague, outcome } from '../support/scenes.ts';

let customer, item;
const add = (...items) => customer.api.rpc('add_to_cart', { items });
const edit = (how) => customer.api.rpc('change_cart_item', { ...item, ...how });
const quantities = async () => (await cartOf(customer)).map((line) => line.quantity);

beforeEach(async () => {
  customer = await backend.newCustomer();
  item = await backend.newProduct(250);
  await customer.addToCart({ ...item, quantity: 2 });
});

test('adding a size again adds the quantities, and lines keep their order', async () => {
  const second = await backend.newProduct(100);
  await ok(add({ ...second, quantity: 1 }, { ...item, quantity: 3 }, { ...item, quantity: 4 }));

  expect(await cartOf(customer)).toMatchObject([
    { ...item, quantity: 9, line_total_sen: 2250, cart_total_sen: 2350 },
    { ...second, quantity: 1 },
  ]);
});

test('only whole quantities from 1 to 999 can be added', async () => {
  for (const quantity of [0, -1, 1.5, 1000, 'two', null]) {
    expect(outcome(await add({ ...item, quantity })), String(quantity)).toBe(
      '400 invalid_quantity',
    );
  }
  expect(outcome(await add({ ...item, quantity: 998 }))).toBe('409 quantity_limit');
  await ok(add({ ...item, quantity: 997 }));
  expect(await quantities()).toEqual([999]);
});

test('one bad item spoils the whole addition', async () => {
  const good = { ...item, quantity: 1 };
  const soldOut = await backend.newProduct(100, { is_out_of_stock: true });
  const withdrawn = await backend.newProduct(100, { is_active: false });

  expect(outcome(await add(good, { ...soldOut, quantity: 1 }))).toBe('409 out_of_stock');
  expect(outcome(await add(good, { ...withdrawn, quantity: 1 }))).toBe('404 not_sold');
  expect(outcome(await add(good, { ...good, uom: 'CTN' }))).toBe('404 not_sold');
  expect(await quantities()).toEqual([2]);
});

test('an empty or endless list is refused', async () => {
  expect(outcome(await add())).toBe('400 invalid_items');
  expect(outcome(await add(...Array(501).fill({ ...item, quantity: 1 })))).toBe(
    '400 too_many_lines',
  );
});

test('steps add up, and stop at 1 and 999', async () => {
  await Promise.all([ok(edit({ step: 1 })), ok(edit({ step: 1 }))]);
  expect(await quantities()).toEqual([4]);
  await ok(edit({ step: 999 }));
  expect(await quantities()).toEqual([999]);
  await ok(edit({ step: -999 }));
  expect(await quantities()).toEqual([1]);
});

test('a change needs either a quantity or a step', async () => {
  for (const how of [{}, { quantity: 1, step: 1 }, { quantity: 1000 }, { quantity: -1 }]) {
    expect(outcome(await edit(how)), JSON.stringify(how)).toBe('400 invalid_quantity');
  }
});

test('a stale tab cannot bring back a removed line', async () => {
  await ok(edit({ quantity: 0 }));

  expect(outcome(await edit({ quantity: 5 }))).toBe('404 not_in_cart');
  expect(await quantities()).toEqual([]);
});

test("lines are priced when read, by the customer's present tag", async () => {
  await change(
    'product_prices',
    { product_code: item.code, price_tag: 'P_Promo' },
    { price_sen: 199 },
  );
  await change('customers', { id: customer.id }, { price_tag: 'P_Promo' });

  expect(await cartOf(customer)).toMatchObject([{ price_sen: 199, cart_total_sen: 398 }]);
});

test('each login of a customer has its own cart', async () => {
  const colleague = await newColleague(customer);
  await colleague.addToCart({ ...item, quantity: 7 });

  expect(await quantities()).toEqual([2]);
  expect(await cartOf(colleague)).toMatchObject([{ quantity: 7 }]);
});

test("a list is priced at the caller's own prices without touching the cart", async () => {
  const { api } = await backend.newCustomer();
  const product = await backend.newProduct(1250);
  const items = [
    { ...product, quantity: 3 },
    { ...product, uom: 'CTN', quantity: 1 },
  ];
  expect(await ok(api.rpc('price_items', { items }))).toEqual([3750, null]);
  expect(await cartOf({ api })).toEqual([]);
});
