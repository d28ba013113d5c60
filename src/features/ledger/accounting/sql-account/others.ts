// All but invoices and receipts as one list, for a person to read.
import { formatDate } from '../../../../lib/dates.ts';
import { plainMoney } from '../../../../lib/money.ts';
import type { ExportedEntry } from '../batch.ts';
import { blanks, table, type Row } from './table.ts';

const OTHER = blanks(
  'Date,Type,Number,Customer code,Customer,Concerns,Items,Method,Account,Reason or reference,Amount',
);

const otherRow = (entry: ExportedEntry): Row => ({
  Date: formatDate(entry.date),
  Type: entry.kind === 'rounding' ? entry.type : entry.kind,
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

export const othersTable = (entries: ExportedEntry[]): string[][] =>
  table(
    OTHER,
    entries.filter(({ kind }) => kind !== 'invoice' && kind !== 'receipt').map(otherRow),
  );
