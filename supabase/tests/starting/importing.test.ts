import { expect, test } from 'vitest';
import { staff } from '../support/accounts.ts';
import { backend } from '../support/backend.ts';
import { ok, unique } from '../support/harness.ts';

const thrice = (fields) => [2, 3, 4].map((line) => ({ line, code: unique('C'), ...fields }));

test("an unknown term is one problem, until it is added under the shop's own code", async () => {
  const term = unique('30 Days ');
  const rows = thrice({ company_name: 'Kafe', term, price_tag: 'P_Agent' });
  const { problems } = await ok(staff.api.rpc('preview_customer_import', { rows }));
  expect(problems).toEqual([{ line: 2, message: expect.stringContaining('and 2 more') }]);

  const entry = { code: term, description: term, due_rule: 'days', due_after: 30 };
  await ok(staff.api.rpc('save_lookup', { list: 'terms', entry, is_new: true }));
  const { added } = await ok(staff.api.rpc('import_customers', { rows }));
  expect(added).toMatchObject([{ term }, { term }, { term }]);
});

test('an unknown price tag is one problem', async () => {
  const batch = thrice({ description: 'Roti', uom: 'PKT', price_tag: 'Hotels', price_sen: 100 });
  const import_id = await ok(
    staff.api.rpc('start_price_import', { file_name: 'a.csv', fields: [], row_count: 3 }),
  );
  await ok(staff.api.rpc('stage_price_rows', { import_id, batch }));
  expect((await ok(staff.api.rpc('preview_price_import', { import_id }))).problems).toMatchObject({
    total: 1,
    rows: [{ line: 2, note: expect.stringMatching(/"Hotels".* 3 rows/) }],
  });
});

test('the shop has one choice of columns for a kind of file, and a customer its own', async () => {
  const [sales, customer] = [await backend.newStaff('sales'), await backend.newCustomer()];
  const remember = ({ api }, code, kind = 'order') =>
    api.rpc('remember_columns', { kind, headings: ['A', 'B', 'C'], mapping: { code, uom: null } });
  const recall = ({ api }) => ok(api.from('column_choices').select('mapping').eq('kind', 'order'));
  await ok(remember(staff, 0));
  await ok(remember(sales, 1));
  await ok(remember(customer, 2));

  expect(await recall(staff)).toEqual([{ mapping: { code: 1, uom: null } }]);
  expect(await recall(customer)).toEqual([{ mapping: { code: 2, uom: null } }]);
  expect((await remember(staff, 3)).status).toBe(400);
  expect((await remember(sales, 0, 'invoices')).status).toBe(403);
});
