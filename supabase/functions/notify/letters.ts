import { ringgit } from '../_shared/money.ts';
import type { Letter } from './letter.ts';

/** What the outbox adds to every mail's details. */
export interface Common {
  shop_name: string;
  customer_id: string;
  business_name: string | null;
}

interface OrderDetails {
  order_number: number;
  invoice_number: string;
  origin: string;
  is_placed_by_staff: boolean;
  total_sen: number;
  due_date: string;
  processing_date: string;
  delivery_date: string;
  po_reference: string | null;
  ship_to: { outlet_name: string; address: string } | null;
  pick_up_address: string;
  // These three are missing from mail that an earlier release queued.
  asked_delivery_date?: string | null;
  credit_sen?: number;
  due_sen?: number;
  lines: { description: string; uom: string | null; quantity: number; line_total_sen: number }[];
}

interface AddressDetails {
  address_name: string;
  address_id: string;
  reason?: string | null;
  /** The customer's. */
  category?: string;
  status?: string;
}

interface DetailsByKind {
  'new-application': { category: string; email: string };
  'application-approved': { category: string; has_joined?: boolean };
  invitation: { token: string; expires_on: string };
  'application-rejected': { reason: string };
  'application-reverted': object;
  'account-closed': object;
  'password-changed': { email: string };
  'address-review': { address_name: string };
  'address-approved': AddressDetails;
  'address-rejected': AddressDetails;
  'order-confirmation': OrderDetails;
  'order-cancelled': {
    order_number: number;
    invoice_number: string;
    total_sen: number;
    paid_sen: number;
    due_sen: number;
    credit_note: string | null;
    reason: string;
  };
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
  };
  'payment-alert': { payment_id: string; amount_sen: number; message: string };
}

const day = (isoDate: string): string => isoDate.split('-').reverse().join('/');
const nameOf = ({ business_name }: Common): string => business_name ?? 'A customer';

const INVOICES_STAY = 'Any invoices can still be seen and paid.';
const SEE_ACCOUNT = { label: 'See your account', path: '/application' };

/** What stands in place of the usual ending for a customer that cannot have deliveries. */
function withoutDelivery(mail: AddressDetails): [string, Letter['action']] | undefined {
  if (mail.status && mail.status !== 'approved') {
    return ['Your account is not approved at present, so it cannot order.', SEE_ACCOUNT];
  }
  if (mail.category !== 'retail') return undefined;
  return [
    'Retail orders are picked up from our office, so they need no address.',
    { label: 'See your addresses', path: '/addresses' },
  ];
}

function howPaid(order: OrderDetails): string[] {
  const isOnCredit = order.origin === 'credit';
  const { credit_sen = 0, due_sen = isOnCredit ? order.total_sen : 0 } = order;
  const fromCredit = credit_sen
    ? [`${ringgit(credit_sen)} of it was paid from the credit on your account.`]
    : [];
  if (!due_sen) return fromCredit;
  return [
    ...fromCredit,
    isOnCredit
      ? `${credit_sen ? `The other ${ringgit(due_sen)}` : 'Payment'} is due by ${day(order.due_date)}.`
      : `Some credit shown at checkout was used or refunded before your payment arrived, so ${ringgit(due_sen)} is still to pay.`,
  ];
}

