import { inWords } from './words.ts';

interface Entry {
  kind: string;
  method: string | null;
}

/** What a ledger entry is called. `sen` is positive when it raises what the customer owes. */
export function entryName({ kind, method }: Entry, sen: number): string {
  if (kind !== 'reversal') return inWords(kind === 'receipt' && method ? method : kind);
  if (sen < 0) return 'Refund reversed';
  return method ? 'Payment reversed' : 'Credit withdrawn';
}
