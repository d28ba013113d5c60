// The column layouts of SQL Account's XLS/MDB import. A heading's (n) is its greatest length.
import { formatDate } from '@/lib/dates';
import { plainMoney } from '@/lib/money';
import { plainWeight } from '@/lib/weights';
import type { ExportedEntry, ExportedLine } from './batch';

type Row = Record<string, string | number | null | undefined>;

/** The accounting system's value for "none". */
const NONE = '----';

function table(blank: Row, rows: Row[]): string[][] {
  const headings = Object.keys(blank);
  const cell = (row: Row, heading: string): string => {
    const limit = Number(/\((\d+)\)$/.exec(heading)?.[1] ?? Infinity);
    return String(row[heading] ?? blank[heading])
      .replace(/\r?\n/g, '#13')
      .slice(0, limit);
  };
  return [headings, ...rows.map((row) => headings.map((heading) => cell(row, heading)))];
}

const blanks = (headings: string, defaults: Row = {}): Row => ({
  ...Object.fromEntries(headings.split(',').map((name) => [name, ''])),
  ...defaults,
});

const INVOICE = blanks(
  'DocDate,DocNo(20),Code(10),CompanyName(100),ADDRESS1(60),ADDRESS2(60),ADDRESS3(60),ADDRESS4(60),POSTCODE(10),CITY(50),STATE(50),COUNTRY(2),PHONE1(200),Agent(10),TERMS(10),Description_HDR(200),TIN(14),IDTYPE,IDNO(20),SUBMISSIONTYPE,SEQ,ACCOUNT(10),ItemCode(30),Description_DTL(200),Qty,UOM(10),UnitPrice,DISC(20),Tax(10),TaxInclusive,TaxAmt,Amount,IRBM_CLASSIFICATION(3)',
  {
    'COUNTRY(2)': 'MY',
    'Agent(10)': NONE,
    IDTYPE: 0,
    SUBMISSIONTYPE: 0,
    TaxInclusive: 0,
    TaxAmt: '0.00',
  },
);

const RECEIPT = blanks(
  'DOCNO(20),CODE(10),DOCDATE,POSTDATE,DESCRIPTION(200),AREA(10),AGENT(10),PAYMENTMETHOD(10),CHEQUENUMBER(20),PROJECT(20),PAYMENTPROJECT(20),CURRENCYRATE,BANKCHARGE,DOCAMT,UNAPPLIEDAMT,CANCELLED,NONREFUNDABLE,BOUNCEDATE,DOCTYPE,KODOCNO,KOAMT',
  {
    'AREA(10)': NONE,
    'AGENT(10)': NONE,
    'PROJECT(20)': NONE,
    'PAYMENTPROJECT(20)': NONE,
    CURRENCYRATE: 1,
    BANKCHARGE: '0.00',
    CANCELLED: 'F',
    NONREFUNDABLE: 0,
  },
);

/** Goods sold by weight go in as kilograms, so that quantity × price is the amount. */
function measureOf({ quantity, uom, price_sen, grams, price_per_kg_sen }: ExportedLine): Row {
  return grams && price_per_kg_sen != null
    ? { Qty: plainWeight(grams), 'UOM(10)': 'KG', UnitPrice: plainMoney(price_per_kg_sen) }
    : { Qty: quantity, 'UOM(10)': uom, UnitPrice: plainMoney(price_sen) };
}

function invoiceRow(entry: ExportedEntry, line: ExportedLine): Row {
  const { buyer } = entry;
  const isListed = line.code !== '-';
  const address = buyer?.address?.match(/\S.{0,59}(?=\s|$)|\S{60}/g) ?? [];
  return {
    DocDate: formatDate(entry.date),
    'DocNo(20)': entry.document_number,
    'Code(10)': entry.customer_code,
    'CompanyName(100)': buyer?.name,
    ...Object.fromEntries(address.map((part, index) => [`ADDRESS${index + 1}(60)`, part])),
    // With its plus it would look like a formula.
    'PHONE1(200)': buyer?.phone_number?.replace(/^\+60/, '0').replace(/^\+/, '00'),
    'Agent(10)': entry.agent,
    'TERMS(10)': entry.term,
    'Description_HDR(200)': ['Sales', entry.po_reference].filter(Boolean).join(', PO '),
    'TIN(14)': buyer?.tin_number,
    'IDNO(20)': buyer?.registration_number?.match(/\d{12}/)?.[0] ?? buyer?.registration_number,
    SEQ: line.line_number,
    // A product's account comes from its stock group.
    'ACCOUNT(10)': isListed ? (line.code ? '' : entry.ledger_code) : entry.other_sales_ledger_code,
    'ItemCode(30)': isListed ? line.code : '',
    'Description_DTL(200)': line.description,
    ...measureOf(line),
    Amount: plainMoney(line.line_total_sen),
    'IRBM_CLASSIFICATION(3)': line.irbm_classification,
  };
}

/** A row for each invoice that it pays, or one unapplied row. */
function receiptRows(entry: ExportedEntry): Row[] {
  const receipt = {
    'DOCNO(20)': entry.document_number,
    'CODE(10)': entry.customer_code,
    DOCDATE: formatDate(entry.date),
    POSTDATE: formatDate(entry.date),
    'DESCRIPTION(200)': ['Payment', entry.customer_name, entry.reference]
      .filter(Boolean)
      .join(', '),
    'AGENT(10)': entry.agent,
    'PAYMENTMETHOD(10)': entry.ledger_code,
    'CHEQUENUMBER(20)': entry.reference,
    DOCAMT: plainMoney(entry.amount_sen),
    UNAPPLIEDAMT: plainMoney(
      entry.applied.reduce((left, paid) => left - paid.amount_sen, entry.amount_sen),
    ),
  };
  const rows = entry.applied.map((paid) => ({
    ...receipt,
    DOCTYPE: 'IV',
    KODOCNO: paid.invoice_number,
    KOAMT: plainMoney(paid.amount_sen),
  }));
  return rows.length ? rows : [receipt];
}

const OTHER = blanks(
  'Date,Type,Number,Customer code,Customer,Concerns,Items,Method,Account,Reason or reference,Amount',
);

const otherRow = (entry: ExportedEntry): Row => ({
  Date: formatDate(entry.date),
  Type: entry.kind,
  Number: entry.document_number,
  'Customer code': entry.customer_code,
  Customer: entry.customer_name,
  Concerns: entry.concerns,
  Items: entry.credited_items,
  Method: entry.method,
  Account: entry.ledger_code,
  'Reason or reference': entry.reference,
  Amount: plainMoney(entry.amount_sen),
});

export const LAYOUTS = {
  invoices: (entries) =>
    table(
      INVOICE,
      entries.flatMap((entry) => entry.lines.map((line) => invoiceRow(entry, line))),
    ),
  receipts: (entries) =>
    table(RECEIPT, entries.filter(({ kind }) => kind === 'receipt').flatMap(receiptRows)),
  others: (entries) =>
    table(
      OTHER,
      entries.filter(({ kind }) => kind !== 'invoice' && kind !== 'receipt').map(otherRow),
    ),
} satisfies Record<string, (entries: ExportedEntry[]) => string[][]>;

export type Layout = keyof typeof LAYOUTS;
