export interface Finding {
  line: number | null;
  code: string;
  description: string | null;
  uom: string | null;
  price_tag: string | null;
  old_sen: number | null;
  new_sen: number | null;
  note: string | null;
}

export interface FindingList {
  total: number;
  /** The first 200 at most. */
  rows: Finding[];
}

export type FindingKind =
  | 'rebased_sizes'
  | 'large_moves'
  | 'rounded_prices'
  | 'changed_prices'
  | 'new_prices'
  | 'changed_products'
  | 'changed_sizes'
  | 'new_products'
  | 'missing_products'
  | 'missing_prices';

/** A kind of which nothing was found is absent. */
export type Preview = Partial<Record<FindingKind | 'problems', FindingList>>;

export interface Outcome {
  new_products: number;
  changed_products: number;
  /** Absent when there were none. */
  changed_sizes?: number;
  new_prices: number;
  changed_prices: number;
  deactivated_products: number;
}