const LETTERS: {
  [Kind in keyof DetailsByKind]: (details: Common & DetailsByKind[Kind]) => Letter;
} = {
  'new-application': (mail) => ({
    subject: `New application from ${nameOf(mail)}`,
    paragraphs: [
      `${nameOf(mail)} (${mail.email}) has applied for a ${mail.category} trade account.`,
    ],
    action: {
      label: 'Review the application',
      path: `/admin/manage-applications/${mail.customer_id}`,
    },
  }),
  'application-approved': (mail) => ({
    subject: 'Your trade account is approved',
    paragraphs: [
      `Welcome, ${nameOf(mail)}. You can now log in and order at your own prices.`,
      mail.has_joined
        ? 'Your login has joined the account that you already have with us, with its invoices and addresses.'
        : mail.category === 'horeca'
          ? 'We will write again as we approve each delivery address. Until then you can pick orders up.'
          : 'Orders are picked up from our office.',
    ],
    action: { label: 'Start ordering', path: '/market' },
  }),
  'application-rejected': (mail) => ({
    subject: 'Your application was not approved',
    paragraphs: [
      `We are sorry: we could not approve a trade account for ${nameOf(mail)}.`,
      `Reason: ${mail.reason}`,
      'Your answers are kept, so you can correct them and apply again.',
    ],
    action: { label: 'See your application', path: '/application' },
  }),
  'application-reverted': (mail) => ({
    subject: 'Your trade account is under review again',
    paragraphs: [
      `We are looking again at the application of ${nameOf(mail)}. Until we have decided, you cannot order.`,
      `${INVOICES_STAY} We will write again with our decision.`,
    ],
    action: SEE_ACCOUNT,
  }),
  'account-closed': (mail) => ({
    subject: `${nameOf(mail)} can no longer order`,
    paragraphs: [
      `We are sorry: the trade account of ${nameOf(mail)} is no longer approved. The person who applied for it can see why, and apply again.`,
      INVOICES_STAY,
    ],
    action: SEE_ACCOUNT,
  }),
  'password-changed': (mail) => ({
    subject: 'Your password was changed',
    paragraphs: [
      `The password for ${mail.email} has been changed, and every other device has been logged out.`,
      'If that was you, there is nothing to do. If not, reset it now and tell us.',
    ],
    action: { label: 'Reset the password', path: '/forgot-password' },
  }),
  invitation: (mail) => ({
    subject: `Order from ${mail.shop_name} online`,
    paragraphs: [
      `You are invited to order for ${nameOf(mail)} at its own prices, and to see and pay its invoices. There is no application to fill in.`,
      `The invitation is for this address only, works once, and expires on ${day(mail.expires_on)}.`,
    ],
    action: { label: 'Accept the invitation', path: `/invite/${mail.token}` },
  }),
  'address-review': (mail) => ({
    subject: `Address to review for ${nameOf(mail)}`,
    paragraphs: [`${nameOf(mail)} has added or changed the address "${mail.address_name}".`],
    action: { label: 'Review the address', path: `/admin/manage-addresses/${mail.customer_id}` },
  }),
  'address-approved': (mail) => {
    const [caveat, action] = withoutDelivery(mail) ?? [];
    return {
      subject: caveat
        ? `We have checked ${mail.address_name}`
        : `We can deliver to ${mail.address_name}`,
      paragraphs: [
        `Your address "${mail.address_name}" is approved. ${caveat ?? 'You can now choose it at checkout.'}`,
      ],
      action: action ?? { label: 'See your addresses', path: '/addresses' },
    };
  },
  'address-rejected': (mail) => {
    const [caveat, action] = withoutDelivery(mail) ?? [];
    return {
      subject: `We cannot deliver to ${mail.address_name}`,
      paragraphs: [
        `We are sorry: we cannot deliver to your address "${mail.address_name}".`,
        ...(mail.reason ? [`Reason: ${mail.reason}`] : []),
        caveat ?? 'You can correct it, add another, or pick your orders up.',
      ],
      action: action ?? { label: 'Edit the address', path: `/addresses/edit/${mail.address_id}` },
    };
  },
  'order-confirmation': (order) => ({
    subject: `Order ${order.invoice_number} received`,
    paragraphs: [
      `Thank you. We will process the order for ${nameOf(order)} on ${day(order.processing_date)}.`,
      ...(order.is_placed_by_staff ? ['Our staff entered this order for you.'] : []),
      order.ship_to
        ? `Delivery by ${day(order.delivery_date)} to ${order.ship_to.outlet_name}, ${order.ship_to.address}.`
        : `Ready by ${day(order.delivery_date)} to pick up at ${order.pick_up_address}.`,
      ...(order.asked_delivery_date && order.asked_delivery_date !== order.delivery_date
        ? [`Your payment arrived after the cut-off for ${day(order.asked_delivery_date)}.`]
        : []),
      ...(order.po_reference ? [`Your purchase-order reference: ${order.po_reference}`] : []),
      ...howPaid(order),
    ],
    rows: [
      ...order.lines.map(({ description, uom, quantity, line_total_sen }): [string, string] => [
        uom ? `${quantity} × ${description} (${uom})` : description,
        ringgit(line_total_sen),
      ]),
      ['Total', ringgit(order.total_sen)],
    ],
    action: { label: 'See the order', path: `/orders/${order.order_number}` },
  }),
  'order-cancelled': (order) => ({
    subject: `Order ${order.invoice_number} cancelled`,
    paragraphs: [
      `The order of ${ringgit(order.total_sen)} for ${nameOf(order)} has been cancelled.`,
      `Reason: ${order.reason}`,
      order.due_sen > 0
        ? `Its invoice has been credited in full. ${ringgit(order.due_sen)} is owed all the same, as that much was refunded from a payment that was later reversed.`
        : 'Nothing is payable on its invoice, which has been credited in full.',
      ...(order.paid_sen > 0
        ? [
            `The ${ringgit(order.paid_sen)} that was paid on it has been credited to your account, where it pays your other or next invoices. For a refund instead, please contact us.`,
          ]
        : []),
    ],
    rows: order.credit_note ? [['Credit note', order.credit_note]] : [],
    action: { label: 'See the order', path: `/orders/${order.order_number}` },
  }),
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
    ],
    rows: [
      ['Date', day(mail.paid_on)],
      ['Payment ID', mail.payment_id],
      ['Made for', mail.invoices.join(', ')],
      ['Amount', ringgit(mail.amount_sen)],
    ],
    action: { label: 'See the payment', path: `/payments/${mail.payment_id}` },
  }),
  'payment-alert': (mail) => ({
    subject: `Payment ${mail.payment_id} needs attention`,
    paragraphs: [`${nameOf(mail)}, ${ringgit(mail.amount_sen)}.`, mail.message],
    action: { label: 'See the alert', path: '/admin/payments' },
  }),
};

export function letterFor(kind: string, details: Common): Letter {
  const write = LETTERS[kind as keyof DetailsByKind] as ((details: Common) => Letter) | undefined;
  if (!write) throw new Error(`There is no mail of the kind "${kind}".`);
  return write(details);
}
