import { beforeAll, expect, test } from 'vitest';
import { backend } from '../support/backend.ts';
import { ok } from '../support/harness.ts';
import { change, outcome } from '../support/scenes.ts';

// A brand of its own keeps the demo's and other tests' products out of the results.
const brand = 'Carian';
const [PUFF, BUN, ROLL, WINGS, OLD] = [
  'Chicken Curry Puff',
  'Kaya Bun (6 pcs)',
  'Spring Roll',
  'Wings, Spicy',
  'Old Curry Puff',
];
let customer, codes;

const search = (options, user = customer) =>
  ok(user.api.rpc('search_products', { brand, ...options }));
const names = async (options, user?) => (await search(options, user)).map((row) => row.description);

beforeAll(async () => {
  customer = await backend.newCustomer();
  await backend.insert('public.brands', { name: brand });
  await backend.insert('public.stock_groups', { code: 'SWEET' }, { code: 'SAVOURY' });
  codes = {};
  for (const [description, priceSen, fields] of [
    [PUFF, 900, { stock_group: 'SAVOURY', keywords: 'karipap' }],
    [BUN, 300, { stock_group: 'SWEET', is_out_of_stock: true }],
    [ROLL, 1200, { stock_group: 'SAVOURY' }],
    [WINGS, 700, { keywords: 'chicken' }],
    [OLD, 100, { is_active: false }],
  ]) {
    codes[description] = (
      await backend.newProduct(priceSen, { description, brand, ...fields })
    ).code;
  }
  await change('products', { code: codes[ROLL] }, { code: 'ZQ-77' });
  await backend.insert('public.product_sizes', { product_code: 'ZQ-77', uom: 'HALF' });
  await backend.insert(
    'public.product_prices',
    { product_code: 'ZQ-77', uom: 'HALF', price_tag: 'P_7Days', price_sen: 650 },
    { product_code: 'ZQ-77', uom: 'HALF', price_tag: 'P_Promo', price_sen: 5 },
  );
});

test.each([
  ['any case', 'CURRY puff', [PUFF]],
  ['any word order', 'puff chicken', [PUFF]],
  ['part of a word', 'spri', [ROLL]],
  ['a missing letter', 'chiken puff', [PUFF]],
  ['two letters swapped', 'sprnig', [ROLL]],
  ['a keyword', 'karipap', [PUFF]],
  ['a code', 'ZQ-77', [ROLL]],
  ['a code without its dash', 'zq77', [ROLL]],
  ['stray punctuation', ' bun, (kaya\\ ', [BUN]],
  ['names before keywords', 'chicken', [PUFF, WINGS]],
  ['every word or nothing', 'kaya chicken', []],
  ['no far-fetched guess', 'xylophone', []],
  ['no wildcards', '%_.*', []],
])('search takes %s: %j', async (_, query, expected) => {
  expect(await names({ query })).toEqual(expected);
});

test.each([
  ['recommended', [PUFF, ROLL, WINGS, BUN]],
  ['a-z', [PUFF, BUN, ROLL, WINGS]],
  ['z-a', [WINGS, ROLL, BUN, PUFF]],
  ['price-low-high', [BUN, ROLL, WINGS, PUFF]],
  ['price-high-low', [PUFF, WINGS, ROLL, BUN]],
])('products sort by %s', async (sort, expected) => {
  expect(await names({ sort })).toEqual(expected);
});

test('favourites are recommended first, then past purchases', async () => {
  const regular = await backend.newCustomer();
  await ok(regular.api.from('favourites').insert({ product_code: codes[WINGS] }));
  await regular.order({
    cart_id: await regular.addToCart({ code: 'ZQ-77', uom: 'PKT', quantity: 1 }),
  });

  expect(await names({}, regular)).toEqual([WINGS, ROLL, PUFF, BUN]);
  expect(await names({ only_favourites: true }, regular)).toEqual([WINGS]);
});

test('categories filter, alone or with a query', async () => {
  expect(await names({ stock_groups: ['SWEET', 'SAVOURY'] })).toEqual([PUFF, ROLL, BUN]);
  expect(await names({ stock_groups: ['SAVOURY'], query: 'chicken' })).toEqual([PUFF]);
  expect(await names({ stock_groups: [] })).toHaveLength(4);
});

test('pages count every match, and hold 48 products unless told otherwise', async () => {
  expect(await search({ sort: 'a-z', page: 2, page_size: 3 })).toMatchObject([
    { description: WINGS, total_count: 4 },
  ]);
  expect(await search({ page: 3, page_size: 3 })).toEqual([]);
  expect(await search({ brand: null })).toHaveLength(48);
});

test("a product shows the lowest of the customer's own prices", async () => {
  const agent = await backend.newCustomer({ price_tag: 'P_Agent' });

  expect(await search({ query: 'roll' })).toMatchObject([{ from_price_sen: 650, size_count: 2 }]);
  expect(await search({ query: 'roll' }, agent)).toMatchObject([
    { from_price_sen: 1200, size_count: 1 },
  ]);
});

test('staff find withdrawn products too, all unpriced', async () => {
  expect(await search({ query: 'curry' }, await backend.newStaff())).toMatchObject([
    { description: PUFF, from_price_sen: null },
    { description: OLD, from_price_sen: null },
  ]);
});

test.each([
  [{ sort: 'random' }, '400 invalid_sort'],
  [{ page: 0 }, '400 invalid_page'],
  [{ page_size: 201 }, '400 invalid_page'],
  [{ query: 'x'.repeat(201) }, '400 too_long'],
])('faulty options are refused (%#)', async (options, refusal) => {
  expect(outcome(await customer.api.rpc('search_products', options))).toBe(refusal);
});
