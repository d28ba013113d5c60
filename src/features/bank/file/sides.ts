// Which lines are money in. Banks say so by column, by sign, by a code, or only through the balance.
import { formatMoney } from '../../../lib/money.ts';
import { quoted, type FileContext, type Problem } from '../../file-import/schema/index.ts';
import { follow, hasBalances, ordersOf } from './balances.ts';
import type { BankRow, Side } from './columns.ts';

const IN_OR_OUT = [
  { value: 'in', label: 'Money in' },
  { value: 'out', label: 'Money out' },
];

const signOf = (side: string): number => (side === 'in' ? 1 : -1);
const sizeOf = (row: BankRow): number => row.amount?.sen ?? 0;

function sideOfWord(word: string | null): Side | undefined {
  if (/^(c|cr|credit|kredit|deposit|in|masuk|\+)\.?$/i.test(word ?? '')) return 'in';
  return /^(d|dr|db|debit|withdrawal|out|keluar|-)\.?$/i.test(word ?? '') ? 'out' : undefined;
}

/** Some banks give every debit a minus. Where only a few have one, those may be debits that were taken back. */
function sideOfMinusDebits(rows: BankRow[], { ask }: FileContext): string | undefined {
  const debits = rows.filter((row) => row.money_out?.sen);
  const signed = debits.find((row) => row.money_out?.side === 'out');
  if (!signed || debits.every((row) => row.money_out?.side)) return 'out';
  return ask({
    id: 'minus',
    line: signed.line,
    text: `Only some debits have a sign, such as the one on line ${signed.line}. Are those money in or out?`,
    options: IN_OR_OUT,
  });
}

function byColumns(
  rows: BankRow[],
  report: (problem: Problem) => void,
  file: FileContext,
): boolean {
  const signedSide = sideOfMinusDebits(rows, file);
  if (!signedSide) return false;
  const both = rows.filter((row) => row.money_in?.sen && row.money_out?.sen);
  for (const { line } of both)
    report({ line, message: 'The line has both money in and money out.' });
  for (const row of rows) {
    const { money_in, money_out } = row;
    row.amount_sen = money_in?.sen
      ? money_in.sen * signOf(money_in.side ?? 'in')
      : (money_out?.sen ?? 0) * signOf(money_out?.side === 'out' ? signedSide : 'out');
  }
  return both.length === 0;
}

/** Each step of the balance shows a side, but for the first line's when no balance comes before it. */
function byBalances(all: BankRow[], rows: BankRow[], { ask }: FileContext): boolean {
  const steps = (order: BankRow[]): number[] =>
    order.map((row, at) => (row.balance_sen ?? NaN) - (order[at - 1]?.balance_sen ?? NaN));
  const misfits = (order: BankRow[]): number =>
    steps(order).filter((step, at) => Math.abs(step) !== sizeOf(order[at]!)).length;
  const order = ordersOf(all).reduce((best, next) =>
    next.length >= best.length && misfits(next) < misfits(best) ? next : best,
  );
  steps(order).forEach((step, at) => {
    const row = order[at]!;
    if (rows.includes(row)) row.amount_sen = sizeOf(row) * (step < 0 ? -1 : 1);
  });
  const [first] = order;
  if (!first || !rows.includes(first)) return true;
  const side = ask({
    id: 'first',
    line: first.line,
    text: `The balances show the side of every line but the oldest. Is the ${formatMoney(sizeOf(first))} on line ${first.line} money in or out?`,
    options: IN_OR_OUT,
    isForThisFile: true,
  });
  if (side) first.amount_sen = sizeOf(first) * signOf(side);
  return Boolean(side);
}

function byOneColumn(all: BankRow[], rows: BankRow[], file: FileContext): boolean {
  const stated = (row: BankRow): Side | undefined => sideOfWord(row.direction) ?? row.amount?.side;
  const sides = new Set(rows.map(stated));
  const take = (sideOf: (row: BankRow) => string): true => {
    for (const row of rows) row.amount_sen = sizeOf(row) * signOf(sideOf(row));
    return true;
  };
  // Where only one side is marked, the other is bare.
  if (!sides.has(undefined) || sides.size === 2)
    return take((row) => stated(row) ?? (sides.has('in') ? 'out' : 'in'));

  take(() => 'in');
  const codes = [...new Set(rows.map((row) => row.direction ?? ''))];
  const isCoded = codes.length <= 2 && !codes.includes('');
  if (isCoded && hasBalances(all)) {
    const fits = [...codes, ''].filter(
      (code) =>
        take((row) => (row.direction === code ? 'in' : 'out')) && !follow(all).breaks.length,
    );
    if (fits.length === 1) return take((row) => (row.direction === fits[0] ? 'in' : 'out'));
  }
  if (isCoded) {
    const answers = codes.map((code) =>
      file.ask({
        id: `code ${code}`,
        line: rows.find((row) => row.direction === code)!.line,
        text: `Does ${quoted(code)} mean money in or out?`,
        options: IN_OR_OUT,
      }),
    );
    return answers.every(Boolean) && take((row) => answers[codes.indexOf(row.direction ?? '')]!);
  }
  if (hasBalances(all) && rows.every((row) => row.balance_sen != null))
    return byBalances(all, rows, file);

  const side = file.ask({
    id: 'bare',
    line: rows.find((row) => !stated(row))!.line,
    text: 'Nothing shows whether the amounts without a sign are debits or credits. Are they all money in, or all money out? If they are mixed, choose the column that says which.',
    options: IN_OR_OUT,
    isForThisFile: true,
  });
  return Boolean(side) && take((row) => stated(row) ?? side!);
}

/** Gives each of `rows` its `amount_sen`. `all` also holds the rows that only state a balance. False when it cannot yet. */
export function settleSides(
  all: BankRow[],
  rows: BankRow[],
  report: (problem: Problem) => void,
  file: FileContext,
): boolean {
  const hasTwoColumns = file.mapping.money_in != null || file.mapping.money_out != null;
  if (!(hasTwoColumns ? byColumns(rows, report, file) : byOneColumn(all, rows, file))) return false;
  if (file.hasFaults || !follow(all).breaks.length || follow(all, -1).breaks.length) return true;

  const example = rows[0]!;
  const side = file.ask({
    id: 'balance',
    line: example.line,
    text: 'The balance falls with each credit and rises with each debit. Which is the other way round?',
    options: [
      { value: 'amounts', label: 'Debit and credit: in this file a debit is money in' },
      { value: 'balances', label: 'The balance: it is an overdraft, shown without its minus' },
    ],
    isForThisFile: true,
  });
  for (const row of all) {
    if (side === 'amounts' && row.amount_sen) row.amount_sen *= -1;
    if (side === 'balances' && row.balance_sen) row.balance_sen *= -1;
  }
  return Boolean(side);
}
