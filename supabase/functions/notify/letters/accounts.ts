import type { Letter } from '../letter.ts';
import { nameOf, type Letters } from './common.ts';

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
  'application-rejected': { reason: string };
  'application-reverted': object;
  'account-closed': object;
  'password-changed': { email: string };
  'address-review': { address_name: string };
  'address-approved': AddressDetails;
  'address-rejected': AddressDetails;
}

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

export const ACCOUNT_LETTERS: Letters<DetailsByKind> = {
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
};
