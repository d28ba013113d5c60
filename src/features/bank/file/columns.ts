import {
  sen,
  text,
  textOf,
  type CellReader,
  type FileRow,
  type FileSchema,
} from '../../file-import/schema/index.ts';

export type Side = 'in' | 'out';

/** A figure as the bank wrote it: its size, and the side that its sign or its CR or DR shows, if any. */
export interface Figure {
  sen: number;
  side?: Side;
}

export interface BankValues {
  /** As written, until the whole file has shown whether the day comes first. Then ISO. */
  date: string;
  text: string;
  reference: string | null;
  details: string | null;
  payer: string | null;
  money_in: Figure | null;
  money_out: Figure | null;
  amount: Figure | null;
  direction: string | null;
  balance: Figure | null;
  account: string | null;
}

/** `amount_sen` and `balance_sen` have their signs. A row that only states a balance has no amount. */
export type BankRow = FileRow<BankValues> & { amount_sen?: number; balance_sen?: number | null };

const SIDES = /^(CR|DR|\+) *(?=.*\d)| *(CR|DR|C|D|\+)\.?$/i;

function figure(most: number, bounds: string): CellReader<Figure> {
  const read = sen(-most, most, bounds);
  return (cell, context) => {
    if (/^[-–—]$/.test(textOf(cell))) return { sen: 0 };
    const [, before, after] = typeof cell === 'string' ? (SIDES.exec(textOf(cell)) ?? []) : [];
    const mark = before ?? after;
    const value = read(mark ? textOf(cell).replace(SIDES, '') : cell, context);
    const isOut = value < 0 || /^d/i.test(mark ?? '');
    return { sen: Math.abs(value), side: isOut ? 'out' : mark ? 'in' : undefined };
  };
}

const AMOUNT = figure(1e9, 'at most RM10,000,000.00');
const ranked = (
  label: string,
  headings: string,
): { label: string; headings: [string, ...string[]]; isRanked: true } => ({
  label,
  headings: headings.split(', ') as [string, ...string[]],
  isRanked: true,
});

export const COLUMNS: FileSchema<BankValues>['columns'] = {
  date: {
    ...ranked(
      'Date',
      'Transaction date, Date, Posting date, Post date, Entry date, Txn date, Trn date, Tarikh, Tarikh transaksi, Value date, 日期',
    ),
    isRequired: true,
    mayBeBlank: true,
    read: text(200),
  },
  text: {
    ...ranked(
      'Description',
      'Description, Transaction description, Transaction description 1, Description 1, Transaction details, Particulars, Narrative, Details, Text, Transaction, Keterangan, Butiran, 摘要',
    ),
    read: text(400),
  },
  payer: {
    ...ranked(
      'Payer’s name',
      "Payer, Payer name, Beneficiary/Biller name, Sender's/Beneficiary's name, Sender name, Sender, Name, Nama",
    ),
    read: text(150),
  },
  reference: {
    ...ranked(
      'Reference',
      "Reference, Recipient reference, Reference 1/Recipient's reference, Reference 1, Transaction description 2, Description 2, Ref, Rujukan, Reference no, Document reference",
    ),
    read: text(200),
  },
  details: {
    ...ranked(
      'More text',
      'Other payment details, Reference 2/Other payment details, Reference 2, Payment details, Cheque no, Cheque number',
    ),
    read: text(200),
  },
  money_in: {
    ...ranked(
      'Money in',
      'Money in, Credit, Transaction amount cash-in, Amount CR, Amount credit, Credit amount, Deposit, Deposits, Cash-in, Paid in, CR, Kredit, Masuk, 存入',
    ),
    read: AMOUNT,
  },
  money_out: {
    ...ranked(
      'Money out',
      'Money out, Debit, Transaction amount cash-out, Amount DR, Amount debit, Debit amount, Withdrawal, Withdrawals, Cash-out, Paid out, DR, Keluar, 支出',
    ),
    read: AMOUNT,
  },
  amount: {
    ...ranked('Amount, in or out', 'Amount, Transaction amount, Amaun, Jumlah, 金额'),
    read: AMOUNT,
  },
  direction: {
    ...ranked(
      'Debit or credit',
      'Debit/Credit, Credit/Debit, DR/CR, CR/DR, D/C, C/D, Transaction amount type, Amount type, Type, Transaction type',
    ),
    read: text(100),
  },
  balance: {
    ...ranked(
      'Balance',
      'Balance, Running balance, Statement balance, Ledger balance, Closing balance, Baki, 余额',
    ),
    read: figure(1e13, 'a balance that a bank could hold'),
  },
  account: { ...ranked('Our account number', 'Our account number'), read: text(100) },
};
