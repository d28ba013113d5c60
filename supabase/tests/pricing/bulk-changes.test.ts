import { beforeEach, expect, test } from 'vitest';
import { staff } from '../support/accounts.ts';
import { backend } from '../support/backend.ts';
import { ok, unique } from '../support/harness.ts';
import { orderItems } from '../support/packing.ts';
import { listedFor, newGroup, savePrice } from '../support/pricing.ts';
import { at, linesOf, outcome } from '../support/scenes.ts';

let brand, product, customer;
beforeEach(async () => {
  await at('2031-01-06 09:00');
  brand = unique('Brand ');
  await backend.insert('public.brands', { name: brand });
  [product, customer] = [await backend.newProduct(1020, { brand }), await backend.newCustomer()];
});

const asked = (change) => ({ change: { brand, price_tag: 'P_7Days', ...change } });
const preview = (change) => staff.api.rpc('preview_price_change', asked(change));
const apply = (change, expected_fingerprint?) =>
  staff.api.rpc('change_prices', { ...asked(change), expected_fingerprint });
const stored = async (price_tag = 'P_7Days') =>
  (
    await ok(
      staff.api
        .from('product_prices')
        .select()
        .match({ product_code: product.code, price_tag })
        .single(),
    )
  ).price_sen;
const paidOn = async (delivery_date) =>
  (
    await linesOf(
      customer,
      await orderItems(customer, [{ ...product, quantity: 1 }], { delivery_date }),
    )
  )[0].price_sen;

test.each([
  [{ percent: 2.5 }, 1046],
  [{ percent: 2.5, round_to_sen: 10 }, 1050],
  [{ percent: 2.5, round_to_sen: 10, rounding: 'down' }, 1040],
  [{ percent: -10, round_to_sen: 50, rounding: 'up' }, 950],
  [{ amount_sen: -21, round_to_sen: 5 }, 1000],
])(
  '%o takes RM10.20 to %i sen, as its preview said, and touches nothing else',
  async (change, sen) => {
    const other = await backend.newProduct(1020);
    const { sample, fingerprint } = await ok(preview(change));
    expect(sample).toMatchObject([{ code: product.code, old_sen: 1020, new_sen: sen }]);
    expect(await stored()).toBe(1020);

    await ok(apply(change, fingerprint));

    expect([
      await stored(),
      await stored('P_Agent'),
      (await listedFor(customer, other)).price_sen,
    ]).toEqual([sen, 1020, 1020]);
  },
);

test.each([
  [{ percent: 1, round_to_sen: 100 }, '409 nothing_to_change'],
  [{ amount_sen: -1020 }, '409 invalid_price'],
  [{ percent: 5, amount_sen: 5 }, '400 invalid'],
  [{ percent: 501 }, '400 invalid'],
  [{ percent: 5, takes_effect_on: '2031-01-05' }, '400 invalid_date'],
  [{ percent: 5, brand: 'None' }, '400 unknown_brand'],
])('%o is refused', async (change, refusal) => {
  expect(outcome(await apply(change))).toBe(refusal);
  expect(await stored()).toBe(1020);
});

test('a preview that a colleague has overtaken changes nothing', async () => {
  const { fingerprint } = await ok(preview({ percent: 10 }));
  await ok(apply({ amount_sen: 80 }));

  expect(outcome(await apply({ percent: 10 }, fingerprint))).toBe('409 preview_outdated');
  expect(await stored()).toBe(1100);
});

test('a change for a later day goes by the delivery day, and is stored once that day comes', async () => {
  const cheaper = await backend.newProduct(1050, { description: `Other ${product.code}` });
  const id = await ok(apply({ amount_sen: 80, takes_effect_on: '2031-01-09' }));
  const cheapest = async () =>
    (
      await ok(customer.api.rpc('search_products', { query: product.code, sort: 'price-low-high' }))
    )[0].code;

  expect([await paidOn('2031-01-08'), await paidOn('2031-01-09'), await cheapest()]).toEqual([
    1020,
    1100,
    product.code,
  ]);
  await backend.setClock('2031-01-07 09:00');
  await backend.sql('select private.keep_up()');
  expect([
    (await listedFor(customer, product)).price_sen,
    await stored(),
    await cheapest(),
  ]).toEqual([1100, 1020, cheaper.code]);

  await backend.setClock('2031-01-09 00:00');
  expect(outcome(await staff.api.rpc('cancel_price_change', { id }))).toBe('409 not_waiting');
  await backend.sql('select private.keep_up()');
  expect([
    (await listedFor(customer, product)).price_sen,
    await stored(),
    await cheapest(),
  ]).toEqual([1100, 1100, cheaper.code]);
});

test('a waiting change is withdrawn whole, or from one price by setting that price', async () => {
  const later = { amount_sen: 80, takes_effect_on: '2031-01-09' };
  await ok(staff.api.rpc('cancel_price_change', { id: await ok(apply(later)) }));
  expect(await paidOn('2031-01-09')).toBe(1020);

  const id = await ok(apply(later));
  expect((await ok(preview({ percent: 1 }))).waiting_count).toBe(1);
  const prices = [{ uom: 'PKT', price_tag: 'P_7Days', price_sen: 1030 }];
  await ok(staff.api.rpc('set_product_prices', { code: product.code, prices }));
  expect(await paidOn('2031-01-09')).toBe(1030);
  expect(await ok(staff.api.from('price_changes_view').select().match({ id }))).toMatchObject([
    { price_count: 0 },
  ]);
});

test('a group’s special prices change, and its tag’s do not', async () => {
  const group_id = await newGroup(customer);
  await ok(savePrice({ group_id, ...product, price_sen: 900 }));

  await ok(apply({ price_tag: null, group_id, percent: 10, takes_effect_on: '2031-01-09' }));
  expect([await paidOn('2031-01-08'), await paidOn('2031-01-09')]).toEqual([900, 990]);
  await backend.setClock('2031-01-09 09:00');
  await backend.sql('select private.keep_up()');

  expect(await ok(staff.api.from('special_prices').select().match({ group_id }))).toMatchObject([
    { price_sen: 990, next_from: null },
  ]);
  expect(await stored()).toBe(1020);
});
