import { ringgit } from '../../_shared/money.ts';
import { day, nameOf, type Letters } from './common.ts';

interface DetailsByKind {
  'payment-reversed': {
    payment_id: string;
    receipt_number: string;
    amount_sen: number;
    outstanding_sen: number;
    reason: string;
  };
  'payment-receipt': {
    payment_id: string;
    receipt_number: string;
    paid_on: string;
    amount_sen: number;
    excess_sen: number;
    invoices: string[];
    cancelled_invoices?: string | null;
    still_due_sen?: number | null;
  };
  'payment-failed': { payment_id: string; amount_sen: number; status: string; invoices: string[] };
  'payment-alert': { payment_id: string; amount_sen: number; message: string };
}

export const PAYMENT_LETTERS: Letters<DetailsByKind> = {
  'payment-reversed': (mail) => ({
    subject: `Receipt ${mail.receipt_number} reversed`,
    paragraphs: [
      `Your payment of ${ringgit(mail.amount_sen)} for ${nameOf(mail)} has been reversed, and no longer counts as paid.`,
      `Reason: ${mail.reason}`,
      `You now owe ${mail.outstanding_sen > 0 ? `${ringgit(mail.outstanding_sen)} in all` : 'nothing'}.`,
    ],
    action: { label: 'See the payment', path: `/payments/${mail.payment_id}` },
  }),
  'payment-receipt': (mail) => ({
    subject: `Receipt ${mail.receipt_number} for ${ringgit(mail.amount_sen)}`,
    paragraphs: [
      `Thank you. We have received your payment for ${nameOf(mail)}.`,
      ...(mail.cancelled_invoices
        ? [
            `${mail.cancelled_invoices} had been cancelled, and this payment does not bring it back.`,
          ]
        : []),
      ...(mail.excess_sen > 0
        ? [
            `${ringgit(mail.excess_sen)} of it was no longer owed on these invoices, and has been credited to your account.`,
          ]
        : []),
      ...(mail.still_due_sen ? [`${ringgit(mail.still_due_sen)} is still to pay on it.`] : []),
    ],
    rows: [
      ['Date', day(mail.paid_on)],
      ['Payment ID', mail.payment_id],
      ['Made for', mail.invoices.join(', ')],
      ['Amount', ringgit(mail.amount_sen)],
    ],
    action: { label: 'See the payment', path: `/payments/${mail.payment_id}` },
  }),
  'payment-failed': (mail) => ({
    subject: `Your payment of ${ringgit(mail.amount_sen)} did not go through`,
    paragraphs: [
      mail.status === 'expired'
        ? `Payment ${mail.payment_id} for ${nameOf(mail)} was not approved at your bank within seven days, so we have stopped waiting for it.`
        : `Payment ${mail.payment_id} for ${nameOf(mail)} was waiting at your bank, and has been ${mail.status}.`,
      mail.invoices.length > 0
        ? `It paid nothing on ${mail.invoices.length > 8 ? `its ${mail.invoices.length} invoices` : mail.invoices.join(', ')}.`
        : 'It made no order.',
      'If your bank shows that the money has left, please tell us before you pay again.',
    ],
    action: { label: 'See the payment', path: `/payments/${mail.payment_id}` },
  }),
  'payment-alert': (mail) => ({
    subject: `Payment ${mail.payment_id} needs attention`,
    paragraphs: [`${nameOf(mail)}, ${ringgit(mail.amount_sen)}.`, mail.message],
    action: { label: 'See the alert', path: '/admin/payments' },
  }),
};
