export type Kind = 'invoice' | 'receipt' | 'credit-note' | 'reversal' | 'refund';

export type ControlTotals = Partial<Record<Kind, { count: number; amount_sen: number }>>;

export interface ExportedLine {
  line_number: number;
  code: string | null;
  description: string;
  uom: string | null;
  irbm_classification: string;
  quantity: number;
  price_sen: number;
  line_total_sen: number;
  /** Null unless it was billed by weight, and missing from an earlier release's batches. */
  grams?: number | null;
  price_per_kg_sen?: number | null;
}

/** A ledger entry as its batch recorded it. */
export interface ExportedEntry {
  kind: Kind;
  document_number: string;
  date: string;
  amount_sen: number;
  method: string | null;
  reference: string | null;
  customer_code: string;
  customer_name: string | null;
  agent: string | null;
  /** A receipt's bank or cash account, or an invoice's account for its delivery fee. */
  ledger_code: string | null;
  /** Missing from a batch that an earlier release exported. */
  other_sales_ledger_code?: string | null;
  /** The invoice or receipt that a correction is about. */
  concerns: string | null;
  buyer: Record<
    'name' | 'address' | 'phone_number' | 'tin_number' | 'registration_number',
    string | null
  > | null;
  term: string | null;
  po_reference: string | null;
  /** A credit note's lines, such as `1 CTN 00120`. */
  credited_items: string | null;
  lines: ExportedLine[];
  applied: { invoice_number: string; amount_sen: number }[];
}
