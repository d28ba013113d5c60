import { expect, test } from 'vitest';
import { call, lastEntry } from '../administration/office.ts';
import { staff } from '../support/accounts.ts';
import { backend } from '../support/backend.ts';
import { ok, unique } from '../support/harness.ts';
import { orderItems } from '../support/packing.ts';
import { formOf, payCart } from '../support/payments.ts';
import { cartOf, outcome } from '../support/scenes.ts';

const found = async ({ api }, query) =>
  (await ok(api.rpc('search_products', { query }))).map(({ code }) => code);

async function newBrand() {
  const name = unique('Brand ');
  await backend.insert('public.brands', { name });
  return name;
}

const attemptsOn = async ({ code, uom }, brand) =>
  [
    await call('rename_product', { code, new_code: unique('R') }),
    await call('rename_product_size', { code, uom, new_uom: 'BAG' }),
    await call('delete_product_size', { code, uom }),
    await call('delete_product', { code }),
    await call('delete_brand', { brand }),
  ].map(outcome);

test('an unsold product is renamed with its prices and cart lines, and deleted with them', async () => {
  const [customer, description] = [await backend.newCustomer(), unique('kuih')];
  const { code, uom } = await backend.newProduct(450, { description });
  await customer.addToCart({ code, uom, quantity: 2 });

  const renamed = await ok(call('rename_product', { code, new_code: unique('R') }));
  await ok(call('rename_product_size', { code: renamed, uom, new_uom: 'bag' }));
  expect(await cartOf(customer)).toMatchObject([{ code: renamed, uom: 'BAG', price_sen: 450 }]);
  expect(await found(customer, description)).toEqual([renamed]);

  await ok(call('delete_product', { code: renamed }));
  expect(await lastEntry()).toMatchObject({ action: 'product-deleted', before: { description } });
  expect(await cartOf(customer)).toEqual([]);
  expect(await found(customer, description)).toEqual([]);
});

test('a code that another product has is refused', async () => {
  const [{ code }, other] = [await backend.newProduct(100), await backend.newProduct(100)];
  const { status } = await call('rename_product', { code, new_code: other.code.toUpperCase() });
  expect(status).toBe(409);
});

test('what was sold keeps its name, and its brand can only be withdrawn', async () => {
  const [customer, brand] = [await backend.newCustomer(), await newBrand()];
  const product = await backend.newProduct(100, { brand });
  await orderItems(customer, [{ ...product, quantity: 1 }]);

  expect(await attemptsOn(product, brand)).toEqual(Array(5).fill('409 already_sold'));
  expect(await ok(call('withdraw_brand', { brand }))).toBe(1);
  expect(await found(customer, product.code)).toEqual([]);
});

test('what is in an open card payment is left alone', async () => {
  const [customer, brand] = [await backend.newCustomer(), await newBrand()];
  const product = await backend.newProduct(1000, { brand });
  await formOf(payCart(customer, await customer.addToCart({ ...product, quantity: 1 })));

  expect(await attemptsOn(product, brand)).toEqual(Array(5).fill('409 being_sold'));
});

test('deleting an unsold brand keeps its products', async () => {
  const brand = await newBrand();
  const { code } = await backend.newProduct(100, { brand });
  await ok(call('delete_brand', { brand }));

  expect(await ok(staff.api.from('products').select('brand').eq('code', code))).toEqual([
    { brand: null },
  ]);
});
