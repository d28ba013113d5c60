import { beforeEach, expect, test } from 'vitest';
import { staff as owner } from '../support/accounts.ts';
import { backend } from '../support/backend.ts';
import { ok, unique } from '../support/harness.ts';
import { bookkeeperFor, change, customerOwing, outcome, withSettings } from '../support/scenes.ts';
import { importInvoices, newAccount } from '../support/trade.ts';
import { downloaded, sen, textsOf } from './downloads.ts';
import { sqlAccountBooks } from './other-books.ts';

const reason = 'Agreed by phone';
const rpc = (name, args?) => ok(owner.api.rpc(name, args));
const batchOf = (id) => ok(owner.api.from('accounting_batches').select().eq('id', id).single());
const nextBatch = async () => batchOf(await rpc('export_to_accounting'));
const filesOf = (batch, layout = 'sql-account') => downloaded(batch, layout).files;
const fileOf = (batch, name) =>
  Object.entries(filesOf(batch)).find(([path]) => path.replace(/^\d+-/, '') === `${name}.csv`)?.[1];
const adjust = (customer, kind, amount_sen) =>
  rpc('record_adjustment', { customer_id: customer.id, kind, amount_sen, reason });

// Other tests leave entries behind.
beforeEach(async () => {
  while (!(await owner.api.rpc('export_to_accounting')).error);
});

test('a receipt goes again, as it first went, when it pays a later invoice and when it is reversed', async () => {
  const { customer, staff } = await customerOwing(1000);
  const receipt = await ok(staff.receive(2500));
  const first = await nextBatch();
  const [sent] = fileOf(first, 'receipts');
  const texts = textsOf(first, 'sql-account');

  await withSettings({ cash_ledger_code: '325-NEW' }, 'office_settings');
  await customer.orderWorth(900);
  const second = await nextBatch();
  expect(Object.keys(filesOf(second))).toEqual([
    '01-invoices.csv',
    '02-later-receipts.csv',
    'to-read/settlements.csv',
  ]);
  expect(fileOf(second, 'later-receipts')).toEqual([
    { ...sent, UNAPPLIEDAMT: '6.00' },
    { ...sent, UNAPPLIEDAMT: '6.00', KODOCNO: second.entries[0].document_number, KOAMT: '9.00' },
  ]);
  expect(filesOf(second, 'plain')['settlements.csv']).toMatchObject([
    { 'Credit number': sent.DOCNO, Amount: '9.00' },
  ]);

  await ok(staff.reverse(receipt));
  expect(filesOf(await nextBatch())).toMatchObject({
    '01-undone-receipts.csv': [{ DOCNO: sent.DOCNO, UNAPPLIEDAMT: '25.00', KODOCNO: '' }],
    '02-refunds.csv': [
      { DOCNO: `${sent.DOCNO}-R`, DOCTYPE: 'PM', KODOCNO: sent.DOCNO, KOAMT: '25.00' },
    ],
  });
  expect(textsOf(await batchOf(first.id), 'sql-account')).toEqual(texts);
});

test('each entry names its account, and a bank account has its own', async () => {
  await withSettings(
    {
      returns_ledger_code: '510',
      rebate_ledger_code: '520',
      other_sales_ledger_code: '530',
      write_off_ledger_code: '',
      contra_ledger_code: '',
    },
    'office_settings',
  );
  const { customer, orders, staff } = await customerOwing(9000);
  const account = { name: unique('Bank '), ledger_code: '310-002', is_active: false };
  const bank_account_id = await rpc('save_bank_account', { account });
  await ok(staff.reverse(await ok(staff.receive(100, { method: 'cheque', bank_account_id }))));
  await ok(staff.credit(orders[0], { amount_sen: 200 }));
  await rpc('issue_debit_note', { order_number: orders[0], reason, amount_sen: 300 });
  await adjust(customer, 'rebate', 400);
  await adjust(customer, 'contra', 500);
  await rpc('reverse_adjustment', { entry_id: await adjust(customer, 'write-off', 600), reason });

  expect((await rpc('preview_export')).types_without_account).toEqual(['contra', 'write-off']);
  await rpc('change_settings', {
    changes: { write_off_ledger_code: '902', contra_ledger_code: '450' },
  });
  expect((await rpc('preview_export')).types_without_account).toEqual([]);
  const batch = await nextBatch();

  expect(fileOf(batch, 'receipts')).toMatchObject([{ PAYMENTMETHOD: '310-002' }]);
  expect(fileOf(batch, 'refunds')).toMatchObject([{ PAYMENTMETHOD: '310-002' }]);
  expect(fileOf(batch, 'credit-notes').map(({ ACCOUNT }) => ACCOUNT)).toEqual([
    '510',
    '520',
    '450',
    '902',
  ]);
  expect(fileOf(batch, 'debit-notes')).toMatchObject([
    {
      ACCOUNT: '530',
      Amount: '3.00',
      Description_HDR: `Debit note, ${batch.entries[0].document_number}, ${reason}`,
    },
    { ACCOUNT: '902', Amount: '6.00' },
  ]);
});

test.each([
  { returns_ledger_code: '' },
  { rebate_ledger_code: ' ' },
  { write_off_ledger_code: '12345678901' },
  { contra_ledger_code: '12345678901' },
])('the setting %o is refused', async (changes) => {
  expect((await owner.api.rpc('change_settings', { changes })).status).toBe(400);
});

