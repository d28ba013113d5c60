import { expect, test } from 'vitest';
import { staff } from '../support/accounts.ts';
import { backend } from '../support/backend.ts';
import { ok, unique } from '../support/harness.ts';
import { outcome } from '../support/scenes.ts';
import { invitedTo } from '../support/trade.ts';

/** A customer with two branches. */
function listing(fields = {}) {
  const customer = {
    code: unique('c-'),
    company_name: unique('Kafe '),
    term: 'p_30days',
    price_tag: 'P_Agent',
    credit_limit_sen: 500_000,
    tin: 'C22222222220',
    postcode: '59100',
    city: 'Kuala Lumpur',
    ...fields,
  };
  return [
    { ...customer, line: 2, branch_name: 'Bangsar', address_1: '2 Jalan Satu', attention: 'Mei' },
    {
      ...customer,
      line: 3,
      branch_name: 'Cheras',
      address_1: '8 Jalan Dua',
      phone: '012-000 0002',
    },
  ];
}

const run = (rows, more = {}) => staff.api.rpc('import_customers', { rows, ...more });
const preview = (rows) => ok(staff.api.rpc('preview_customer_import', { rows }));
const stored = ([{ code }]) =>
  ok(staff.api.from('customers').select().eq('customer_code', code).maybeSingle());
const addresses = async (rows) =>
  ok(
    staff.api
      .from('shipping_addresses_view')
      .select()
      .match({ customer_id: (await stored(rows)).id, is_deleted: false })
      .order('outlet_name'),
  );

test('a code becomes one approved customer, with an address for each branch', async () => {
  const rows = listing({ agent: unique('A') });

  const foreseen = await preview(rows);
  expect(await stored(rows)).toBeNull();

  expect(await ok(run(rows))).toEqual(foreseen);
  expect(foreseen).toMatchObject({ addresses_added: 2, new_agents: [rows[0].agent], problems: [] });
  expect(await stored(rows)).toMatchObject({
    status: 'approved',
    term: 'P_30Days',
    agent: rows[0].agent,
    approved_credit_overdue_limit_sen: 500_000,
    billing_address: '2 Jalan Satu, 59100 Kuala Lumpur',
    person_in_charge: 'Mei',
    phone_number: '012-000 0002',
  });
  expect((await addresses(rows)).map((a) => [a.outlet_name, a.is_deliverable])).toEqual([
    ['Bangsar', true],
    ['Cheras', true],
  ]);
});

test('without accounts it fills the lookup alone, whatever the terms say', async () => {
  const rows = listing({ term: 'COD' });

  await ok(run(rows, { with_accounts: false }));

  expect(await stored(rows)).toBeNull();
  expect(await ok(staff.api.from('customer_master').select().eq('code', rows[0].code))).toEqual([
    { code: rows[0].code, company_name: rows[0].company_name },
  ]);
});

test('an unknown term or tag is named with its line, and nothing is imported', async () => {
  const sound = listing();
  const rows = [...sound, { ...listing({ term: '45 Days', price_tag: 'VIP' })[0], line: 4 }];

  expect((await preview(rows)).problems).toEqual([
    { line: 4, message: expect.stringContaining('term "45 Days"') },
    { line: 4, message: expect.stringContaining('tag "VIP"') },
  ]);
  expect(outcome(await run(rows))).toBe('409 import_has_problems');
  expect(await stored(sound)).toBeNull();
});

test('importing again updates what differs, and a blank cell clears nothing', async () => {
  const rows = listing();
  await ok(run(rows));
  const again = rows.map((row) => ({
    ...row,
    code: row.code.toUpperCase(),
    tin: null,
    credit_limit_sen: 0,
  }));
  again[1].address_1 = '9 Jalan Tiga';

  const { added, changed, addresses_added, addresses_changed } = await ok(run(again));

  expect([added, addresses_added, addresses_changed]).toEqual([[], 0, 1]);
  expect(changed[0].after).toEqual({
    approved_credit_limit_sen: 0,
    approved_credit_overdue_limit_sen: 0,
  });
  expect(await stored(rows)).toMatchObject({ tin_number: 'C22222222220', ...changed[0].after });
  expect((await addresses(rows))[1]).toMatchObject({
    address_line_1: '9 Jalan Tiga',
    is_deliverable: true,
  });
});

test('a file with fewer columns changes nothing, and a renamed branch is not made twice', async () => {
  const rows = listing();
  await ok(run(rows));
  const fewer = rows.map(({ line, code, company_name, branch_name, address_1 }) => ({
    line,
    code,
    company_name,
    branch_name,
    address_1,
  }));

  expect(await preview(fewer)).toMatchObject({
    changed: [],
    addresses_added: 0,
    addresses_changed: 0,
  });
  await ok(run([{ ...fewer[0], branch_name: 'Ampang' }, fewer[1]]));

  expect(await addresses(rows)).toMatchObject([
    { outlet_name: 'Ampang', postal_code: '59100', person_in_charge: 'Mei', is_deliverable: true },
    { outlet_name: 'Cheras' },
  ]);
});

test('an address that the customer has since renamed or removed does not come back', async () => {
  const rows = listing();
  await ok(run(rows));
  const { api } = await invitedTo(await stored(rows));
  const [first, { address_id }] = await addresses(rows);
  const address = { ...first, outlet_name: 'HQ', state: 'Selangor', phone_number: '+60120000001' };
  await ok(api.rpc('save_address', { address_id: first.address_id, address }));
  await ok(api.rpc('delete_address', { address_id }));

  await ok(run(rows));

  expect((await addresses(rows)).map((a) => a.outlet_name)).toEqual(['HQ']);
});

test('a billing branch is printed on invoices, and an inactive customer arrives on hold', async () => {
  const rows = listing({ is_active: false });
  Object.assign(rows[1], { is_billing: true });

  await ok(run(rows));

  expect(await stored(rows)).toMatchObject({
    billing_address: expect.stringContaining('8 Jalan Dua'),
    is_on_hold: true,
  });
  expect((await addresses(rows)).map((a) => a.outlet_name)).toEqual(['Bangsar']);
});

test('it warns of a customer that may already be here without a code', async () => {
  const rows = listing();
  await backend.newCustomer({ business_name: rows[0].company_name.toUpperCase() });

  expect((await preview(rows)).warnings).toEqual([
    { line: 2, message: expect.stringContaining('or there will be two') },
  ]);
});

test.each([
  ['no rows', []],
  ['too many', Array.from({ length: 5001 }, () => ({}))],
  ['a value past its limit', listing({ tin: 'C'.repeat(15) })],
  ['a row that is no object', [7]],
])('%s is refused', async (_what, rows) => {
  expect(outcome(await run(rows))).toBe('400 invalid_rows');
});
