import { expect, test } from 'vitest';
import { fillIn } from './fill-in';

const shop = {
  company_name: '$& {address}',
  address: '',
  cut_off_time: '15:00',
  delivery_area: 'Ipoh',
  minimum_order_quantity: 0,
  delivery_fee_sen: 0,
};

test('settings take the place of their names, once, and a line that names an empty one goes', () => {
  expect(fillIn('{company} serves {delivery area} {toString}.\nFind us at {address}.', shop)).toBe(
    '$& {address} serves Ipoh {toString}.',
  );
});
