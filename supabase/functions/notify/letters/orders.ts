import { formatWeight } from '../../../../src/lib/weights.ts';
import { ringgit } from '../../_shared/money.ts';
import { present } from '../../_shared/sheets/sheet.ts';
import { day, nameOf, type Letters } from './common.ts';

// What is optional here is missing from mail that an earlier release queued.

interface Named {
  order_number: number;
  invoice_number: string | null;
  label?: string;
}

export interface Line {
  description: string;
  uom: string | null;
  quantity: number;
  line_total_sen: number;
  grams?: number | null;
  price_per_kg_sen?: number | null;
  is_loose?: boolean | null;
  note?: string | null;
}

interface Confirmation extends Named {
  origin: string;
  is_placed_by_staff: boolean;
  total_sen: number;
  due_date: string;
  processing_date: string;
  delivery_date: string;
  po_reference: string | null;
  ship_to: { outlet_name: string; address: string } | null;
  pick_up_address: string;
  lines: Line[];
  asked_delivery_date?: string | null;
  credit_sen?: number;
  due_sen?: number;
  invoice_at?: string;
  has_weighed_lines?: boolean;
  replaces?: string | null;
  back_order_of_label?: string | null;
  approved_by_email?: string | null;
  /** The number that it was held under. */
  released?: string | null;
  travels_with_label?: string | null;
  /** The cut-off, when a standing order placed it. */
  standing_until?: string | null;
}

interface Cancellation extends Named {
  total_sen: number;
  paid_sen: number;
  due_sen: number;
  credit_note: string | null;
  reason: string;
}

interface Hold extends Named {
  total_sen: number;
  delivery_date: string;
  /** A buyer is not told the figures. */
  verdict?: Record<'overdue_sen' | 'over_limit_sen' | 'outstanding_sen' | 'to_pay_sen', number>;
}

interface DetailsByKind {
  'order-held': Hold;
  'order-awaits-release': Hold;
  'order-confirmation': Confirmation;
  'order-cancelled': Cancellation;
}

const labelOf = ({ label, invoice_number }: Named): string => label ?? invoice_number ?? '';

export function lineRow(line: Line): [string, string] {
  const { description, uom, quantity, grams, price_per_kg_sen, is_loose, note } = line;
  const goods = uom && !is_loose ? `${quantity} × ${description} (${uom})` : description;
  const item = note ? `${goods}: “${note}”` : goods;
  if (line.line_total_sen === 0)
    return [item, `${grams ? `about ${formatWeight(grams)}, ` : ''}free of charge`];
  const total = ringgit(line.line_total_sen);
  return grams
    ? [item, `about ${formatWeight(grams)}, ${ringgit(price_per_kg_sen ?? 0)}/kg, about ${total}`]
    : [item, total];
}

function whyPlaced(order: Confirmation): string | undefined {
  if (order.released) return `It was held as ${order.released}, and has now been released.`;
  if (order.standing_until) {
    return `This is your standing order. You can change or cancel it until ${order.standing_until}.`;
  }
  if (order.travels_with_label) return `It travels with ${order.travels_with_label}.`;
  if (order.replaces) {
    const by = order.is_placed_by_staff ? 'Our staff have changed your order. ' : '';
    const credited = order.replaces.startsWith('SO-')
      ? ''
      : ', whose invoice has been credited in full';
    return `${by}It takes the place of ${order.replaces}${credited}.`;
  }
  if (order.back_order_of_label) {
    return `It brings what was short on ${order.back_order_of_label}, at the same prices.`;
  }
  if (order.approved_by_email) return `It has been approved by ${order.approved_by_email}.`;
  return order.is_placed_by_staff ? 'Our staff entered this order for you.' : undefined;
}

function howPaid(order: Confirmation): string[] {
  const isOnCredit = order.origin === 'credit';
  const { credit_sen = 0, due_sen = isOnCredit ? order.total_sen : 0 } = order;
  return present(
    credit_sen && `${ringgit(credit_sen)} of it was paid from the credit on your account.`,
    due_sen &&
      (isOnCredit || order.replaces
        ? `${credit_sen ? `The other ${ringgit(due_sen)}` : 'Payment'} is due by ${day(order.due_date)}.`
        : `Some credit shown at checkout was used or refunded before your payment arrived, so ${ringgit(due_sen)} is still to pay.`),
  );
}

