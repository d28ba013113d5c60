import { afterAll, expect, test } from 'vitest';
import { readTable } from '../../../src/features/file-import/reader/read.ts';
import { customers } from '../../../src/features/customers/import/customers.schema.ts';
import { invoices } from '../../../src/features/customers/import/invoices.schema.ts';
import { startFreshShop } from '../support/backend.ts';
import { harnessFor, ok } from '../support/harness.ts';

// A shop of its own, so that whole tables can be compared and other tests are not slowed.
const shop = await startFreshShop();
const backend = harnessFor(shop);
afterAll(() => shop.stop());

const count = (length) => Array.from({ length }, (_, index) => index);
const rowsOf = (kind, lines) => {
  const { rows, problems } = readTable(
    Buffer.from(lines.join('\r\n')),
    { customers, invoices }[kind],
  );
  expect(problems).toEqual([]);
  return rows;
};

const TABLES = [
  'customers',
  'customer_master',
  'shipping_addresses',
  'orders',
  'ledger_entries',
  'allocations',
  'audit_entries',
];
const fingerprints = () =>
  backend.sql(
    TABLES.map(
      (table) => `select md5(string_agg(t::text, '' order by t::text)) from public.${table} t`,
    ).join(' union all '),
  );

test('300 customers with 3,000 open invoices import, and import again with no change', async () => {
  const { api } = await backend.newStaff();
  const customers = rowsOf('customers', [
    'CODE,COMPANYNAME,CREDITTERM,PRICETAG,CREDITLIMIT,BRANCHNAME,ADDRESS1,POSTCODE,CITY',
    ...count(450).map(
      (n) =>
        `L-${n % 300},Kedai ${n % 300},P_30Days,P_30Days,9000,Cawangan ${n},${n} Jalan,5000,Klang`,
    ),
  ]);
  const balanceOf = (n) => (n % 17 ? 10_000 + n * 7 : -2500);
  const invoices = rowsOf('invoices', [
    'CODE,DOCNO,DOCDATE,OUTSTANDING',
    ...count(3000).map(
      (n) => `L-${n % 300},D-${n},${1 + (n % 28)}/${1 + (n % 11)}/2026,${balanceOf(n) / 100}`,
    ),
  ]);
  const total = count(3000).reduce((sum, n) => sum + balanceOf(n), 0);
  const owed = async () =>
    (await ok(api.from('receivables_total_view').select().single())).balance_sen;
  const importBoth = async () => ({
    ...(await ok(api.rpc('import_customers', { rows: customers }))),
    ...(await ok(api.rpc('import_invoices', { rows: invoices }))),
  });
  const before = await owed();

  const first = await importBoth();

  expect(first).toMatchObject({ customer_count: 300, addresses_added: 450, file_total_sen: total });
  expect([first.added.length, first.invoice_count + first.credit_count]).toEqual([300, 3000]);
  expect((await owed()) - before).toBe(total);
  const stored = await fingerprints();
  expect(await importBoth()).toMatchObject({ added: [], changed: [], present_count: 3000 });
  expect(await fingerprints()).toEqual(stored);
}, 120_000);
