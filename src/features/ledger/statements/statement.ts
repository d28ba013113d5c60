import type { ViewRow } from '@/lib/rows';
import { inWords } from '@/lib/words';

export interface InvoiceLink {
  number: number;
  invoice_number: string;
}

export type Entry = Omit<
  ViewRow<
    'statement_of_accounts_by_month_view',
    'invoice_number' | 'number' | 'method' | 'reference' | 'due_date' | 'payment_status'
  >,
  'applied_to'
> & { applied_to: InvoiceLink[] };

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
  total_due_sen: number;
  total_received_sen: number;
  closing_balance_sen: number;
  ageing: Record<keyof typeof AGEING_LABELS | 'unapplied_credit_sen', number>;
  entries: Entry[];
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

export function typeOf({ kind, method }: Pick<Entry, 'kind' | 'method'>): string {
  return kind === 'receipt' && method ? inWords(method) : inWords(kind);
}
