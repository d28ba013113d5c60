import { expect, onTestFinished, test } from 'vitest';
import { staff } from '../support/accounts.ts';
import { backend } from '../support/backend.ts';
import { ok, unique } from '../support/harness.ts';
import { call, lastEntry, refusalOf } from './office.ts';

const customer = await backend.newCustomer();
const offersOf = (code) => ok(customer.api.from('products_view').select().eq('code', code));
const setPrices = (code, ...prices) =>
  call('set_product_prices', {
    code,
    prices: prices.map((price) => ({ uom: 'PKT', price_tag: 'P_7Days', ...price })),
  });

test('a new product reaches a customer once it has a size and their price', async () => {
  const code = unique('N-');
  expect(
    await ok(
      call('create_product', {
        product: { code: ` ${code} `, description: 'Test item', remark1: '' },
      }),
    ),
  ).toBe(code);
  expect(await lastEntry()).toMatchObject({
    action: 'product-created',
    actor_email: staff.email,
    after: { code },
  });
  await ok(call('save_product_size', { code, uom: 'pkt' }));
  expect(await lastEntry()).toMatchObject({ action: 'size-added', after: { size: 'PKT' } });
  expect(await offersOf(code)).toEqual([]);

  await ok(setPrices(code, { price_sen: 1250 }));
  expect(await offersOf(code)).toMatchObject([{ uom: 'PKT', price_sen: 1250, remark1: null }]);
  expect(
    await refusalOf(
      call('create_product', { product: { code: code.toUpperCase(), description: 'Twin' } }),
    ),
  ).toMatch(/Another product has the code/);
});

test.each([
  [{ code: '..' }, /letter or digit/],
  [{ code: 'X'.repeat(31) }, /code can be at most 30/],
  [{ description: ' ' }, /description is required/],
  [{ irbm_classification: '22' }, /three digits/],
  [{ brand: 'Unheard of' }, /no such brand/],
  [{ stock_group: 'Unheard of' }, /no such stock group/],
])('a product with %j is refused', async (fields, message) => {
  const product = { code: unique('N-'), description: 'Test item', ...fields };
  expect(await refusalOf(call('create_product', { product }))).toMatch(message);
});

test('a change audits only what differs, never moves the code, and is not audited twice', async () => {
  const { code } = await backend.newProduct(1000);
  const change = { code, changes: { is_active: false, code: 'OTHER', dimensions: '' } };
  await ok(call('change_product', change));
  const entry = await lastEntry();
  await ok(call('change_product', change));

  expect([entry.before, entry.after]).toEqual([
    { product: code, is_active: true },
    { product: code, is_active: false },
  ]);
  expect(await lastEntry()).toEqual(entry);
  expect(await offersOf(code)).toEqual([]);
});

test('a blank price or a size taken off sale stops the sale, and other prices stay', async () => {
  const [one, two] = [await backend.newProduct(1000), await backend.newProduct(1000)];
  await ok(setPrices(one.code, { price_sen: null }));
  expect(await lastEntry()).toMatchObject({
    action: 'prices-changed',
    before: { price_sen: { 'PKT for P_7Days': 1000 } },
    after: { price_sen: { 'PKT for P_7Days': null } },
  });
  await ok(call('save_product_size', { ...two, is_active: false }));

  expect([await offersOf(one.code), await offersOf(two.code)]).toEqual([[], []]);
  expect(
    await ok(
      staff.api
        .from('product_prices')
        .select()
        .match({ product_code: one.code, price_tag: 'P_Agent' }),
    ),
  ).toMatchObject([{ price_sen: 1000 }]);
});

test.each([
  { price_sen: 0 },
  { price_sen: -5 },
  { price_sen: 1.5 },
  { price_sen: 100_000_001 },
  { uom: 'BOX' },
  { price_tag: 'P_None' },
])('one price with %j refuses them all', async (bad) => {
  const { code } = await backend.newProduct(1000);
  const { status } = await setPrices(
    code,
    { price_sen: 2000 },
    { price_tag: 'P_Agent', price_sen: 1, ...bad },
  );

  expect(status).toBe(400);
  expect(await offersOf(code)).toMatchObject([{ price_sen: 1000 }]);
});

test('a renamed brand keeps its products, which are found by the new name', async () => {
  const [old_name, name] = [unique('Old'), unique('New')];
  await ok(call('save_brand', { name: old_name }));
  const { code } = await backend.newProduct(1000, { brand: old_name });
  await ok(call('save_brand', { name, old_name }));

  expect(await lastEntry()).toMatchObject({
    action: 'brand-renamed',
    before: { brand: old_name },
    after: { brand: name },
  });
  expect(await ok(customer.api.rpc('search_products', { query: name }))).toMatchObject([{ code }]);
  expect(await refusalOf(call('save_brand', { name: name.toUpperCase() }))).toMatch(
    /already a brand/,
  );
});

test('a stock group is added once', async () => {
  const code = unique('FG_TEST_');
  onTestFinished(() => backend.sql('delete from public.stock_groups where code = $1', [code]));
  await ok(call('add_stock_group', { code }));

  expect(await lastEntry()).toMatchObject({ action: 'stock-group-added' });
  expect(await refusalOf(call('add_stock_group', { code }))).toMatch(/already a stock group/);
});

test('a picture must have been uploaded, and replacing it names the file to delete', async () => {
  const { code } = await backend.newProduct(1000);
  const path = `${unique('')}.jpg`;
  expect(await refusalOf(call('set_product_picture', { code, path }))).toMatch(/not been uploaded/);
  await ok(
    staff.api.storage.from('product-images').upload(path, new Blob(['x'], { type: 'image/jpeg' })),
  );

  expect(await ok(call('set_product_picture', { code, path }))).toBeNull();
  expect(await lastEntry()).toMatchObject({ action: 'picture-changed', after: { picture: path } });
  expect(await offersOf(code)).toMatchObject([{ picture_url: path }]);
  expect(await ok(call('set_product_picture', { code }))).toBe(path);
});
