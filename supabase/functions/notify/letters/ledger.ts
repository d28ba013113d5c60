import { formatMonth } from '../../../../src/lib/dates.ts';
import { ringgit } from '../../_shared/money.ts';
import { present } from '../../_shared/sheets/sheet.ts';
import { day, nameOf, type Letters } from './common.ts';

interface DetailsByKind {
  'invoice-issued': {
    order_number: number;
    kind: 'invoice' | 'debit-note';
    invoice_number: string;
    total_sen: number;
    due_sen: number;
    due_date: string;
    reason: string | null;
    corrects: string | null;
  };
  'credit-note': {
    entry_id: number;
    credit_note: string;
    amount_sen: number;
    reason: string;
    invoice_number: string;
    due_sen: number;
  };
  statement: {
    year: number;
    month: number;
    as_at: string;
    is_provisional: boolean;
    closing_balance_sen: number;
    proofs?: number[];
  };
}

export const whatIsDue = (due_sen: number, due_date: string): string =>
  due_sen > 0 ? `${ringgit(due_sen)} is due by ${day(due_date)}.` : 'Nothing is left to pay on it.';

function standing(sen: number): string {
  if (sen === 0) return 'owed nothing';
  return sen > 0 ? `owed ${ringgit(sen)}` : `was ${ringgit(-sen)} in credit`;
}

export const LEDGER_LETTERS: Letters<DetailsByKind> = {
  'invoice-issued': (mail) => {
    const isDebitNote = mail.kind === 'debit-note';
    const total = ringgit(mail.total_sen);
    return {
      subject: `${isDebitNote ? 'Debit note' : 'Invoice'} ${mail.invoice_number} for ${total}`,
      paragraphs: present(
        isDebitNote
          ? `We have charged ${nameOf(mail)} ${total}${mail.corrects ? ` on top of ${mail.corrects}` : ''}.`
          : `The order for ${nameOf(mail)} has been handed over, and its invoice comes to ${total}.`,
        mail.reason && `Reason: ${mail.reason}`,
        whatIsDue(mail.due_sen, mail.due_date),
      ),
      action: {
        label: `See the ${isDebitNote ? 'debit note' : 'invoice'}`,
        path: `/print-invoice/${mail.order_number}`,
      },
      hasDocuments: true,
    };
  },
  'credit-note': (mail) => ({
    subject: `Credit note ${mail.credit_note} for ${ringgit(mail.amount_sen)}`,
    paragraphs: [
      `We have credited ${nameOf(mail)} with ${ringgit(mail.amount_sen)} on ${mail.invoice_number}.`,
      `Reason: ${mail.reason}`,
      mail.due_sen > 0
        ? `${ringgit(mail.due_sen)} is left to pay on ${mail.invoice_number}.`
        : `Nothing is left to pay on ${mail.invoice_number}. Any credit that it did not need pays your other or next invoices.`,
    ],
    action: { label: 'See the credit note', path: `/print-credit-note/${mail.entry_id}` },
    hasDocuments: true,
  }),
  statement: (mail) => ({
    subject: `Your statement for ${formatMonth(mail)}`,
    paragraphs: present(
      `As at ${day(mail.as_at)}, ${nameOf(mail)} ${standing(mail.closing_balance_sen)}.`,
      mail.is_provisional &&
        'This statement is provisional. It becomes final seven days after the month ends.',
      mail.proofs && 'Proof of delivery is attached.',
      'If it does not agree with your books, please tell us.',
    ),
    action: {
      label: 'See the statement',
      path: `/statement-of-accounts/${mail.month}-${mail.year}`,
    },
    hasDocuments: true,
  }),
};
