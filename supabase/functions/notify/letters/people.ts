import { listOf } from '../../../../src/lib/words.ts';
import { ringgit } from '../../_shared/money.ts';
import { present } from '../../_shared/sheets/sheet.ts';
import type { Letter } from '../letter.ts';
import { day, nameOf, type Common, type Letters } from './common.ts';
import { lineRow, type Line } from './orders.ts';

interface Invitation {
  token: string;
  expires_on: string;
  /** For staff. */
  roles?: string[];
  /** These three are for a buyer. */
  customer_role?: string;
  outlets?: string[];
  order_limit_sen?: number;
}

interface Request {
  id: number;
  requested_by_email: string;
  outlet_name: string | null;
  delivery_date: string;
  /** In words. */
  approve_by: string;
  note: string | null;
  lines: Line[];
  total_sen: number;
}

interface DetailsByKind {
  invitation: Invitation;
  'approval-needed': Request;
  'approval-reminder': Request;
  'approval-declined': { id: number; total_sen: number; decided_by_email: string; reason: string };
}

function whatIsOffered(mail: Common & Invitation): string {
  if (mail.roles)
    return `You are invited to the staff of ${mail.shop_name}, as ${listOf(mail.roles)}.`;
  if (mail.customer_role !== 'buyer')
    return `You are invited to order for ${nameOf(mail)} at its own prices, and to see and pay its invoices. There is no application to fill in.`;
  return present(
    `You are invited to order for ${nameOf(mail)}${mail.outlets ? `, for ${listOf(mail.outlets)}` : ''}.`,
    mail.order_limit_sen !== undefined &&
      `An order above ${ringgit(mail.order_limit_sen)} waits for a manager's approval.`,
  ).join(' ');
}

const askForApproval = (subject: string, mail: Request): Letter => ({
  subject,
  paragraphs: present(
    `${mail.requested_by_email} would like to order this for ${mail.outlet_name ?? 'pick-up'}. Nothing is ordered until a manager approves it.`,
    `To have it by ${day(mail.delivery_date)}, approve it before ${mail.approve_by}.`,
    mail.note && `Their note: ${mail.note}`,
  ),
  rows: [...mail.lines.map(lineRow), ['Total', ringgit(mail.total_sen)]],
  action: { label: 'Approve or decline', path: `/approvals/${mail.id}` },
});

export const PEOPLE_LETTERS: Letters<DetailsByKind> = {
  invitation: (mail) => ({
    subject: mail.roles
      ? `Join the staff of ${mail.shop_name}`
      : `Order from ${mail.shop_name} online`,
    paragraphs: [
      whatIsOffered(mail),
      `The invitation is for this address only, works once, and expires on ${day(mail.expires_on)}.`,
    ],
    action: { label: 'Accept the invitation', path: `/invite/${mail.token}` },
  }),
  'approval-needed': (mail) =>
    askForApproval(`An order of ${ringgit(mail.total_sen)} needs your approval`, mail),
  'approval-reminder': (mail) =>
    askForApproval(`One hour left to approve an order of ${ringgit(mail.total_sen)}`, mail),
  'approval-declined': (mail) => ({
    subject: `Your order of ${ringgit(mail.total_sen)} was declined`,
    paragraphs: [
      `${mail.decided_by_email} has declined your order for ${nameOf(mail)}, so nothing was ordered.`,
      `Reason: ${mail.reason}`,
    ],
    action: { label: 'See it, or put the items back in your cart', path: `/approvals/${mail.id}` },
  }),
};
