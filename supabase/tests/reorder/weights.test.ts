import { beforeEach, expect, test } from 'vitest';
import { backend } from '../support/backend.ts';
import { ok } from '../support/harness.ts';
import { cartOf, change } from '../support/scenes.ts';
import { newLooseProduct, newWeighedProduct } from '../support/weighed.ts';

let customer, chicken, beef, order_number;
const orderAgain = () => ok(customer.api.rpc('order_again', { order_number }));

beforeEach(async () => {
  customer = await backend.newCustomer();
  chicken = await newWeighedProduct(940, 1800);
  beef = await newLooseProduct(6800);
  const cart_id = await customer.addToCart({ ...chicken, quantity: 3 }, { ...beef, grams: 2500 });
  ({ order_number } = (await customer.order({ cart_id })).body);
});

test('the guide has the weights of an order that is not invoiced yet', async () => {
  const guide = await ok(customer.api.rpc('order_guide').order('price_sen'));
  expect(guide).toMatchObject([
    {
      ...chicken,
      price_sen: 1692,
      nominal_grams: 1800,
      last_quantity: 3,
      last_price_per_kg_sen: 940,
    },
    { ...beef, is_loose: true, last_grams: 2500, last_quantity: null, last_price_sen: null },
  ]);
  expect(guide[0].last_ordered_on).toMatch(/^\d{4}-/);
});

test('an order that is not invoiced yet counts as bought', async () => {
  const [first] = await ok(customer.api.rpc('search_products', { page_size: 1 }));
  expect([chicken.code, beef.code]).toContain(first.code);
});

test('ordering again brings back counts and weights, up to the limit', async () => {
  expect(await orderAgain()).toMatchObject({ added: 2, notes: [] });
  expect(await cartOf(customer)).toMatchObject([{ quantity: 3 }, { grams: 2500 }]);

  await customer.addToCart({ ...beef, grams: 996_000 });
  expect((await orderAgain()).notes).toEqual([expect.stringContaining('limit of 999 kg')]);
  expect(await cartOf(customer)).toMatchObject([{ quantity: 6 }, { grams: 999_000 }]);
});

test('a size that is now ordered the other way is named, not guessed', async () => {
  await change('product_sizes', { product_code: chicken.code }, { is_loose: true });
  await change('product_sizes', { product_code: beef.code }, { is_loose: false });
  expect(await orderAgain()).toMatchObject({
    added: 0,
    notes: [expect.stringContaining('by weight'), expect.stringContaining('by quantity')],
  });
});
