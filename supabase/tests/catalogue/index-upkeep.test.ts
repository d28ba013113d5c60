import fc from 'fast-check';
import { expect, test } from 'vitest';
import { backend } from '../support/backend.ts';
import { ok, unique } from '../support/harness.ts';
import { IS_FULL, SWEEP_TIMEOUT_MS } from '../support/scope.ts';

/** A customer on a price tag of its own, so that its whole market is what the test prices. */
async function customerAlone() {
  const tag = unique('P_');
  await backend.insert('public.price_tags', { code: tag, description: 'Test' });
  return { tag, customer: await backend.newCustomer({ price_tag: tag }) };
}

const CHANGES = [
  'update public.products set is_active = not is_active where code = $1',
  'update public.products set is_out_of_stock = not is_out_of_stock where code = $1',
  'update public.products set description = reverse(description) where code = $1',
  'update public.product_sizes set is_active = not is_active where product_code = $1',
  'update public.product_prices set price_sen = price_sen + 1 where product_code = $1',
  'delete from public.product_prices where product_code = $1',
  "delete from public.product_sizes where product_code = $1 and uom = 'CTN'",
  "insert into public.product_sizes values ($1, 'CTN') on conflict do nothing",
  `insert into public.product_prices select product_code, uom, code, 50
   from public.product_sizes, public.price_tags where product_code = $1 on conflict do nothing`,
];

const byName = (a, b) => (a.description < b.description ? -1 : 1);
const SORTS = {
  recommended: (a, b) => a.is_out_of_stock - b.is_out_of_stock || byName(a, b),
  'a-z': byName,
  'z-a': (a, b) => byName(b, a),
  'price-low-high': (a, b) => a.price_sen - b.price_sen || byName(a, b),
  'price-high-low': (a, b) => b.price_sen - a.price_sen || byName(a, b),
};

/** Asks for a page smaller than the market, so that a wrong shortlist would show. */
async function expectMarketToMatchPrices(customer) {
  const sizes = await ok(customer.api.from('products_view').select().order('price_sen'));
  const cheapest = sizes.filter(
    (size, at) => sizes.findIndex(({ code }) => code === size.code) === at,
  );
  for (const [sort, compare] of Object.entries(SORTS)) {
    const expected = cheapest
      .toSorted(compare)
      .slice(0, 2)
      .map(({ code, price_sen }) => ({
        code,
        from_price_sen: price_sen,
        total_count: cheapest.length,
      }));
    const found = await ok(customer.api.rpc('search_products', { sort, page_size: 2 }));
    expect(found, sort).toMatchObject(expected);
  }
}

test(
  'every sort of the market agrees with the price list after any run of catalogue changes',
  async () => {
    const { tag, customer } = await customerAlone();
    const products = [];
    for (const description of ['apam', 'bahulu', 'cucur', 'kuih']) {
      products.push(await backend.newProduct(100, { description }));
    }
    const step = fc.tuple(fc.constantFrom(...CHANGES), fc.constantFrom(...products));
    for (const [change, { code }] of fc.sample(step, {
      seed: 20261201,
      numRuns: IS_FULL ? 200 : 40,
    })) {
      await backend.sql(change, [code]);
      await expectMarketToMatchPrices(customer);
    }

    const { code } = await backend.newProduct(100, { description: 'dodol' });
    await backend.sql("update public.products set code = code || 'X' where code = $1", [code]);
    await backend.sql("update public.price_tags set code = code || 'X' where code = $1", [tag]);
    await expectMarketToMatchPrices(customer);
  },
  SWEEP_TIMEOUT_MS,
);

test('the whole market pages through favourites, then past purchases, then the rest', async () => {
  const { customer } = await customerAlone();
  const products = {};
  for (const description of 'abcdefg') {
    const is_out_of_stock = description === 'a';
    products[description] = await backend.newProduct(100, { description, is_out_of_stock });
  }
  await ok(customer.api.from('favourites').insert({ product_code: products.g.code }));
  await customer.order({ cart_id: await customer.addToCart({ ...products.f, quantity: 1 }) });

  const pages = [];
  for (const page of [1, 2, 3, 4]) {
    const found = await ok(customer.api.rpc('search_products', { page, page_size: 3 }));
    expect(found.every(({ total_count }) => total_count === 7)).toBe(true);
    pages.push(found.map(({ description }) => description).join(''));
  }
  expect(pages).toEqual(['gfb', 'cde', 'a', '']);
});
