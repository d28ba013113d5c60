// SQL Account keeps which pays which on one of the two documents, as its knock-offs, and an import
// changes them only by replacing that document.
import { plainMoney } from '../../../../lib/money.ts';
import type {
  ExportedEntry,
  FullBatch,
  Pairing,
  SettledDocument,
  Settlement,
  TypedEntry,
} from '../batch.ts';
import type { Row } from './table.ts';

/** Invoice, debit note, credit note, payment and refund. */
export type DocType = 'IV' | 'DN' | 'CN' | 'PM' | 'CF';

/** It has no reversals, so each goes as the opposite kind of document. */
export const DOC_TYPES: Record<SettledDocument['type'], DocType> = {
  invoice: 'IV',
  'debit-note': 'DN',
  'write-off-reversal': 'DN',
  'rebate-reversal': 'DN',
  'contra-reversal': 'DN',
  'rounding-up': 'DN',
  'rounding-down': 'CN',
  'credit-note': 'CN',
  'write-off': 'CN',
  rebate: 'CN',
  contra: 'CN',
  withdrawal: 'CN',
  receipt: 'PM',
  'refund-reversal': 'PM',
  refund: 'CF',
  'receipt-reversal': 'CF',
};

interface KnockOff {
  docType: DocType;
  number: string;
  amount_sen: number;
}

export interface Applied<Entry = ExportedEntry> {
  entry: Entry;
  knockOffs: KnockOff[];
}

export const knockOffCells = ({ docType, number, amount_sen }: KnockOff): Row => ({
  DOCTYPE: docType,
  KODOCNO: number,
  KOAMT: plainMoney(amount_sen),
});

export const unappliedSen = ({ entry, knockOffs }: Applied): number =>
  knockOffs.reduce((left, { amount_sen }) => left - amount_sen, entry.amount_sen);

/** A refund holds the credits that it pays out. Otherwise the credit holds what it pays. */
const sidesOf = ({ credit, debit }: Pairing): Record<'holder' | 'target', SettledDocument> =>
  DOC_TYPES[debit.type] === 'CF'
    ? { holder: debit, target: credit }
    : { holder: credit, target: debit };

function applying(entry: TypedEntry, pairings: Pairing[]): Applied<TypedEntry> {
  const byTarget = new Map<number, KnockOff>();
  for (const pairing of pairings) {
    const { holder, target } = sidesOf(pairing);
    if (holder.id !== entry.id) continue;
    const amount_sen = (byTarget.get(target.id)?.amount_sen ?? 0) + pairing.amount_sen;
    byTarget.set(target.id, { docType: DOC_TYPES[target.type], number: target.number, amount_sen });
  }
  return { entry, knockOffs: [...byTarget.values()].filter(({ amount_sen }) => amount_sen > 0) };
}

/** Earlier documents to import again, and the changes to those that cannot be. */
export interface Changes {
  documents: Applied<TypedEntry>[];
  byHand: Settlement[];
}

/**
 * What is undone goes before the batch's own documents, and what is added after them, so that at no
 * step is a document knocked off for more than its amount.
 */
export function knockOffsOf(batch: FullBatch): {
  undone: Changes;
  own: Applied<TypedEntry>[];
  added: Changes;
} {
  const held = new Map<number, Settlement[]>(
    [...batch.entries, ...batch.earlier_entries].map(({ id }) => [id, []]),
  );
  const unheld: Settlement[] = [];
  for (const settlement of batch.settlements) {
    (held.get(sidesOf(settlement).holder.id) ?? unheld).push(settlement);
  }
  const heldBy = ({ id }: TypedEntry): Settlement[] => held.get(id) ?? [];
  const isUndoing = ({ amount_sen }: Settlement): boolean => amount_sen < 0;
  const isAdding = ({ amount_sen }: Settlement): boolean => amount_sen > 0;

  return {
    undone: {
      documents: batch.earlier_entries
        .filter((entry) => heldBy(entry).some(isUndoing))
        .map((entry) => applying(entry, [...entry.settled, ...heldBy(entry).filter(isUndoing)])),
      byHand: unheld.filter(isUndoing),
    },
    own: batch.entries.map((entry) => applying(entry, heldBy(entry))),
    added: {
      documents: batch.earlier_entries
        .filter((entry) => heldBy(entry).some(isAdding))
        .map((entry) => applying(entry, [...entry.settled, ...heldBy(entry)])),
      byHand: unheld.filter(isAdding),
    },
  };
}
