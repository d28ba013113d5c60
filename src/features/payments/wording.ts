import { formatDate, formatDateTime, formatDay } from '@/lib/dates';
import { formatMoney } from '@/lib/money';
import type { PaidFor, PaymentResult, PendingPayment } from './queries';

const sentences = (...parts: (string | false)[]): string => parts.filter(Boolean).join(' ');
const named = (invoices: PaidFor[]): string =>
  invoices.length > 8
    ? `${invoices.length} invoices`
    : invoices.map(({ label }) => `#${label}`).join(', ');
const dueOn = (invoices: PaidFor[]): number =>
  invoices.reduce((sum, { due_sen }) => sum + due_sen, 0);

function aboutItsOrder(payment: PaymentResult, order: PaidFor): string {
  const { made_order, amount_sen, excess_sen, draft } = payment;
  if (!made_order) {
    return sentences(
      `This cart had already been ordered, as ${named([order])}, so no second order was placed.`,
      excess_sen < amount_sen && 'The money has gone to that order.',
      'Please check that it holds what you need.',
    );
  }
  const [asked, given] = [draft?.delivery_date, order.delivery_date];
  return sentences(
    'Your order has been placed.',
    Boolean(draft?.credit_sen) &&
      (order.due_sen > 0
        ? `Some credit shown at checkout is no longer there, so ${formatMoney(order.due_sen)} is still to pay.`
        : `The other ${formatMoney(draft?.credit_sen)} has been paid from your account.`),
    asked && given && asked !== given
      ? `The payment arrived after the cut-off for ${formatDay(asked)}, so the day is now ${formatDay(given)}.`
      : false,
  );
}

/** What a payment that went through has done, as things stand now. */
export function describePaid(payment: PaymentResult): string {
  const { type, amount_sen, excess_sen, payment_id, payer_email, invoices } = payment;
  const cancelled = invoices.filter(({ payment_status }) => payment_status === 'cancelled');
  const isAllCancelled = cancelled.length === invoices.length;
  return sentences(
    `We have received ${formatMoney(amount_sen)} (payment ${payment_id}).`,
    type === 'pay-now' && !isAllCancelled && aboutItsOrder(payment, invoices[0]!),
    cancelled.length > 0 &&
      `${named(cancelled)} ${cancelled.length > 1 ? 'have' : 'has'} been cancelled and will not be sent, so what was paid for that has been credited to your account.`,
    excess_sen > 0 &&
      !isAllCancelled &&
      `${formatMoney(excess_sen)} of ${cancelled.length ? 'the payment' : 'it'} was no longer owed on what you chose, and has been credited to your account.`,
    type === 'credit' &&
      dueOn(invoices) > 0 &&
      `${formatMoney(dueOn(invoices))} is still to pay on ${named(invoices.filter(({ due_sen }) => due_sen > 0))}.`,
    `The receipt goes to ${payer_email}.`,
  );
}

export function describeReversed(payment: PaymentResult): string {
  const { amount_sen, payment_id, invoices, reversal } = payment;
  const owed = invoices.filter(({ due_sen }) => due_sen > 0);
  return sentences(
    `The ${formatMoney(amount_sen)} (payment ${payment_id}) was reversed on ${formatDate(reversal?.entry_date)}, and no longer counts as paid.`,
    owed.length > 0 && `${formatMoney(dueOn(owed))} is owed on ${named(owed)}.`,
    `Reason: ${reversal?.reference}`,
  );
}

/** What online banking that is still pending most likely waits for. Empty for any other payment. */
export const describeWait = ({ waits_until }: PendingPayment): string =>
  waits_until
    ? `A company account usually needs a second person to approve it in your bank's portal. We wait until ${formatDateTime(waits_until)}.`
    : '';

/** What a pending payment will do. Its cart may have been ordered, or its invoices settled, since. */
export function describePending({ invoices }: PendingPayment): string {
  if (invoices.length === 0) return 'Its order will be placed once the bank confirms it.';
  const owed = invoices.filter(({ due_sen }) => due_sen > 0);
  return owed.length > 0
    ? `It will go towards ${named(owed)} once the bank confirms it.`
    : `Nothing is owed on ${named(invoices)} any more, so it will be credited to your account once the bank confirms it.`;
}
