import mt940 from 'mt940js';
import { FileError, type GridRow } from '../../file-import/schema/index.ts';

const HEADINGS = [
  'Transaction date',
  'Description',
  'Reference',
  'Money in',
  'Money out',
  'Balance',
  'Our account number',
];
const DETAILS_WIDTH = 65;

function parse(text: string): ReturnType<InstanceType<typeof mt940.Parser>['parse']> {
  try {
    return new mt940.Parser({ no86Structure: true }).parse(text);
  } catch (error) {
    const { message } = error as Error;
    throw new FileError(
      message.startsWith('Sum of lines')
        ? 'The lines of this MT940 file do not add up to its closing balance. Download it again.'
        : `This MT940 file is damaged or cut short. Download it again. (${message.slice(0, 100)})`,
    );
  }
}

/** A line that is full was broken in the middle of a word. */
const unwrapped = (details: string): string =>
  details
    .split('\n')
    .map((line) => (line.length === DETAILS_WIDTH ? line : `${line} `))
    .join('');

/** The day that it was booked. That has no year of its own, and may lie across New Year from the value date. */
function bookedOn(date: Date, entryDate: Date | ''): string {
  const day = new Date(entryDate || date);
  const monthsApart = day.getUTCMonth() - date.getUTCMonth();
  if (Math.abs(monthsApart) > 6) day.setUTCFullYear(day.getUTCFullYear() - Math.sign(monthsApart));
  return day.toISOString().slice(0, 10);
}

export function mt940Rows(text: string): GridRow[] | undefined {
  const start = text.search(/^:20:/m);
  if (start < 0 || !/^:60[FM]:/m.test(text)) return undefined;
  const statements = parse(text.slice(start).replace(/^(-\}|\{\d:).*$/gm, ''));
  if (new Set(statements.map((statement) => statement.accountIdentification)).size > 1) {
    throw new FileError('This file holds several accounts. Download each on its own.');
  }
  const foreign = statements.find(({ currency }) => currency !== 'MYR');
  if (foreign)
    throw new FileError(
      `This statement is in ${foreign.currency}, and only ringgit can be matched.`,
    );

  const linesOf = (tag: RegExp): number[] =>
    text.split('\n').flatMap((line, index) => (tag.test(line) ? [index + 1] : []));
  const [openings, movements] = [linesOf(/^:60[FM]:/).reverse(), linesOf(/^:61:/).reverse()];
  const rows = statements.flatMap(({ accountIdentification, openingBalance, transactions }) => [
    {
      line: openings.pop() ?? 1,
      cells: ['', 'Opening balance', '', '', '', openingBalance.toFixed(2), ''],
    },
    ...transactions.map(({ date, entryDate, amount, details, reference, extraDetails }) => ({
      line: movements.pop() ?? 1,
      cells: [
        bookedOn(date, entryDate),
        unwrapped(details),
        `${reference.replace(/^NONREF$/, '')} ${extraDetails}`,
        Math.max(amount, 0).toFixed(2),
        Math.max(-amount, 0).toFixed(2),
        '',
        accountIdentification,
      ],
    })),
  ]);
  return [{ line: 1, cells: HEADINGS }, ...rows];
}
