import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { toCsv } from '@/lib/csv';
import { EARLIER_LAYOUTS } from './earlier-layouts';

const entry = {
  date: '2027-01-04',
  customer_code: '300-K0001',
  customer_name: 'Kafe',
  lines: [],
  applied: [],
};
const read = (layout, entries) =>
  Papa.parse(toCsv(EARLIER_LAYOUTS[layout](entries), { quotes: true }).trim(), { header: true })
    .data;

test('an invoice has a row for each line, within the lengths that the import allows', () => {
  const line = {
    line_number: 1,
    code: '00120',
    description: 'Karipap',
    uom: 'CTN',
    quantity: 3,
    price_sen: 123450,
    line_total_sen: 370350,
  };
  const buyer = {
    name: '=cmd|x',
    address: `${'Jalan '.repeat(12)}Klang`,
    phone_number: '+60123456789',
    registration_number: '202001000001 (1-A)',
  };
  const invoice = {
    ...entry,
    kind: 'invoice',
    document_number: 'IVP-00001',
    ledger_code: '500-000',
    buyer,
    lines: [line, { ...line, line_number: 2, code: null }],
  };
  expect(read('invoices', [invoice])).toMatchObject([
    {
      DocDate: '04/01/2027',
      'CompanyName(100)': "'=cmd|x",
      'ADDRESS2(60)': 'Jalan Jalan Klang',
      'PHONE1(200)': '0123456789',
      'Agent(10)': '----',
      'IDNO(20)': '202001000001',
      'ItemCode(30)': '00120',
      'ACCOUNT(10)': '',
      UnitPrice: '1234.50',
      Amount: '3703.50',
    },
    { SEQ: '2', 'ItemCode(30)': '', 'ACCOUNT(10)': '500-000' },
  ]);
});

test('a weighed line goes in as its packed kilograms at the price of one', () => {
  const pieces = { uom: 'PCS', quantity: 2, price_sen: 1692, line_total_sen: 3384 };
  const lines = [
    { ...pieces, grams: 3725, price_per_kg_sen: 940, line_total_sen: 3502 },
    { ...pieces, grams: 1_200_000, price_per_kg_sen: 940, line_total_sen: 1_128_000 },
    { ...pieces, grams: null, price_per_kg_sen: null },
  ];
  expect(read('invoices', [{ ...entry, kind: 'invoice', lines }])).toMatchObject([
    { Qty: '3.725', 'UOM(10)': 'KG', UnitPrice: '9.40', Amount: '35.02' },
    { Qty: '1200', 'UOM(10)': 'KG', UnitPrice: '9.40', Amount: '11280.00' },
    { Qty: '2', 'UOM(10)': 'PCS', UnitPrice: '16.92', Amount: '33.84' },
  ]);
});

test('a receipt has a row for each invoice that it pays, and other entries go apart', () => {
  const applied = [
    { invoice_number: 'IVP-00001', amount_sen: 900 },
    { invoice_number: 'IVP-00002', amount_sen: 2000 },
  ];
  const entries = [
    { ...entry, kind: 'receipt', amount_sen: 3000, applied, reference: 'x'.repeat(30) },
    { ...entry, kind: 'receipt', amount_sen: 50 },
    { ...entry, kind: 'credit-note', amount_sen: 100, reference: 'Short\nby one' },
  ];
  expect(read('receipts', entries)).toMatchObject([
    {
      DOCAMT: '30.00',
      UNAPPLIEDAMT: '1.00',
      KODOCNO: 'IVP-00001',
      KOAMT: '9.00',
      'CHEQUENUMBER(20)': 'x'.repeat(20),
    },
    { DOCAMT: '30.00', KODOCNO: 'IVP-00002', KOAMT: '20.00' },
    { DOCAMT: '0.50', UNAPPLIEDAMT: '0.50', DOCTYPE: '' },
  ]);
  expect(read('others', entries)).toMatchObject([
    { Type: 'credit-note', Amount: '1.00', 'Reason or reference': 'Short#13by one' },
  ]);
});

test('a free line goes in at nothing, and one from outside the catalogue to its own account', () => {
  const line = { uom: 'PKT', quantity: 2, price_sen: 0, line_total_sen: 0, code: 'A' };
  const lines = [
    line,
    { ...line, code: '-', description: 'Ice', price_sen: 500, line_total_sen: 1000 },
  ];
  const invoice = {
    ...entry,
    kind: 'invoice',
    lines,
    ledger_code: '510',
    other_sales_ledger_code: '520',
  };
  expect(read('invoices', [invoice])).toMatchObject([
    { 'ItemCode(30)': 'A', 'ACCOUNT(10)': '', Qty: '2', Amount: '0.00' },
    { 'ItemCode(30)': '', 'ACCOUNT(10)': '520', 'Description_DTL(200)': 'Ice', Amount: '10.00' },
  ]);
});
