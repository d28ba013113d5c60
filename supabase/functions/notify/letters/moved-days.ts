import { present } from '../../_shared/sheets/sheet.ts';
import { day, nameOf, type Letters } from './common.ts';

interface Move {
  order_number: number;
  label: string;
  /** Null for a pick-up. */
  outlet_name: string | null;
  old_date: string;
  delivery_date: string;
  reason: string | null;
}

export const MOVED_DAY_LETTERS: Letters<{ 'order-day-moved': Move }> = {
  'order-day-moved': (mail) => ({
    subject: `Order ${mail.label} has moved to ${day(mail.delivery_date)}`,
    paragraphs: present(
      `The order for ${nameOf(mail)} will now be ${mail.outlet_name ? `delivered to ${mail.outlet_name}` : 'ready to pick up'} on ${day(mail.delivery_date)}, instead of ${day(mail.old_date)}.`,
      mail.reason,
      'Its goods and prices are unchanged. If the new day does not suit you, please contact us.',
    ),
    action: { label: 'See the order', path: `/orders/${mail.order_number}` },
  }),
};
