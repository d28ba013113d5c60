import {
  dayReadings,
  quoted,
  type FileContext,
  type Problem,
} from '../../file-import/schema/index.ts';
import type { BankRow } from './columns.ts';

type Order = 'dayFirst' | 'monthFirst';

function faultOf(written: string, isOtherWayRound: boolean): string {
  if (!written) return 'Date is empty.';
  const why = isOtherWayRound
    ? 'has its day and month the other way round from the rest.'
    : /^\d\d?[./-]\d\d?$/.test(written)
      ? 'has no year. Write it as day/month/year.'
      : /^\d{5}(\.\d+)?$/.test(written)
        ? "is a spreadsheet's number for a day. Format the column as dates and save the file again."
        : 'is not a date. Write it as day/month/year.';
  return `Date ${quoted(written)} ${why}`;
}

/** Turns the dates into ISO, reading all of them the one way. False when that cannot be done yet. */
export function settleDates(
  rows: BankRow[],
  report: (problem: Problem) => void,
  { ask }: FileContext,
): boolean {
  const dates = rows.map((row) => ({ row, ...dayReadings(row.date ?? '') }));
  const readable = (order: Order): number => dates.filter((date) => date[order]).length;
  const lead = readable('dayFirst') - readable('monthFirst');
  const twofold = dates.find(
    ({ dayFirst, monthFirst }) => dayFirst && monthFirst && dayFirst !== monthFirst,
  );
  const named = (day?: string): string =>
    new Date(`${day}T00:00Z`).toLocaleDateString('en-GB', { dateStyle: 'long', timeZone: 'UTC' });

  let order: Order | undefined = lead < 0 ? 'monthFirst' : 'dayFirst';
  if (lead === 0 && twofold) {
    order = ask({
      id: 'dates',
      line: twofold.row.line,
      text: `No date in the file shows whether the day or the month comes first. Which day is ${quoted(twofold.row.date)}?`,
      options: [
        { value: 'dayFirst', label: named(twofold.dayFirst) },
        { value: 'monthFirst', label: named(twofold.monthFirst) },
      ],
    }) as Order | undefined;
  }
  if (!order) return false;

  for (const date of dates) {
    const { row, [order]: day } = date;
    if (day) row.date = day;
    else
      report({
        line: row.line,
        message: faultOf(row.date, Boolean(date.dayFirst ?? date.monthFirst)),
      });
  }
  return readable(order) === rows.length;
}
