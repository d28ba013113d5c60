import { ringgit } from '../../_shared/money.ts';
import { nameOf, type Letters } from './common.ts';

interface Claim {
  claim: string;
  origin: 'buyer' | 'staff' | 'door';
  order_number: number;
  invoice_number: string;
  amount_sen: number;
  note?: string;
  answer?: string;
  lines: { item: string; claimed: string; reason: string; approved?: string; goods?: string }[];
}

interface DetailsByKind {
  'claim-opened': Claim;
  'claim-approved': Claim & { credit_note?: string; credited_sen: number; replacement?: string };
  'claim-declined': Claim;
}

// Whoever refused goods at the door never made a claim, and the shop may take none.
const subjectOf = ({ origin, claim, invoice_number }: Claim): string =>
  origin === 'door'
    ? `the goods refused from ${invoice_number}`
    : `your claim ${claim} on ${invoice_number}`;

const orderOf = ({ order_number }: Claim) => ({
  label: 'See the order',
  path: `/orders/${order_number}`,
});

const asClaimed = ({ lines }: Claim): [string, string][] =>
  lines.map(({ item, reason, claimed }) => [`${item}: ${reason}`, claimed]);

export const CLAIM_LETTERS: Letters<DetailsByKind> = {
  'claim-opened': (mail) => ({
    subject: `${nameOf(mail)} ${mail.origin === 'door' ? 'refused' : 'claims'} ${ringgit(mail.amount_sen)} of ${mail.invoice_number}`,
    paragraphs: [
      `Claim ${mail.claim} is waiting. Nothing is credited until you approve it.`,
      ...(mail.note ? [`Note: ${mail.note}`] : []),
    ],
    rows: asClaimed(mail),
    action: { label: 'See the claim', path: `/admin/claims?show=all&q=${mail.claim}` },
  }),
  'claim-approved': (mail) => ({
    subject: `We have approved ${mail.lines.some((line) => line.approved !== line.claimed) ? 'part of ' : ''}${mail.origin === 'door' ? 'a credit for ' : ''}${subjectOf(mail)}`,
    paragraphs: [
      mail.credit_note
        ? `Credit note ${mail.credit_note} credits ${nameOf(mail)} with ${ringgit(mail.credited_sen)}.`
        : 'There was no charge to credit.',
      mail.answer && `Reason: ${mail.answer}`,
      mail.replacement && `A replacement follows as order ${mail.replacement}, at the same prices.`,
      mail.lines.some(({ goods }) => goods === 'collect') &&
        'Please keep the goods marked “to return” for us.',
    ].filter((text) => typeof text === 'string'),
    rows: mail.lines.map(({ item, claimed, approved, goods }) => [
      item,
      `${approved ?? 'None'}${approved === claimed ? '' : ` of ${claimed}`}${goods === 'collect' ? ', to return' : ''}`,
    ]),
    action: orderOf(mail),
    hasDocuments: mail.credit_note !== undefined,
  }),
  'claim-declined': (mail) => ({
    subject: `We cannot credit ${subjectOf(mail)}`,
    paragraphs: [
      `Nothing has been credited to ${nameOf(mail)} for these goods.`,
      `Reason: ${mail.answer}`,
    ],
    rows: asClaimed(mail),
    action: orderOf(mail),
  }),
};
