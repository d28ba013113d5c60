import type { WantedLine } from './read-line';

export interface Option {
  code: string;
  uom: string;
  description: string;
  dimensions: string | null;
  price_sen: number;
  is_out_of_stock: boolean;
}

/** The database's answer for one line. */
export interface Matching {
  options: Option[];
  match: { code: string; uom: string; basis: 'named' | 'usual-size' | 'remembered' } | null;
}

export interface PreviewLine {
  wanted: WantedLine;
  options: Option[];
  /** What the line was matched to outright, and on what grounds. */
  matched?: Option;
  basis?: NonNullable<Matching['match']>['basis'];
  chosen?: Option;
  quantity: string;
}

export function previewOf(
  wanted: WantedLine,
  { options, match }: Matching = { options: [], match: null },
): PreviewLine {
  const matched = wanted.isDoubtful
    ? undefined
    : options.find(({ code, uom }) => code === match?.code && uom === match.uom);
  return {
    wanted,
    options,
    matched,
    basis: match?.basis,
    chosen: matched,
    quantity: String(wanted.quantity ?? ''),
  };
}

export function isReady(line: PreviewLine): line is PreviewLine & { chosen: Option } {
  return line.chosen !== undefined && !line.chosen.is_out_of_stock && line.quantity !== '';
}

export function itemOf({ chosen: { code, uom }, quantity }: PreviewLine & { chosen: Option }): {
  code: string;
  uom: string;
  quantity: number;
} {
  return { code, uom, quantity: Number(quantity) };
}

/** What each size comes to, once repeats are added up. */
export function totalsOf(lines: PreviewLine[]): Map<string, number> {
  const totals = new Map<string, number>();
  for (const { chosen, quantity } of lines.filter(isReady)) {
    totals.set(keyOf(chosen), (totals.get(keyOf(chosen)) ?? 0) + Number(quantity));
  }
  return totals;
}

export function keyOf({ code, uom }: Pick<Option, 'code' | 'uom'>): string {
  return `${code} ${uom}`;
}
