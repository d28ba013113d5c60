import type { DocumentType } from './batch.ts';

interface Facts {
  name: string;
  plural: string;
  /** 1 raises what the customer owes. */
  sign: 1 | -1;
}

/** In the order of the cover sheet. */
export const DOCUMENT_TYPES: Record<DocumentType, Facts> = {
  invoice: { name: 'Invoice', plural: 'Invoices', sign: 1 },
  'debit-note': { name: 'Debit note', plural: 'Debit notes', sign: 1 },
  'credit-note': { name: 'Credit note', plural: 'Credit notes', sign: -1 },
  receipt: { name: 'Payment', plural: 'Receipts', sign: -1 },
  'receipt-reversal': { name: 'Payment reversed', plural: 'Receipts reversed', sign: 1 },
  refund: { name: 'Refund', plural: 'Refunds', sign: 1 },
  'refund-reversal': { name: 'Refund reversed', plural: 'Refunds reversed', sign: -1 },
  'write-off': { name: 'Write-off', plural: 'Write-offs', sign: -1 },
  'write-off-reversal': { name: 'Write-off reversed', plural: 'Write-offs reversed', sign: 1 },
  rebate: { name: 'Rebate', plural: 'Rebates', sign: -1 },
  'rebate-reversal': { name: 'Rebate reversed', plural: 'Rebates reversed', sign: 1 },
  contra: { name: 'Contra', plural: 'Contras', sign: -1 },
  'contra-reversal': { name: 'Contra reversed', plural: 'Contras reversed', sign: 1 },
  'rounding-up': { name: 'Rounding', plural: 'Cash rounded up', sign: 1 },
  'rounding-down': { name: 'Rounding', plural: 'Cash rounded down', sign: -1 },
};
