import { inWords } from './words.ts';

interface Entry {
  kind: string;
  method: string | null;
  document_number: string;
  is_imported?: boolean;
}

/** What lowers a debt with no money moving, by the fixed prefix of its number. */
const ADJUSTMENTS: Record<string, string> = {
  'WO-': 'write-off',
  'RB-': 'rebate',
  'CT-': 'contra',
};

export const isAdjustment = (kind: string): boolean => Object.values(ADJUSTMENTS).includes(kind);

/** What a ledger entry is called. `sen` is positive when it raises what the customer owes. */
export function entryName(entry: Entry, sen: number): string {
  const { kind, method, document_number, is_imported } = entry;
  if (kind === 'write-off') return 'Write-off';
  if (kind !== 'reversal') return inWords(kind === 'receipt' && method ? method : kind);
  if (sen < 0) return 'Refund reversed';
  if (method) return 'Payment reversed';
  const undone = is_imported ? undefined : ADJUSTMENTS[document_number.slice(0, 3)];
  return undone ? `${entryName({ ...entry, kind: undone }, -sen)} reversed` : 'Credit withdrawn';
}
