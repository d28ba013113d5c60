import type { Basis, Option, ReadLine, WantedLine } from '@reading/types';
import { parseWeight, plainWeight } from '../../../lib/weights.ts';

/** The database's answer for one row of a file. */
export interface Matching {
  options: Option[];
  match: { code: string; uom: string; basis: Basis } | null;
}

export interface PreviewLine {
  wanted: WantedLine;
  options: Option[];
  /** What the line was matched to outright, and on what grounds. */
  matched?: Option;
  basis?: Basis;
  chosen?: Option;
  /** As typed: kilograms when the chosen size is loose. */
  quantity: string;
}

/** What the database is asked about a row of a file. */
export function questionOf({ query, uom, grams, pieces }: WantedLine): {
  query: string;
  uom?: string;
  by?: string;
} {
  if (grams) return { query, uom, by: 'weight' };
  return { query, uom, by: pieces ? 'piece' : undefined };
}

/** Whether the line gives a weight or a count of pieces, and this size is ordered that way. */
export const isAsAsked = ({ grams, pieces }: WantedLine, size?: Option): boolean =>
  Boolean((grams && size?.is_loose) || (pieces && size?.is_piece));

/** A weight is never taken for a count, nor a count for a weight. */
export function amountWanted(
  { quantity, grams, pieces }: WantedLine,
  size?: Partial<Pick<Option, 'is_loose' | 'is_piece'>>,
): string {
  if (size?.is_loose) return grams ? plainWeight(grams) : '';
  return String((size?.is_piece ? pieces : undefined) ?? quantity ?? '');
}

export function previewOf(
  wanted: WantedLine,
  { options, match }: Matching = { options: [], match: null },
): PreviewLine {
  const found = options.find(({ code, uom }) => code === match?.code && uom === match.uom);
  const matched = wanted.isDoubtful && !isAsAsked(wanted, found) ? undefined : found;
  return {
    wanted,
    options,
    matched,
    basis: match?.basis,
    chosen: matched,
    quantity: amountWanted(wanted, matched),
  };
}

export function previewOfRead({ wanted, options, basis }: ReadLine): PreviewLine {
  const matched = basis ? options[0] : undefined;
  const quantity = amountWanted(wanted, matched);
  return { wanted, options, matched, basis: basis ?? undefined, chosen: matched, quantity };
}

/** The line with another size chosen. What was typed stays, unless it is in the wrong unit now. */
export function withChoice(line: PreviewLine, chosen: Option | undefined): PreviewLine {
  const wasTyped = line.quantity !== amountWanted(line.wanted, line.chosen);
  const isKept = wasTyped && !line.chosen?.is_loose === !chosen?.is_loose;
  return { ...line, chosen, quantity: isKept ? line.quantity : amountWanted(line.wanted, chosen) };
}

/** In grams for a loose size, and 0 when there is none. */
export function unitsOf({ chosen, quantity }: PreviewLine): number {
  return chosen?.is_loose ? (parseWeight(quantity) ?? 0) : Number(quantity);
}

export function isReady(line: PreviewLine): line is PreviewLine & { chosen: Option } {
  return line.chosen !== undefined && !line.chosen.is_out_of_stock && unitsOf(line) > 0;
}

export function itemOf(line: PreviewLine & { chosen: Option }): {
  code: string;
  uom: string;
  quantity?: number;
  grams?: number;
} {
  const { code, uom, is_loose } = line.chosen;
  return { code, uom, [is_loose ? 'grams' : 'quantity']: unitsOf(line) };
}

/** What each size comes to, once repeats are added up. */
export function totalsOf(lines: PreviewLine[]): Map<string, number> {
  const totals = new Map<string, number>();
  for (const line of lines.filter(isReady)) {
    totals.set(keyOf(line.chosen), (totals.get(keyOf(line.chosen)) ?? 0) + unitsOf(line));
  }
  return totals;
}

export function keyOf({ code, uom }: Pick<Option, 'code' | 'uom'>): string {
  return `${code} ${uom}`;
}
