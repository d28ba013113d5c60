import { formatMoney } from '../../../lib/money.ts';
import {
  dayReadings,
  quoted,
  type FileContext,
  type FileSchema,
  type Problem,
} from '../../file-import/schema/index.ts';
import { fillBalances, follow } from './balances.ts';
import { COLUMNS, type BankRow, type BankValues } from './columns.ts';
import { settleDates } from './dates.ts';
import { mt940Rows } from './mt940.ts';
import { settleSides } from './sides.ts';

const MOST_LINES = 5000;

const BALANCE_WORDS = /\b(balance|bal|baki|[bc]\/[fd]|(brought|carried) forward)\b/i;
const SUMMARY =
  /^((grand |sub ?)?total|jumlah|(opening|beginning|closing|ending) balance|(balance|bal|baki) ([bc]\/[fd]|(brought|carried) forward))( (debits?|credits?|amount|deposits?|withdrawals?))?:?$/i;
// Such as "Total credit: 12 items". A payer's name can begin with "Total" too.
const FOOTER = /^total (debit|credit|deposit|withdrawal)s?\b/i;

const textsOf = (row: BankRow): string[] =>
  [row.text, row.payer, row.reference, row.details].flatMap(
    (text) => text?.replace(/[\s|]+/g, ' ').trim() || [],
  );

/** Keeps the movements and the stated balances, joins a text that runs over several rows, and notes the rest. */
function sift(
  rows: BankRow[],
  report: (problem: Problem) => void,
  { mapping, note }: FileContext,
): BankRow[] {
  const kept: BankRow[] = [];
  const hasTwoColumns = mapping.money_in != null || mapping.money_out != null;
  for (const row of rows) {
    const { line, date, balance } = row;
    const figures = hasTwoColumns ? [row.money_in, row.money_out] : [row.amount];
    const isMovement = figures.some((figure) => figure?.sen);
    const text = textsOf(row).join(' | ');
    const isDated = Object.values(dayReadings(date ?? '')).some(Boolean);
    const label = isDated ? text : [date, text].filter(Boolean).join(' ');
    const last = kept.at(-1);
    Object.assign(row, {
      text,
      balance_sen: balance && balance.sen * (balance.side === 'out' ? -1 : 1),
    });

    const isSummary = SUMMARY.test(label) || (!isDated && FOOTER.test(label));
    if (isMovement && !isSummary) kept.push(Object.assign(row, { amount_sen: 0 }));
    else if (!isMovement && balance && (BALANCE_WORDS.test(label) || !label)) kept.push(row);
    else if (
      !isMovement &&
      !date &&
      !balance &&
      last?.amount_sen !== undefined &&
      !/^\W*end of/i.test(text)
    ) {
      last.text = `${last.text} | ${text}`.slice(0, 1000);
    } else if (isDated && !isMovement && !figures.some(Boolean) && !BALANCE_WORDS.test(label)) {
      report({ line, message: 'The line has no amount.' });
    } else note({ line, message: `Skipped as no money moved: ${quoted(label)}.` });
  }
  return kept;
}

function reconcile(
  read: BankRow[],
  report: (problem: Problem) => void,
  given: FileContext,
): BankRow[] {
  const { mapping } = given;
  const line = read[0]?.line ?? 1;
  if ([mapping.money_in, mapping.money_out, mapping.amount].every((place) => place == null)) {
    report({
      line,
      message: 'No column was found for the amounts. Head them Money in and Money out, or Amount.',
    });
    return [];
  }
  const file = { ...given };
  const fault = (problem: Problem): void => {
    file.hasFaults = true;
    report(problem);
  };
  const all = sift(read, fault, file);
  const rows = all.filter((row) => row.amount_sen !== undefined);
  if (rows.length > MOST_LINES) {
    report({
      line,
      message: `The statement has more than ${MOST_LINES.toLocaleString('en')} lines. Download fewer days at a time.`,
    });
    return [];
  }
  if (!rows.length && !file.hasFaults)
    report({ line, message: 'No money moved in this statement.' });
  if (!rows.length || !settleDates(rows, report, file) || !settleSides(all, rows, report, file))
    return [];
  if (file.hasFaults) return rows;

  const { order, breaks } = follow(all);
  for (const { row, expectedSen } of breaks) {
    report({
      line: row.line,
      message: `The balance is ${formatMoney(row.balance_sen)}, but the lines lead to ${formatMoney(expectedSen)}. A line is missing, repeated or changed. If the file is a selection on purpose, leave its Balance column out.`,
    });
  }
  if (!breaks.length) fillBalances(order);
  return rows;
}

/** Rows stay in the file's order. */
export const bank: FileSchema<BankValues> = {
  kind: 'bank',
  columns: COLUMNS,
  reconcile,
  convert: mt940Rows,
};
