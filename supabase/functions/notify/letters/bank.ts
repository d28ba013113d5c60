import { ringgit } from '../../_shared/money.ts';
import { day, nameOf, type Letters } from './common.ts';

interface Reported {
  amount_sen: number;
  paid_on: string;
  invoices: string[];
}

interface DetailsByKind {
  'payment-reported': Reported;
  'reported-payment-confirmed': Reported & { receipt_number: string; received_sen: number };
  'reported-payment-declined': Reported & { reason: string };
  'cheque-bounced': {
    cheque: string | null;
    receipt_number: string;
    amount_sen: number;
    outstanding_sen: number;
    reason: string;
  };
}

const OUTSTANDING = { label: 'See what is outstanding', path: '/orders/outstanding' };

const rowsOf = ({ paid_on, invoices, amount_sen }: Reported): [string, string][] => [
  ['Paid on', day(paid_on)],
  ['For', invoices.join(', ')],
  ['Amount reported', ringgit(amount_sen)],
];

export const BANK_LETTERS: Letters<DetailsByKind> = {
  'payment-reported': (mail) => ({
    subject: `${nameOf(mail)} says it has paid ${ringgit(mail.amount_sen)}`,
    paragraphs: ['It counts as nothing until you or a bank line confirm it.'],
    rows: rowsOf(mail),
    action: { label: 'See the payment', path: '/admin/bank/reported' },
  }),
  'reported-payment-confirmed': (mail) => ({
    subject: `Receipt ${mail.receipt_number} for ${ringgit(mail.received_sen)}`,
    paragraphs: [`Thank you. We have received ${ringgit(mail.received_sen)} for ${nameOf(mail)}.`],
    rows: rowsOf(mail),
    action: OUTSTANDING,
  }),
  'reported-payment-declined': (mail) => ({
    subject: `We could not confirm your payment of ${ringgit(mail.amount_sen)}`,
    paragraphs: [
      `The payment that you reported for ${nameOf(mail)} has not been counted.`,
      `Reason: ${mail.reason}`,
    ],
    rows: rowsOf(mail),
    action: OUTSTANDING,
  }),
  'cheque-bounced': (mail) => ({
    subject: `Your cheque for ${ringgit(mail.amount_sen)} was not honoured`,
    paragraphs: [
      `The bank has returned ${mail.cheque ? `cheque ${mail.cheque}` : 'a cheque'} from ${nameOf(mail)}, so receipt ${mail.receipt_number} has been reversed.`,
      `Reason: ${mail.reason}`,
      mail.outstanding_sen > 0
        ? `You now owe ${ringgit(mail.outstanding_sen)} in all. Please pay another way, or call us.`
        : 'You now owe nothing.',
    ],
    action: OUTSTANDING,
  }),
};
