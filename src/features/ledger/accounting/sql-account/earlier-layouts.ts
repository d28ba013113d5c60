// The three files of a batch that an earlier release made. They must come out as they did then.
import type { ExportedEntry } from '../batch.ts';
import { othersTable } from './others.ts';
import { paymentsTable } from './payments.ts';
import { salesTable } from './sales.ts';

export const EARLIER_LAYOUTS = {
  invoices: (entries) => salesTable(entries.filter(({ kind }) => kind === 'invoice')),
  receipts: (entries) =>
    paymentsTable(
      entries
        .filter(({ kind }) => kind === 'receipt')
        .map((entry) => ({
          entry,
          knockOffs: entry.applied.map(({ invoice_number: number, amount_sen }) => ({
            docType: 'IV',
            number,
            amount_sen,
          })),
        })),
    ),
  others: othersTable,
} satisfies Record<string, (entries: ExportedEntry[]) => string[][]>;