function howToBeInvoiced(order: Confirmation): string[] {
  const when = order.invoice_at === 'delivery' ? 'handed over' : 'packed';
  return present(
    order.has_weighed_lines && 'The total is an estimate: you pay for the weight that we pack.',
    `We will invoice the order when it is ${when}.`,
    order.credit_sen &&
      `${ringgit(order.credit_sen)} of the credit on your account is kept for it.`,
    order.origin === 'card' &&
      !order.replaces &&
      'What you have paid goes to that invoice, and any difference goes on your account.',
  );
}

function whatIsPayable({ invoice_number, due_sen }: Cancellation): string {
  if (!invoice_number) return 'It had not been invoiced, and nothing is payable.';
  return due_sen > 0
    ? `Its invoice has been credited in full. ${ringgit(due_sen)} is owed all the same, as that much was refunded from a payment that was later reversed.`
    : 'Nothing is payable on its invoice, which has been credited in full.';
}

const whyHeld = ({ verdict }: Hold): string =>
  present(
    verdict?.overdue_sen && `${ringgit(verdict.overdue_sen)} is past due.`,
    verdict?.over_limit_sen &&
      `The order takes the account ${ringgit(verdict.over_limit_sen)} over its credit limit.`,
  ).join(' ');

function howToFree({ verdict }: Hold): string {
  if (!verdict) return 'The managers of your account have been told why.';
  return verdict.to_pay_sen > 0 && verdict.to_pay_sen <= verdict.outstanding_sen
    ? `A payment of ${ringgit(verdict.to_pay_sen)} releases it at once.`
    : 'You can make it smaller, or cancel it and pay for a new one by card.';
}

export const ORDER_LETTERS: Letters<DetailsByKind> = {
  'order-held': (order) => ({
    subject: `Order ${labelOf(order)} is held`,
    paragraphs: present(
      `The order of ${ringgit(order.total_sen)} for ${nameOf(order)} is held until our accounts staff release it.`,
      whyHeld(order),
      howToFree(order),
      `If it is released too late for ${day(order.delivery_date)}, it moves to the next possible day.`,
    ),
    action: { label: 'See the order', path: `/orders/${order.order_number}` },
  }),
  'order-awaits-release': (order) => ({
    subject: `Order ${labelOf(order)} of ${nameOf(order)} is held`,
    paragraphs: present(
      `${nameOf(order)} has ordered ${ringgit(order.total_sen)} for ${day(order.delivery_date)}.`,
      whyHeld(order),
    ),
    action: { label: 'Release or decline it', path: '/admin/held-orders' },
  }),
  'order-confirmation': (order) => ({
    subject: order.replaces
      ? `Order ${order.replaces} changed to ${labelOf(order)}`
      : `Order ${labelOf(order)} ${order.released ? 'released' : 'received'}`,
    paragraphs: present(
      `Thank you. We will process the order for ${nameOf(order)} on ${day(order.processing_date)}.`,
      whyPlaced(order),
      order.ship_to
        ? `Delivery by ${day(order.delivery_date)} to ${order.ship_to.outlet_name}, ${order.ship_to.address}.`
        : `Ready by ${day(order.delivery_date)} to pick up at ${order.pick_up_address}.`,
      order.asked_delivery_date &&
        order.asked_delivery_date !== order.delivery_date &&
        `${order.released ? 'It was released' : 'Your payment arrived'} after the cut-off for ${day(order.asked_delivery_date)}.`,
      order.po_reference && `Your purchase-order reference: ${order.po_reference}`,
      ...(order.invoice_number ? howPaid(order) : [howToBeInvoiced(order).join(' ')]),
    ),
    rows: [
      ...order.lines.map(lineRow),
      ['Total', `${order.has_weighed_lines ? 'about ' : ''}${ringgit(order.total_sen)}`],
    ],
    action: { label: 'See the order', path: `/orders/${order.order_number}` },
    hasDocuments: Boolean(order.invoice_number ?? order.replaces),
  }),
  'order-cancelled': (order) => ({
    subject: `Order ${labelOf(order)} cancelled`,
    paragraphs: present(
      `The order of ${ringgit(order.total_sen)} for ${nameOf(order)} has been cancelled.`,
      `Reason: ${order.reason}`,
      whatIsPayable(order),
      order.paid_sen > 0 &&
        `The ${ringgit(order.paid_sen)} that was paid on it has been credited to your account, where it pays your other or next invoices. For a refund instead, please contact us.`,
    ),
    rows: order.credit_note ? [['Credit note', order.credit_note]] : [],
    action: { label: 'See the order', path: `/orders/${order.order_number}` },
    hasDocuments: Boolean(order.credit_note),
  }),
};
