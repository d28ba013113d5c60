import { ringgit } from '../../_shared/money.ts';
import {
  describeRefusal,
  formatTemperature,
  paidBy,
  type RefusedLine,
} from '../../_shared/sheets/proof-sheet.ts';
import { present } from '../../_shared/sheets/sheet.ts';
import { nameOf, type Letters } from './common.ts';

interface Stop {
  order_number: number;
  label: string;
  outlet_name: string;
  at: string;
  reason: string | null;
  receiver_name: string | null;
  refused: RefusedLine[];
  temperature_tenths: number | null;
  was_invoiced: boolean;
  payment_method: string | null;
  payment_sen: number | null;
}

interface DetailsByKind {
  'order-delivered': Stop;
  'delivery-failed': Stop;
  'stop-conflict': {
    problem: string;
    driver_name: string;
    outcome: string;
    payment_sen: number | null;
  };
}

export const DOOR_LETTERS: Letters<DetailsByKind> = {
  'order-delivered': (mail) => ({
    subject: `Order ${mail.label} delivered`,
    paragraphs: present(
      `${mail.receiver_name} received it at ${mail.outlet_name} on ${mail.at}.`,
      mail.refused.length > 0 &&
        `Refused at the door: ${mail.refused.map(describeRefusal).join('; ')}. ${
          mail.was_invoiced
            ? 'You need not claim for that: we will answer you about it.'
            : 'That is left off the invoice.'
        }`,
    ),
    rows: present<[string, string]>(
      mail.temperature_tenths !== null && [
        'Temperature',
        formatTemperature(mail.temperature_tenths),
      ],
      mail.payment_method && [paidBy(mail.payment_method), ringgit(mail.payment_sen ?? 0)],
    ),
    action: { label: 'See the proof of delivery', path: `/orders/${mail.order_number}` },
  }),
  'delivery-failed': (mail) => ({
    subject: `We could not deliver order ${mail.label}`,
    paragraphs: [
      `On ${mail.at} our driver could not deliver to ${mail.outlet_name}. The reason given: ${mail.reason}`,
      'The order is back with our office, who will arrange what happens next.',
    ],
    action: { label: 'See the order', path: `/orders/${mail.order_number}` },
  }),
  'stop-conflict': (mail) => ({
    subject: `A stop at ${nameOf(mail)} needs a decision`,
    paragraphs: present(
      `${mail.driver_name} recorded it as ${mail.outcome === 'failed' ? 'not delivered' : 'delivered'}. ${mail.problem}`,
      mail.payment_sen &&
        `The ${ringgit(mail.payment_sen)} that the driver took has not been posted.`,
    ),
    action: { label: 'Settle it', path: '/admin/stop-conflicts' },
  }),
};
