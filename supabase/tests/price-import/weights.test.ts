import { beforeEach, expect, test } from 'vitest';
import { lastEntry } from '../administration/office.ts';
import { staff } from '../support/accounts.ts';
import { backend } from '../support/backend.ts';
import { ok, unique } from '../support/harness.ts';
import { change, outcome } from '../support/scenes.ts';
import { stage } from './importing.ts';

let item;
const row = (fields = {}) => ({ ...item, price_tag: 'P_7Days', price_sen: 940, ...fields });
const preview = async (...rows) =>
  ok(staff.api.rpc('preview_price_import', await stage(staff, rows)));
const apply = async (...rows) => ok(staff.api.rpc('apply_price_import', await stage(staff, rows)));
const stored = async () => ({
  ...(await ok(staff.api.from('products').select('storage').eq('code', item.code).single())),
  ...(await ok(staff.api.from('product_sizes').select().eq('product_code', item.code).single())),
});
const WEIGHED = { storage: 'chilled', nominal_grams: 1800, is_loose: true, rate: 12 };

beforeEach(async () => {
  item = await backend.newProduct(940);
});

test('a weight is previewed, flagged as changing what prices mean, applied and audited', async () => {
  expect(await preview(row(WEIGHED))).toMatchObject({
    rebased_sizes: { rows: [{ ...item, note: 'Per PKT → per kg' }] },
    changed_sizes: { rows: [{ note: 'not weighed → 1.8 kg, loose, rate 12' }] },
    changed_products: { rows: [{ note: 'Storage: none → chilled' }] },
  });
  expect(await apply(row(WEIGHED))).toMatchObject({ changed_sizes: 1, changed_products: 1 });
  expect(await stored()).toMatchObject(WEIGHED);
  expect((await lastEntry()).after[`${item.code} PKT`]).toBe('1.8 kg, loose, rate 12');
  expect(await preview(row({ nominal_grams: 2000 }))).not.toHaveProperty('rebased_sizes');
});

test('a file without the columns leaves them alone, and a blank weight makes a size unweighed', async () => {
  await apply(row(WEIGHED));
  await apply(row({ price_sen: 950 }));
  expect(await stored()).toMatchObject(WEIGHED);

  await apply(row({ nominal_grams: null, rate: null }));
  expect(await stored()).toMatchObject({ ...WEIGHED, nominal_grams: null, is_loose: false });
});

test('a new loose size called KG weighs a kilogram, and has no prices to flag', async () => {
  item = { code: unique('N-'), uom: 'KG' };
  const rows = [row({ description: 'Brisket', is_loose: true }), row({ price_tag: 'P_Agent' })];
  expect(await preview(...rows)).not.toHaveProperty('rebased_sizes');
  await apply(...rows);
  expect(await stored()).toMatchObject({ nominal_grams: 1000, is_loose: true });
});

test.each([
  [[{ nominal_grams: 0 }], 'Nominal weight must be'],
  [[{ nominal_grams: 1.5 }], 'Nominal weight must be'],
  [[{ nominal_grams: 1_000_001 }], 'Nominal weight must be'],
  [[{ rate: -1 }], 'Rate must be'],
  [[{ storage: 'warm' }], 'Storage must be'],
  [[{ is_loose: true }], 'is loose, so it needs a nominal weight'],
  [[{ rate: 2 }, { rate: 3, price_tag: 'P_Agent' }], 'disagree about its weight or rate'],
])('%j is a problem', async (rows, message) => {
  const staged = await stage(staff, rows.map(row));
  const { problems } = await ok(staff.api.rpc('preview_price_import', staged));
  expect(problems.rows).toMatchObject([{ line: 2, note: expect.stringContaining(message) }]);
  expect(outcome(await staff.api.rpc('apply_price_import', staged))).toBe(
    '400 import_has_problems',
  );
});

test('a weight that a colleague changes after the preview is not overwritten unseen', async () => {
  const staged = await stage(staff, [row({ nominal_grams: 1800 })]);
  await ok(staff.api.rpc('preview_price_import', staged));
  await change('product_sizes', { product_code: item.code }, { nominal_grams: 900 });
  expect(outcome(await staff.api.rpc('apply_price_import', staged))).toBe('409 preview_outdated');
});

test('the export names them only where they are set, and importing it changes nothing', async () => {
  const exported = async () =>
    (await ok(staff.api.rpc('export_price_list', { after_code: item.code.slice(0, -1) }))).filter(
      ({ code }) => code === item.code,
    );
  expect(Object.keys((await exported())[0]).filter((key) => key in WEIGHED)).toEqual([]);
  await apply(row(WEIGHED));
  expect((await exported())[0]).toMatchObject(WEIGHED);
  expect(Object.values(await apply(...(await exported()))).filter(Boolean)).toEqual([]);
});
