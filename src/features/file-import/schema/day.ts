import { parseDate } from '../../../lib/dates.ts';
import { CellError } from './errors.ts';
import { textOf } from './text.ts';
import type { CellReader } from './types.ts';

// How each month's name starts, in English and Malay.
const MONTHS = 'jan feb mar|mac apr may|mei jun jul aug|ogo sep oct|okt nov dec|dis'
  .split(' ')
  .map((starts) => new RegExp(`^(${starts})`, 'i'));

const TIME = /[ T,]+\d\d?:\d\d(:\d\d(\.\d+)?)? ?([ap]m)?(Z|[+-]08:?00)?$/i;

function monthNumber(name: string): string {
  return String(MONTHS.findIndex((month) => month.test(name)) + 1);
}

/** Any spelling of a date as day, month and four-digit year. */
function dayFirst(text: string): string {
  return text
    .replace(TIME, '')
    .replace(/^'|(?<=\d)(st|nd|rd|th|hb)\b/gi, '')
    .replace(/^(20\d\d)(0[1-9]|1[0-2])(\d\d)$/, '$3/$2/$1')
    .replace(/^(\d{4})[./-](\d\d?)[./-](\d\d?)$/, '$3/$2/$1')
    .replace(/^([a-z]{3,9})\.? (\d\d?),? /i, '$2 $1 ')
    .replace(/[ ./-]*([a-z]{3,9})[ .,/-]*/i, (_all, name: string) => `/${monthNumber(name)}/`)
    .replace(/^(\d\d?[./-]\d\d?[./-])(\d\d)$/, '$120$2');
}

const swapped = (text: string): string => text.replace(/^(\d\d?)([./-])(\d\d?)/, '$3$2$1');

/** A date as it reads with the day first and with the month first, where it can. */
export function dayReadings(written: string): { dayFirst?: string; monthFirst?: string } {
  const plain = written.normalize('NFKC');
  const text = dayFirst(plain);
  const isInFigures = /^'?\d\d?[./-]\d\d?[./-]/.test(plain);
  return {
    dayFirst: parseDate(text) || undefined,
    monthFirst: parseDate(isInFigures ? swapped(text) : text) || undefined,
  };
}

/** A date as `2026-11-03`. Where figures could be read either way, the day comes first. */
export const day: CellReader<string> = (cell) => {
  const text = dayFirst(textOf(cell).normalize('NFKC'));
  const date = parseDate(text);
  if (date) return date;
  if (parseDate(swapped(text))) {
    throw new CellError('has the month first. Save the file with every date as day/month/year.');
  }
  throw new CellError(
    /^\d{5}(\.\d+)?$/.test(text)
      ? "is a spreadsheet's number for a day. Format the column as dates and save the file again."
      : 'is not a date. Write it as day/month/year.',
  );
};
