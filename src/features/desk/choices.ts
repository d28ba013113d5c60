// The short lists of the desk, which are narrowed here and not by the database.
import { formatDay, parseDate } from '@/lib/dates';
import type { Named } from './draft';

/** Those in which each typed word starts a word. */
export function narrowed(options: Named[], text: string): Named[] {
  const wordsOf = (words: string): string[] => words.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
  const isIn = (words: string): boolean =>
    wordsOf(text).every((typed) => wordsOf(words).some((word) => word.startsWith(typed)));
  const byName = options.filter(({ name }) => isIn(name));
  return byName.length
    ? byName
    : options.filter(({ name, detail }) => isIn(`${name} ${detail ?? ''}`));
}

const USUAL: Named = { id: '', name: 'The usual day', detail: 'By the cut-off and lead time' };

const daysAfter = (day: string, count: number): string =>
  new Date(Date.parse(day) + count * 86_400_000).toISOString().slice(0, 10);

/** For words such as "today" or "fri", and for a date. One with no year is the next to come. */
export function daysLike(text: string, today: string): Named[] {
  const year = Number(today.slice(0, 4));
  const date =
    parseDate(text) ??
    [year, year + 1].map((each) => parseDate(`${text}/${each}`)).find((day) => day && day >= today);
  if (date) return [{ id: date, name: formatDay(date) }];
  if (/\d\D/.test(text)) return [];
  const week = Array.from({ length: 8 }, (_, count): Named => {
    const id = daysAfter(today, count);
    return { id, name: (['Today, ', 'Tomorrow, '][count] ?? '') + formatDay(id) };
  });
  if (!text.trim()) return [USUAL, ...week];
  // A bare number is a day of the month, and not the start of a month or a year.
  return /^\s*\d+$/.test(text)
    ? week.filter(({ id }) => Number(id.slice(8)) === Number(text))
    : narrowed(week, text);
}
