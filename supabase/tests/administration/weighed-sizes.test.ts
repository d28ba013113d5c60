import { beforeEach, expect, test } from 'vitest';
import { staff } from '../support/accounts.ts';
import { backend } from '../support/backend.ts';
import { ok, unique } from '../support/harness.ts';
import { outcome } from '../support/scenes.ts';
import { call, lastEntry } from './office.ts';

let item;
const save = (fields) => call('save_product_size', { ...item, ...fields });
const stored = () =>
  ok(
    staff.api
      .from('product_sizes')
      .select()
      .match({ product_code: item.code, uom: item.uom })
      .single(),
  );

beforeEach(async () => {
  item = await backend.newProduct(940);
});

test('a size keeps its weight and rate through calls that do not name them', async () => {
  await ok(save({ nominal_grams: 1800, is_loose: true, rate: 12 }));
  expect((await lastEntry()).lines).toContainEqual({
    label: 'Nominal weight',
    from: 'none',
    value: '1.8 kg',
  });
  await ok(save({ is_active: false }));
  expect(await stored()).toMatchObject({
    is_active: false,
    nominal_grams: 1800,
    is_loose: true,
    rate: 12,
  });

  await ok(save({ is_weighed: false }));
  expect(await stored()).toMatchObject({ nominal_grams: null, is_loose: false, rate: 12 });
});

test('a new size can be weighed from the start', async () => {
  item.uom = 'KG';
  await ok(save({ nominal_grams: 1000, is_loose: true }));
  expect(await stored()).toMatchObject({ nominal_grams: 1000, is_loose: true, rate: 1 });
  expect((await lastEntry()).after).toMatchObject({
    size: 'KG',
    nominal_weight: '1 kg',
    is_loose: true,
  });
});

test('a bad weight or rate is refused by name', async () => {
  const before = await stored();
  const cases = [
    ...[0, -1, 1.5, 1_000_001].map((nominal_grams) => [{ nominal_grams }, 'invalid_weight']),
    [{ is_loose: true }, 'invalid_weight'],
    [{ is_weighed: true }, 'invalid_weight'],
    [{ is_weighed: false, nominal_grams: 500 }, 'invalid_weight'],
    ...[0, 1.5, 100_001].map((rate) => [{ rate }, 'invalid_rate']),
  ];
  for (const [fields, hint] of cases) {
    const reply = await save(fields);
    expect(outcome(reply), JSON.stringify(fields)).toBe(`400 ${hint}`);
    expect(reply.error.message).toContain('PKT');
  }
  expect(await stored()).toEqual(before);
});

test('the market sorts by what one comes to, as its weight changes', async () => {
  const description = unique('Weighed');
  const [first, second] = [
    await backend.newProduct(940, { description }),
    await backend.newProduct(1000, { description }),
  ];
  const { api } = await backend.newCustomer();
  const cheapest = async () =>
    (await ok(api.rpc('search_products', { query: description, sort: 'price-low-high' })))[0].code;

  await ok(save({ ...first, nominal_grams: 1800 }));
  expect(await cheapest()).toBe(second.code);
  await ok(save({ ...first, is_weighed: false }));
  expect(await cheapest()).toBe(first.code);
});

test('storage is frozen, chilled, dry or none, and its changes are audited', async () => {
  const product = { code: unique('T-'), description: 'Siakap', storage: 'chilled' };
  const code = await ok(call('create_product', { product }));
  const store = (storage) => call('change_product', { code, changes: { storage } });
  const read = () => ok(staff.api.from('manage_products_view').select('storage').match({ code }));

  expect(outcome(await store('warm'))).toBe('400 invalid_storage');
  expect(await read()).toEqual([{ storage: 'chilled' }]);
  await ok(store(''));
  expect(await read()).toEqual([{ storage: null }]);
  expect((await lastEntry()).lines).toContainEqual({
    label: 'Storage',
    from: 'chilled',
    value: 'none',
  });
});
