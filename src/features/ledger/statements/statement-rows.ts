import { formatDate } from '@/lib/dates';
import { plainMoney } from '@/lib/money';
import {
  ageingOf,
  outletName,
  purposeOf,
  typeOf,
  type Entry,
  type InvoiceLink,
  type Outlet,
  type Statement,
} from '@sheets/statement';

const HEADINGS = [
  'Date',
  'Type',
  'Number',
  'Reference',
  'Due date',
  'Debit (RM)',
  'Credit (RM)',
  'Balance (RM)',
  'Applied to',
];

const numbersOf = (invoices: InvoiceLink[]): string =>
  invoices.map(({ invoice_number }) => invoice_number).join(' ');

function appliedTo(entry: Entry): string {
  if (entry.is_reversed) return 'Reversed';
  const { invoices, usedFor } = purposeOf(entry);
  return numbersOf(invoices) + (usedFor.length ? ` (used for ${numbersOf(usedFor)})` : '');
}

const balanceRow = (date: string, label: string, sen: number): string[] => [
  formatDate(date),
  label,
  '',
  '',
  '',
  '',
  '',
  plainMoney(sen),
  '',
];

/** Names each invoice's outlet in a last column, and ends with what each outlet owes. */
function withOutlets(statement: Statement, outlets: Outlet[], rows: string[][]): string[][] {
  const nameFor = ({ number }: { number: number | null }): string =>
    outlets.find(({ orders }) => number !== null && orders.includes(number))?.name ?? '';
  const names = [
    'Outlet',
    '',
    ...statement.entries.map(nameFor),
    '',
    ...ageingOf(statement).map(() => ''),
    ...statement.open_invoices.map(nameFor),
  ];
  return [
    ...rows.map((cells, index) => [...cells, names[index] ?? '']),
    ...outlets.map((outlet) => [
      ...balanceRow(statement.as_at, 'Outlet balance', outlet.closing_sen),
      outletName(outlet),
    ]),
  ];
}

/** The statement as one table for a spreadsheet: a running balance, then what that is made of. */
export function statementRows(statement: Statement): string[][] {
  const { year, month, as_at, opening_balance_sen, closing_balance_sen } = statement;
  let balance = opening_balance_sen;
  const entries = statement.entries.map((entry) => {
    const amount = plainMoney(Math.abs(entry.sum_sen));
    balance += entry.sum_sen;
    return [
      formatDate(entry.entry_date),
      typeOf(entry),
      entry.document_number,
      entry.reference ?? '',
      entry.due_date ? formatDate(entry.due_date) : '',
      ...(entry.sum_sen > 0 ? [amount, ''] : ['', amount]),
      plainMoney(balance),
      appliedTo(entry),
    ];
  });
  const rows = [
    HEADINGS,
    balanceRow(
      `${year}-${String(month).padStart(2, '0')}-01`,
      'Opening balance',
      opening_balance_sen,
    ),
    ...entries,
    balanceRow(
      as_at,
      statement.is_provisional ? 'Closing balance (provisional)' : 'Closing balance',
      closing_balance_sen,
    ),
    ...ageingOf(statement).map(([label, sen]) => balanceRow(as_at, `Ageing: ${label}`, sen)),
    ...statement.open_invoices.map((invoice) => [
      formatDate(invoice.invoice_date),
      'Open invoice',
      invoice.invoice_number,
      `Left of ${plainMoney(invoice.total_sen)}`,
      formatDate(invoice.due_date),
      '',
      '',
      plainMoney(invoice.open_sen),
      '',
    ]),
  ];
  return statement.outlets?.length ? withOutlets(statement, statement.outlets, rows) : rows;
}
