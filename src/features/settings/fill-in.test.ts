import { expect, test } from 'vitest';
import { fillIn } from './fill-in';

const shop = {
  company_name: '$& {address}',
  address: '',
  cut_off_time: '15:00',
  delivery_area: 'Ipoh',
  minimum_order_quantity: 0,
  delivery_fee_sen: 0,
  working_weekdays: [1, 2, 3, 4, 5, 6],
  lead_days: 2,
  order_cap_sen: 1_000_000,
};

test('settings take the place of their names, once, and a line that names an empty one goes', () => {
  expect(fillIn('{company} serves {delivery area} {toString}.\nFind us at {address}.', shop)).toBe(
    '$& {address} serves Ipoh {toString}.',
  );
});

test('the ordering rules read as they stand', () => {
  const text = '{working days}; {lead time}; {largest order}';
  expect(fillIn(text, shop)).toBe('Monday to Saturday; two working days; RM9,999');
  expect(
    fillIn(text, { ...shop, working_weekdays: [1, 3, 7], lead_days: 1, order_cap_sen: 2_500_000 }),
  ).toBe('Monday, Wednesday and Sunday; one working day; RM25,000.00');
});
