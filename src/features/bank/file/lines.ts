import { follow } from './balances.ts';
import type { BankRow } from './columns.ts';

export type FileLine = {
  date: string;
  amount_sen: number;
  text: string;
  payer: string | null;
  balance_sen: number | null;
};

/** A reading's rows as the database takes them, oldest first. */
export const linesOf = (rows: BankRow[]): FileLine[] =>
  follow(rows).order.map(({ date, amount_sen = 0, text, payer, balance_sen = null }) => ({
    date,
    amount_sen,
    text,
    payer,
    balance_sen,
  }));
