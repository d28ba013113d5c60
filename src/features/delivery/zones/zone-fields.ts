import type { Field } from '@/components/form/sections';
import { WEEKDAYS } from '@/lib/dates';

export const ZONE_FIELDS: Field[] = [
  { name: 'name', label: 'Name', maxLength: 60, wide: true },
  {
    name: 'postcodes',
    label: 'Postcodes',
    kind: 'paragraph',
    rows: 2,
    maxLength: 4000,
    hint: 'Single ones and ranges, such as 47500, 40000-40470.',
    optional: true,
    wide: true,
  },
  {
    name: 'weekdays',
    label: 'Delivery days',
    kind: 'choices',
    options: WEEKDAYS.map((label, index) => ({ value: String(index + 1), label })),
    isInRow: true,
    wide: true,
  },
  {
    name: 'cut_off_time',
    label: 'Cut-off time',
    kind: 'timeOfDay',
    hint: 'Empty follows the shop’s.',
    optional: true,
  },
  {
    name: 'minimum_order_sen',
    label: 'Smallest order',
    kind: 'money',
    hint: 'Empty follows the shop’s. A customer’s own comes first.',
    optional: true,
  },
  {
    name: 'delivery_fee_sen',
    label: 'Delivery fee',
    kind: 'money',
    hint: 'On each order. Empty follows the shop’s rule for small deliveries.',
    optional: true,
  },
  {
    name: 'free_from_sen',
    label: 'Free from',
    kind: 'money',
    hint: 'Goods worth this much pay no fee.',
    optional: true,
  },
];
