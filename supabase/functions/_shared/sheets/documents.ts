import { creditNoteSheet, type PrintedCreditNote } from './credit-note-sheet.ts';
import { invoiceSheet, type PrintedInvoice } from './invoice-sheet.ts';
import { proofSheet, type Proof } from './proof-sheet.ts';
import type { Sheet } from './sheet.ts';
import { statementSheet, type PrintedStatement } from './statement-sheet.ts';

/** A document as the database gives it. */
export interface PrintedDocument {
  kind: 'invoice' | 'credit-note' | 'statement' | 'proofs';
  content: unknown;
}

export function sheetOf({ kind, content }: PrintedDocument): Sheet {
  switch (kind) {
    case 'invoice':
      return invoiceSheet(content as PrintedInvoice);
    case 'credit-note':
      return creditNoteSheet(content as PrintedCreditNote);
    case 'proofs':
      return proofSheet(content as Proof[]);
    case 'statement':
      return statementSheet(content as PrintedStatement);
  }
}
