import type { Cell } from './types.ts';

// eslint-disable-next-line no-control-regex -- exports leave these behind, and nobody can see them
const INVISIBLE = /\x1b\[[\d;]*m|[\0-\x08\x0b-\x1f\x7f\u00ad\u200b\u200e\u200f\u2060\ufeff]/g;
const PLAIN = /^[ -~]*$/;

/** What a cell shows, trimmed and without invisible characters. */
export function textOf(cell: Cell | undefined): string {
  const text = typeof cell === 'object' ? cell.shown : (cell ?? '');
  if (PLAIN.test(text)) return text.trim();
  return text
    .replace(INVISIBLE, '')
    .replace(/[\u00a0\u202f]/g, ' ')
    .toWellFormed()
    .normalize()
    .trim();
}

export function isBlank(cell: Cell | undefined): boolean {
  return textOf(cell) === '';
}

/** A value for a message, cut short if it is long. */
export function quoted(text: string): string {
  return `"${text.length > 60 ? `${text.slice(0, 60).toWellFormed()}…` : text}"`;
}
