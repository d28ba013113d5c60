import { formatDay } from '@/lib/dates';
import type { Quote } from './queries';

const CREDIT: Record<string, string> = {
  cash_terms: 'This customer is on cash terms.',
  past_due: 'This customer has an invoice past due.',
  credit_limit: 'This order takes the customer over its credit limit.',
};

const aboutCredit = (code: string): string => CREDIT[code] ?? 'This customer has no credit.';

/** What needs a decision that only the desk offers. */
export const obstaclesIn = (quote: Quote): string[] => [
  ...quote.similar.map(({ label, has_same_po }) =>
    has_same_po ? `#${label} has the same PO number.` : `#${label} already goes there that day.`,
  ),
  ...quote.cautions,
  ...(quote.is_short_refused ? quote.stock_notes : []),
  ...(quote.size_refusal ? [quote.size_refusal.message] : []),
  ...quote.verdict.refusals.map(aboutCredit),
];

/** What the clerk should know, and may confirm in spite of. */
export const remarksOn = (quote: Quote, usualDay: string): string[] => [
  ...(quote.delivery_date < usualDay
    ? [`They ask for it sooner than the usual day, ${formatDay(usualDay)}.`]
    : []),
  ...(quote.is_short_refused ? [] : quote.stock_notes),
  ...quote.verdict.warnings.map(aboutCredit),
];
