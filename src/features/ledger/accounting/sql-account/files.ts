// A batch's files for SQL Account, numbered in the order of importing. Empty ones are left out.
import type { ExportFile, FullBatch, TypedEntry } from '../batch.ts';
import { linesTable, settlementsTable } from '../plain.ts';
import { creditNotesTable } from './credit-notes.ts';
import { customersTable } from './customers.ts';
import { DOC_TYPES, knockOffsOf, type Applied, type Changes, type DocType } from './knock-offs.ts';
import { othersTable } from './others.ts';
import { paymentsTable } from './payments.ts';
import { salesTable } from './sales.ts';

interface Import {
  docType: DocType;
  name: string;
  target: string;
  tableOf: (documents: Applied[]) => string[][];
}

const linesOnly: Import['tableOf'] = (documents) => salesTable(documents.map(({ entry }) => entry));

// Each comes after those that it can knock off.
const IMPORTS: Import[] = [
  { docType: 'IV', name: 'invoices', target: 'Sales Invoice', tableOf: linesOnly },
  { docType: 'DN', name: 'debit-notes', target: 'Sales Debit Note', tableOf: linesOnly },
  {
    docType: 'CN',
    name: 'credit-notes',
    target: 'Customer Credit Note',
    tableOf: creditNotesTable,
  },
  { docType: 'PM', name: 'receipts', target: 'Customer Payment', tableOf: paymentsTable },
  { docType: 'CF', name: 'refunds', target: 'Customer Refund', tableOf: paymentsTable },
];

const filesOf = (documents: Applied<TypedEntry>[]): ExportFile[] =>
  IMPORTS.map(({ docType, name, target, tableOf }) => ({
    name,
    use: `Import as ${target}`,
    rows: tableOf(documents.filter(({ entry }) => DOC_TYPES[entry.type] === docType)),
  }));

const hasRows = ({ rows }: ExportFile): boolean => rows.length > 1;

export function sqlAccountFiles(batch: FullBatch): ExportFile[] {
  const { undone, own, added } = knockOffsOf(batch);
  const changing = ({ documents, byHand }: Changes, prefix: string, task: string): ExportFile[] => [
    ...filesOf(documents).map(({ name, use, rows }) => ({
      name: `${prefix}-${name}`,
      use: `${use}, with Auto Replace for Duplicate. These went before, and now pay something else`,
      rows,
    })),
    { name: `${prefix}-by-hand`, use: task, rows: settlementsTable(batch, byHand) },
  ];

  const steps = [
    {
      name: 'customers',
      use: 'Import as Customer, if any is new or has changed',
      rows: customersTable(batch.customers),
    },
    ...changing(undone, 'undone', 'Take these knock-offs off by hand'),
    ...filesOf(own),
    ...changing(added, 'later', 'Knock these off by hand, unless that is done already'),
  ];
  const lists = [
    {
      name: 'settlements',
      use: 'Which pays which',
      rows: settlementsTable(batch, batch.settlements),
    },
    {
      name: 'others',
      use: 'All but the invoices, debit notes and receipts',
      rows: othersTable(batch.entries),
    },
    {
      name: 'credited-goods',
      use: 'Credit notes move no stock, so adjust it for those of these that are on the shelf',
      rows: linesTable(batch.entries.filter(({ kind }) => kind === 'credit-note')),
    },
  ];
  return [
    ...steps.filter(hasRows).map((file, index) => ({
      ...file,
      name: `${String(index + 1).padStart(2, '0')}-${file.name}.csv`,
    })),
    ...lists.filter(hasRows).map(({ name, use, rows }) => ({
      name: `to-read/${name}.csv`,
      use: `Not to import. ${use}`,
      rows,
    })),
  ];
}
