import { entryName } from '../../../../src/lib/entry-names.ts';
import type { ViewRow } from '../../../../src/lib/rows.ts';

export interface InvoiceLink {
  number: number;
  invoice_number: string;
}

export type Entry = Omit<
  ViewRow<
    'statement_of_accounts_by_month_view',
    | 'invoice_number'
    | 'number'
    | 'method'
    | 'reference'
    | 'due_date'
    | 'payment_status'
    | 'open_sen'
  >,
  'applied_to'
> & { applied_to: InvoiceLink[] };

export interface OpenInvoice extends InvoiceLink {
  invoice_date: string;
  due_date: string;
  total_sen: number;
  open_sen: number;
  /** It is not among this month's entries. */
  is_from_earlier: boolean;
}

/** One outlet's share of a statement. */
export interface Outlet {
  /** Null for what belongs to none: pick-ups, earlier books and credit not yet used. */
  name: string | null;
  opening_sen: number;
  invoiced_sen: number;
  closing_sen: number;
  orders: number[];
}

export const outletName = ({ name }: Outlet): string => name ?? 'No outlet';

const TOTAL_LABELS = {
  invoices_sen: 'Plus invoices',
  receipts_reversed_sen: 'Plus payments reversed',
  refunds_sen: 'Plus refunds',
  credits_withdrawn_sen: 'Plus credits withdrawn',
  adjustments_reversed_sen: 'Plus adjustments reversed',
  rounded_up_sen: 'Plus cash rounded up',
  receipts_sen: 'Less total received',
  credit_notes_sen: 'Less credit notes',
  rebates_sen: 'Less rebates',
  contra_sen: 'Less contra',
  write_offs_sen: 'Less written off',
  rounded_down_sen: 'Less cash rounded down',
  refunds_reversed_sen: 'Less refunds reversed',
};

export const AGEING_LABELS = {
  not_yet_due_sen: 'Not yet due',
  days_1_30_sen: '1–30 days late',
  days_31_60_sen: '31–60 days late',
  days_61_90_sen: '61–90 days late',
  over_90_days_sen: 'Over 90 days late',
};

/** What get_statement returns. A negative balance is in the customer's favour. */
export interface Statement {
  year: number;
  month: number;
  as_at: string;
  is_provisional: boolean;
  opening_balance_sen: number;
  totals: Record<keyof typeof TOTAL_LABELS, number>;
  closing_balance_sen: number;
  ageing: Record<keyof typeof AGEING_LABELS | 'unapplied_credit_sen', number>;
  entries: Entry[];
  open_invoices: OpenInvoice[];
  /** Null unless the customer's statements are split. */
  outlets?: Outlet[] | null;
}

export function ageingOf({ ageing }: Statement): [label: string, sen: number][] {
  const buckets = Object.entries(AGEING_LABELS).map(([key, label]): [string, number] => [
    label,
    ageing[key as keyof typeof AGEING_LABELS],
  ]);
  return ageing.unapplied_credit_sen
    ? [...buckets, ['Less credit not yet used', -ageing.unapplied_credit_sen]]
    : buckets;
}

/** The lines between the opening and the closing balance. The rarer kinds show only when they occur. */
export function totalsOf({ totals }: Statement): [label: string, sen: number][] {
  return (Object.keys(TOTAL_LABELS) as (keyof typeof TOTAL_LABELS)[])
    .filter((key) => totals[key] > 0 || key === 'invoices_sen' || key === 'receipts_sen')
    .map((key) => [TOTAL_LABELS[key], totals[key]]);
}

export const typeOf = (entry: Entry): string => entryName(entry, entry.sum_sen);

/**
 * What a credit is for. A credit note is for the invoice printed on it, although what that invoice
 * did not need is used for others.
 */
export function purposeOf(entry: Entry): { invoices: InvoiceLink[]; usedFor: InvoiceLink[] } {
  const { number, invoice_number, applied_to } = entry;
  if (entry.kind !== 'credit-note' || number === null || invoice_number === null) {
    return { invoices: applied_to, usedFor: [] };
  }
  return {
    invoices: [{ number, invoice_number }],
    usedFor: applied_to.filter((other) => other.number !== number),
  };
}
