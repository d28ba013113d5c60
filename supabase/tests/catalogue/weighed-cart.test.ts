import { beforeEach, expect, test } from 'vitest';
import { backend } from '../support/backend.ts';
import { ok } from '../support/harness.ts';
import { cartOf, change, outcome } from '../support/scenes.ts';
import { newLooseProduct, newWeighedProduct } from '../support/weighed.ts';

let customer, chicken, beef;
const add = (...items) => customer.api.rpc('add_to_cart', { items });
const edit = (item, how) => customer.api.rpc('change_cart_item', { ...item, ...how });
const amounts = async () => (await cartOf(customer)).map((line) => [line.quantity, line.grams]);

beforeEach(async () => {
  customer = await backend.newCustomer();
  chicken = await newWeighedProduct(940, 1800);
  beef = await newLooseProduct(6801);
  await ok(add({ ...chicken, quantity: 3 }, { ...beef, grams: 2500 }));
});

test('pieces are estimated at their nominal weight, and a loose line at its own, half up', async () => {
  expect(await cartOf(customer)).toMatchObject([
    { quantity: 3, grams: 5400, price_sen: 1692, price_per_kg_sen: 940, line_total_sen: 5076 },
    { quantity: 1, grams: 2500, is_loose: true, line_total_sen: 17_003, cart_total_sen: 22_079 },
  ]);
  const items = [
    { ...chicken, quantity: 3 },
    { ...beef, grams: 2500 },
  ];
  expect(await ok(customer.api.rpc('price_items', { items }))).toEqual([5076, 17_003]);
});

test('adding a loose size again adds the grams, up to 999 kg', async () => {
  await ok(add({ ...beef, grams: 250 }, { ...beef, quantity: 1, grams: 250 }));
  expect((await add({ ...beef, grams: 996_001 })).error).toMatchObject({
    hint: 'quantity_limit',
    message: expect.stringContaining('at most 999 kg of one item, and yours already has 3 kg'),
  });
  await ok(add({ ...beef, grams: 996_000 }));
  expect(await amounts()).toContainEqual([1, 999_000]);
});

test('the wrong kind of amount, or a bad weight, is refused by name and adds nothing', async () => {
  const cases = [
    [beef, { quantity: 2 }, 'weight_required'],
    [beef, { quantity: 2, grams: 500 }, 'weight_required'],
    [chicken, { grams: 1800 }, 'quantity_required'],
    ...[0, -1, 1.5, 999_001, 1e12, 'two'].map((grams) => [beef, { grams }, 'invalid_weight']),
  ];
  for (const [item, amount, hint] of cases) {
    const reply = await add({ ...chicken, quantity: 1 }, { ...item, ...amount });
    expect(outcome(reply), JSON.stringify(amount)).toBe(`400 ${hint}`);
    expect(reply.error.message).toContain(item.code);
  }
  expect(await amounts()).toEqual([
    [3, 5400],
    [1, 2500],
  ]);
});

test('a loose line takes a new weight or is removed, and is never counted', async () => {
  await ok(edit(beef, { grams: 750 }));
  for (const grams of [0, -1, 1.5, 999_001])
    expect(outcome(await edit(beef, { grams }))).toBe('400 invalid_weight');
  expect(outcome(await edit(beef, { quantity: 2 }))).toBe('400 weight_required');
  expect(outcome(await edit(beef, { step: 1 }))).toBe('400 weight_required');
  expect(outcome(await edit(chicken, { grams: 750 }))).toBe('400 quantity_required');
  expect(await amounts()).toEqual([
    [3, 5400],
    [1, 750],
  ]);

  await ok(edit(beef, { quantity: 0 }));
  expect(outcome(await edit(beef, { grams: 750 }))).toBe('404 not_in_cart');
});

test('a size that becomes loose while in a cart keeps the weight of its pieces', async () => {
  await change('product_sizes', { product_code: chicken.code }, { is_loose: true });
  await ok(add({ ...chicken, grams: 100 }));
  expect(await amounts()).toContainEqual([1, 5500]);
});

test('a search gives the weight and the price per kilogram', async () => {
  expect(await ok(customer.api.rpc('search_products', { query: chicken.code }))).toMatchObject([
    { from_price_sen: 1692, price_per_kg_sen: 940, nominal_grams: 1800, is_loose: false },
  ]);
});
