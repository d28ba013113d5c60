import { expect, test } from 'vitest';
import { stage } from '../price-import/importing.ts';
import { staff } from '../support/accounts.ts';
import { backend } from '../support/backend.ts';
import { ok, unique } from '../support/harness.ts';
import { outcome } from '../support/scenes.ts';

const call = (name, args) => staff.api.rpc(name, args);
const setPrice = ({ code, uom }, price_tag, price_sen) =>
  ok(call('set_product_prices', { code, prices: [{ uom, price_tag, price_sen }] }));
const priceOf = async ({ code }) =>
  (
    await ok(
      staff.api
        .from('product_prices')
        .select()
        .match({ product_code: code, price_tag: 'P_7Days' })
        .single(),
    )
  ).price_sen;

/** A previewed file that raises one price, repeats another and adds a product. */
async function previewed() {
  const [raised, same] = [await backend.newProduct(1000), await backend.newProduct(500)];
  const added = { code: unique('N-'), uom: 'PKT', description: 'Kuih' };
  const file = await stage(staff, [
    { ...raised, price_tag: 'P_7Days', price_sen: 1100, description: `Test item ${raised.code}` },
    { ...same, price_tag: 'P_7Days', price_sen: 500 },
    { ...added, price_tag: 'P_7Days', price_sen: 300 },
  ]);
  await ok(call('preview_price_import', file));
  return { file, raised, same, added };
}

const MEANWHILE = {
  'a price that the file changes': ({ raised }) => setPrice(raised, 'P_7Days', 1050),
  'a price that the file matched': ({ same }) => setPrice(same, 'P_7Days', 550),
  'a name that the file matched': ({ raised: { code } }) =>
    ok(call('change_product', { code, changes: { description: 'Renamed' } })),
  'a product that the file adds': ({ added: { code } }) =>
    ok(call('create_product', { product: { code, description: 'Theirs' } })),
};

test.each(Object.keys(MEANWHILE))('a change to %s needs a new preview', async (change) => {
  const scene = await previewed();
  await MEANWHILE[change](scene);
  const before = await priceOf(scene.raised);

  expect(outcome(await call('apply_price_import', scene.file))).toBe('409 preview_outdated');
  expect(await priceOf(scene.raised)).toBe(before);

  await ok(call('preview_price_import', scene.file));
  await ok(call('apply_price_import', scene.file));
  expect(await priceOf(scene.raised)).toBe(1100);
});

test("a colleague's new product is not deactivated unseen, and holds up no import that spares it", async () => {
  const { file, raised } = await previewed();
  const { code } = await backend.newProduct(100);
  await setPrice(raised, 'P_Agent', 990);

  const refused = await call('apply_price_import', { ...file, deactivate_missing: true });
  expect(outcome(refused)).toBe('409 preview_outdated');

  expect(await ok(call('apply_price_import', file))).toMatchObject({
    changed_prices: 1,
    new_products: 1,
  });
  expect(await ok(staff.api.from('products').select().eq('code', code))).toMatchObject([
    { is_active: true },
  ]);
});

test('a change beyond the 200 rows that a preview lists is noticed too', async () => {
  const prefix = unique('M-');
  const rows = (price_sen) =>
    Array.from({ length: 201 }, (_, index) => ({
      code: `${prefix}-${index}`,
      uom: 'PKT',
      description: 'Kuih',
      price_tag: 'P_Agent',
      price_sen,
      is_active: false,
    }));
  await ok(call('apply_price_import', await stage(staff, rows(100))));
  const file = await stage(staff, rows(110));
  await ok(call('preview_price_import', file));
  await setPrice(rows(0).at(-1), 'P_Agent', 105);

  expect(outcome(await call('apply_price_import', file))).toBe('409 preview_outdated');
});

test('a customer list does not undo a limit that was changed after its preview', async () => {
  const code = unique('C-');
  const { id } = await backend.newCustomer({
    customer_code: code,
    approved_credit_limit_sen: 500_000,
  });
  const rows = [{ line: 2, code, company_name: unique('Kafe '), credit_limit_sen: 500_000 }];
  const preview = () => ok(call('preview_customer_import', { rows }));
  const customer = () => ok(staff.api.from('customers').select().eq('id', id).single());
  const expected = await preview();
  await ok(
    call('change_customer_terms', {
      customer_id: id,
      terms: { approved_credit_overdue_limit_sen: 0 },
    }),
  );

  expect(outcome(await call('import_customers', { rows, expected }))).toBe('409 preview_outdated');
  expect(await customer()).toMatchObject({ approved_credit_overdue_limit_sen: 0 });

  await ok(call('import_customers', { rows, expected: await preview() }));
  expect(await customer()).toMatchObject({ approved_credit_overdue_limit_sen: 500_000 });
});
