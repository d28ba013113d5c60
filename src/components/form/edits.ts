import type { Json } from '@/lib/database.types';

export type Values = Record<string, Json>;

/** What a form sends: the fields that changed, and what each of them held when it was last read. */
export interface Edit {
  changes: Values;
  expected: Values;
}

export function editOf(changes: Values, saved: object | null | undefined): Edit {
  const row = (saved ?? {}) as Values;
  const read = Object.keys(changes).map((name) => [name, row[name] ?? null] as const);
  return { changes, expected: Object.fromEntries(read) };
}

/** A field that someone else has changed since the user began to change it. */
export interface Conflict {
  label: string;
  /** Both as they read on a page, and empty for no value. */
  theirs: string;
  mine: string;
  keepMine: () => void;
  takeTheirs: () => void;
}