test('what is brought over has a line on the cover sheet, and its settlements can make a batch alone', async () => {
  await customerOwing(100);
  const before = await nextBatch();
  const account = await newAccount();
  const [invoice, credit] = [unique('IV-'), unique('CN-')];
  await ok(importInvoices(account, [invoice, '2026-11-03', 700], [credit, '2026-11-04', -200]));

  expect(await rpc('preview_export')).toMatchObject({ totals: {}, cover: { settlement_count: 1 } });
  const { cover, files } = downloaded(await nextBatch(), 'sql-account');
  expect(cover.receivables.slice(0, 3).map(([label, , amount]) => [label, sen(amount)])).toEqual([
    ['Opening receivables', before.cover.closing_sen],
    ['Brought over from your books', 500],
    ['Closing receivables', before.cover.closing_sen + 500],
  ]);
  expect(files['02-later-by-hand.csv']).toMatchObject([
    { 'Credit number': credit, 'Debit number': invoice, Amount: '2.00' },
  ]);
  expect(outcome(await owner.api.rpc('export_to_accounting'))).toBe('409 nothing_to_export');
});

test('a customer and its invoices have the address in parts, and what people typed stays text', async () => {
  const customer = await backend.newCustomer({
    business_name: '=1+1',
    customer_code: unique(''),
    phone_number: '+60123456789',
    billing_address: '@Lot 5, Taman Maju, 05000 Alor Setar, Kedah, Malaysia',
  });
  await change(
    'shipping_addresses',
    { address_id: customer.addressId },
    {
      is_main_business_address: true,
      address_line_1: '@Lot 5',
      address_line_2: 'Taman Maju',
      postal_code: '05000',
      city: 'Alor Setar',
      state: 'Kedah',
    },
  );
  await customer.orderWorth(1000);
  await ok((await bookkeeperFor(customer)).receive(100, { reference: '-2+3' }));
  const batch = await nextBatch();

  const party = {
    ADDRESS1: "'@Lot 5",
    ADDRESS2: 'Taman Maju',
    POSTCODE: '05000',
    CITY: 'Alor Setar',
    STATE: 'Kedah',
    COUNTRY: 'MY',
    PHONE1: '0123456789',
  };
  expect(fileOf(batch, 'customers')).toMatchObject([{ ...party, EMAIL: customer.email }]);
  expect(fileOf(batch, 'invoices')).toMatchObject([party]);
  expect(filesOf(batch, 'plain')['customers.csv']).toMatchObject([
    { Customer: "'=1+1", Postcode: '05000', Country: 'Malaysia', 'Closing balance': '9.00' },
  ]);
  for (const layout of ['sql-account', 'plain']) {
    expect(Object.values(textsOf(batch, layout)).join('\n')).not.toMatch(/(^|,)"?(=1|@Lot|-2\+3)/m);
  }
});

test('credited goods are listed, those of a cancelled order too', async () => {
  const { customer, staff } = await customerOwing();
  const product = await backend.newProduct(500);
  const cart_id = await customer.addToCart({ ...product, quantity: 5 });
  const { order_number } = (await customer.order({ cart_id })).body;
  await ok(staff.credit(order_number, { lines: [{ line_number: 1, quantity: 2 }] }));
  await ok(staff.cancel(order_number));

  expect(fileOf(await nextBatch(), 'to-read/credited-goods')).toMatchObject([
    { 'Item code': product.code, Quantity: '2', Amount: '-10.00' },
    { 'Item code': product.code, Quantity: '3', Amount: '-15.00' },
  ]);
});

test('only those who keep the books see a batch or make one', async () => {
  const { customer } = await customerOwing(100);
  await nextBatch();
  for (const { api } of [customer, await backend.newStaff('sales')]) {
    expect(await ok(api.from('accounting_batches').select('customers'))).toEqual([]);
    expect((await api.rpc('preview_export')).status).toBe(403);
    expect((await api.rpc('export_to_accounting')).status).toBe(403);
  }
});

test('the check in the guide comes to the figures that it gives', async () => {
  const customer = await backend.newCustomer({ customer_code: unique('') });
  const staff = await bookkeeperFor(customer);
  const books = sqlAccountBooks();
  const invoices = [];
  async function balanceAfterImport() {
    const batch = await nextBatch();
    invoices.push(...batch.entries.filter(({ kind }) => kind === 'invoice'));
    books.take(downloaded(batch, 'sql-account'));
    return books.balanceOf();
  }

  const orders = [await customer.orderWorth(10_000), await customer.orderWorth(5000)];
  await ok(staff.credit(orders[0], { amount_sen: 1000 }));
  await rpc('issue_debit_note', { customer_id: customer.id, reason, amount_sen: 500 });
  const receipt = await ok(staff.receive(20_000));
  expect(await balanceAfterImport()).toBe(-5500);

  await customer.orderWorth(3000);
  const refund = await ok(staff.refund(2500));
  expect(await balanceAfterImport()).toBe(0);

  await rpc('reverse_refund', { entry_id: refund, reason });
  await ok(staff.reverse(receipt));
  await rpc('record_adjustment', {
    customer_id: customer.id,
    kind: 'write-off',
    amount_sen: 500,
    reason,
    orders: [orders[1]],
  });
  expect(await balanceAfterImport()).toBe(17_000);
  expect(invoices.map((one) => books.find(one.customer_code, one.document_number).open)).toEqual([
    9000, 4500, 500, 3000,
  ]);
});
