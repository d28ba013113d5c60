import type { BankRow } from './columns.ts';

export interface Break {
  row: BankRow;
  expectedSen: number;
}

/** Each place where a stated balance is not the one before it plus what has moved since. */
function breaksIn(rows: BankRow[], sign: number): Break[] {
  const breaks: Break[] = [];
  let running: number | undefined;
  for (const row of rows) {
    if (running !== undefined) running += sign * (row.amount_sen ?? 0);
    if (row.balance_sen == null) continue;
    if (running !== undefined && running !== row.balance_sen)
      breaks.push({ row, expectedSen: running });
    running = row.balance_sen;
  }
  return breaks;
}

/** Whether there are two balances to compare. */
export const hasBalances = (rows: BankRow[]): boolean =>
  rows.filter((row) => row.balance_sen != null).length > 1;

/** The orders in which a bank may have listed them: oldest first, newest first, or days and their lines each one way. */
export function ordersOf(rows: BankRow[]): BankRow[][] {
  const dated = rows.filter((row) => row.amount_sen !== undefined);
  const byDate = (list: BankRow[]): BankRow[] =>
    list.toSorted((a, b) => a.date.localeCompare(b.date));
  const isInOrder = (list: BankRow[]): boolean =>
    list
      .filter((row) => row.amount_sen !== undefined)
      .every((row, at, all) => row.date >= (all[at - 1]?.date ?? ''));
  return [
    ...[rows, rows.toReversed()].filter(isInOrder),
    byDate(dated),
    byDate(dated.toReversed()),
  ];
}

/** The rows oldest first, in the order under which their balances follow best. With -1, as if in were out. */
export function follow(rows: BankRow[], sign = 1): { order: BankRow[]; breaks: Break[] } {
  const orders = ordersOf(rows);
  // Sorting drops the rows that only state a balance, so it must not win by having less to check.
  const whole = orders.filter((order) => order.length === rows.length);
  const tries = (whole.length ? whole : orders).map((order) => ({
    order,
    breaks: breaksIn(order, sign),
  }));
  return tries.reduce((best, next) => (next.breaks.length < best.breaks.length ? next : best));
}

/** Gives every row its balance, where the file states any. */
export function fillBalances(order: BankRow[]): void {
  const anchor = order.findIndex((row) => row.balance_sen != null);
  if (anchor < 0) return;
  let running = order
    .slice(0, anchor + 1)
    .reduce((sum, row) => sum - (row.amount_sen ?? 0), order[anchor]?.balance_sen ?? 0);
  for (const row of order) row.balance_sen = running += row.amount_sen ?? 0;
}
