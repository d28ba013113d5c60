import type { ViewRow } from '@/lib/rows';

export interface Proposal {
  kind: 'receipt' | 'recorded' | 'aside' | 'unknown';
  reasons: string[];
  invoices?: { order_number: number; invoice_number: string; amount_sen: number }[];
  entry_id?: number;
  note?: string;
}

export interface MatchedEntry {
  entry_id: number;
  kind: string;
  document_number: string;
  customer_id: string;
  business_name: string;
  amount_sen: number;
  is_posted: boolean;
}

export type BankLine = Omit<
  ViewRow<
    'bank_lines_view',
    'payer' | 'proposed_customer_id' | 'proposed_name' | 'note' | 'decided_by_email' | 'decided_at'
  >,
  'proposal' | 'entries'
> & { proposal: Proposal | null; entries: MatchedEntry[] };

/** One customer's share of a line, as it is being worked out. */
export interface Share {
  key: string;
  customer?: { id: string; name: string };
  /** As typed. The last share has none: it takes the rest. */
  amount: string;
  orders: number[];
  /** Receipts that were typed already, and so are not posted again. */
  receipts: number[];
  writesOff: boolean;
}

export const newShare = (customer?: Share['customer']): Share => ({
  key: crypto.randomUUID(),
  customer,
  amount: '',
  orders: [],
  receipts: [],
  writesOff: false,
});

export function proposedShare({
  proposal,
  proposed_customer_id: id,
  proposed_name,
}: BankLine): Share {
  return {
    ...newShare(id ? { id, name: proposed_name ?? '' } : undefined),
    orders: proposal?.invoices?.map(({ order_number }) => order_number) ?? [],
    receipts: proposal?.entry_id ? [proposal.entry_id] : [],
  };
}
