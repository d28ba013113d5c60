import { beforeAll, beforeEach, expect, test } from 'vitest';
import { backend } from '../support/backend.ts';
import { ok, unique } from '../support/harness.ts';
import { outcome } from '../support/scenes.ts';
import { stage } from './importing.ts';

const NOTHING = {
  new_products: 0,
  changed_products: 0,
  new_prices: 0,
  changed_prices: 0,
  deactivated_products: 0,
};
let staff, item;

const row = (fields = {}) => ({ ...item, price_tag: 'P_7Days', price_sen: 1000, ...fields });
const preview = async (rows) => ok(staff.api.rpc('preview_price_import', await stage(staff, rows)));
const apply = async (rows, options = {}) =>
  staff.api.rpc('apply_price_import', { ...(await stage(staff, rows)), ...options });
const product = (code = item.code) =>
  ok(staff.api.from('products').select().eq('code', code).single());

beforeAll(async () => {
  staff = await backend.newStaff();
});
beforeEach(async () => {
  item = await backend.newProduct(1000, { remark1: 'Keep frozen', dimensions: '1 kg' });
});

test('the preview sorts out what is new, changed, large, rounded and missing', async () => {
  const code = unique('N-');
  await backend.newProduct(100);
  const found = await preview([
    row({ remark1: 'Fry' }),
    row({ price_tag: 'P_Agent', price_sen: 1199, rounded_from: '11.985' }),
    row({ price_tag: 'P_Promo', price_sen: 800 }),
    row({ code, description: 'Kuih' }),
  ]);

  expect(found).toMatchObject({
    changed_prices: { total: 2 },
    large_moves: { total: 1, rows: [{ line: 4, old_sen: 1000, new_sen: 800 }] },
    rounded_prices: { rows: [{ line: 3, note: '11.985' }] },
    new_prices: { rows: [{ code }] },
    new_products: { rows: [{ code, description: 'Kuih' }] },
    changed_products: { rows: [{ note: 'Remark 1: Keep frozen → Fry' }] },
  });
  expect(found.missing_prices.total).toBeGreaterThanOrEqual(5);
  expect(found.missing_products.total).toBeGreaterThan(0);
  expect((await product()).remark1).toBe('Keep frozen');
});

test('a customer pays the imported price, it is audited, and a second import changes nothing', async () => {
  const customer = await backend.newCustomer();
  const rows = [
    row({ price_sen: 1050, brand: null }),
    row({ code: unique('N-'), description: 'Kuih', brand: unique('Brand ') }),
  ];

  expect(await ok(apply(rows))).toEqual({
    ...NOTHING,
    new_products: 1,
    new_prices: 1,
    changed_prices: 1,
  });
  expect(await ok(customer.api.from('products_view').select().eq('code', item.code))).toMatchObject(
    [{ price_sen: 1050 }],
  );
  const name = `${item.code} PKT P_7Days`;
  expect(
    await ok(staff.api.from('audit_entries').select().order('id', { ascending: false }).limit(1)),
  ).toMatchObject([
    { action: 'price-list-imported', before: { [name]: 'RM10.00' }, after: { [name]: 'RM10.50' } },
  ]);
  expect(await ok(apply(rows))).toEqual(NOTHING);
});

test('an absent column leaves its value alone, and a blank cell clears it', async () => {
  await ok(apply([row({ remark1: null, description: null })]));

  expect(await product()).toMatchObject({
    remark1: null,
    dimensions: '1 kg',
    description: `Test item ${item.code}`,
  });
});

test('names that differ only in case are the stored ones', async () => {
  const rows = [row({ code: item.code.toLowerCase(), uom: 'pkt', price_tag: 'P_7DAYS' })];

  expect(await ok(apply(rows))).toEqual(NOTHING);
});

test.each([
  [{ price_tag: 'P_Gold' }, 'no price tag "P_Gold"'],
  [{ price_sen: 1 }, 'also on line 2'],
  [{ uom: 'CTN', remark1: 'x'.repeat(201) }, 'Remark 1 is longer than 200'],
  [{ uom: 'CTN', price_sen: 0 }, 'Price must be'],
  [{ code: 'UNDESCRIBED' }, 'needs a description'],
])('a bad row is named, and nothing is applied: %j', async (fields, message) => {
  const rows = [row({ price_sen: 2000 }), row(fields)];

  expect((await preview(rows)).problems.rows).toMatchObject([
    { line: 3, note: expect.stringContaining(message) },
  ]);
  expect(outcome(await apply(rows))).toBe('400 import_has_problems');
  expect(await ok(apply([row()]))).toEqual(NOTHING);
});

test('a code that has lost its leading zeros is not taken for a new product', async () => {
  await backend.insert('public.products', { code: '007741', description: 'Karipap' });
  const { problems } = await preview([row({ code: '7741', description: 'Karipap' })]);

  expect(problems.rows[0].note).toContain('looks like 007741');
});

test('half a file is refused, and a repeated batch or apply does no harm', async () => {
  const import_id = await ok(
    staff.api.rpc('start_price_import', { file_name: 'a.csv', fields: [], row_count: 2 }),
  );
  const send = (one) => staff.api.rpc('stage_price_rows', { import_id, batch: [one] });
  const finish = () => staff.api.rpc('apply_price_import', { import_id });
  await ok(send(row({ line: 2 })));
  await ok(send(row({ line: 2 })));
  expect(outcome(await finish())).toBe('409 import_incomplete');
  expect(outcome(await send(row({ line: 3, price_sen: 1.5 })))).toBe('400 invalid_batch');

  await ok(send(row({ line: 3, uom: 'CTN' })));
  expect(await ok(finish())).toEqual({ ...NOTHING, new_prices: 1 });
  expect(await ok(finish())).toEqual({ ...NOTHING, new_prices: 1 });
  expect(outcome(await send(row({ line: 4 })))).toBe('409 import_applied');
});

test('absent products are deactivated only when staff ask', async () => {
  const absent = await backend.newProduct(100);
  await ok(apply([row()]));
  expect((await product(absent.code)).is_active).toBe(true);

  // Other test files share this catalogue.
  const inactive = await backend.sql('select code from public.products where not is_active');
  try {
    await ok(apply([row()], { deactivate_missing: true }));
    expect((await product(absent.code)).is_active).toBe(false);
    expect((await product()).is_active).toBe(true);
  } finally {
    await backend.sql(
      'update public.products set is_active = true where not is_active and not $1::jsonb ? code',
      [JSON.stringify(inactive.map(({ code }) => code))],
    );
  }
});

test('lists are capped with true totals, and the export passes 1,000 rows and changes nothing', async () => {
  const prefix = unique('B-');
  const rows = Array.from({ length: 1200 }, (_, n) =>
    row({
      code: prefix + (n >> 1),
      uom: n % 2 ? 'CTN' : 'PKT',
      description: 'Bulk',
      is_active: false,
    }),
  );
  const { new_prices } = await preview(rows);
  expect([new_prices.total, new_prices.rows.length]).toEqual([1200, 200]);
  await ok(apply(rows));

  const exported = [];
  for (let page; page?.length !== 0; exported.push(...page)) {
    page = await ok(staff.api.rpc('export_price_list', { after_code: exported.at(-1)?.code }));
  }
  expect(exported.filter(({ code }) => code.startsWith(prefix))).toHaveLength(1200);
  expect(await ok(apply(exported))).toEqual(NOTHING);

  await backend.sql('delete from public.product_sizes where product_code like $1', [`${prefix}%`]);
  await backend.sql('delete from public.products where code like $1', [`${prefix}%`]);
});
