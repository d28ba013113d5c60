import { expect, test } from 'vitest';
import { describeChange } from './describe';

test('a change names its subject first, and shows sen as ringgit', () => {
  const before = { price_sen: { PKT: 1250, CTN: 9900 }, product: 'A-1' };
  const after = { price_sen: { PKT: 1300, CTN: null }, product: 'A-1' };

  expect(describeChange(before, after)).toEqual([
    { label: 'Product', value: 'A-1' },
    { label: 'Price PKT', from: 'RM12.50', value: 'RM13.00' },
    { label: 'Price CTN', from: 'RM99.00', value: 'none' },
  ]);
});

test('dates, flags and lists read as words, and internal ids are left out', () => {
  const row = { id: 7, entry_date: '2027-01-04', is_active: false, orders: [1, 2], note: null };
  const lines = [
    { label: 'Entry date', value: '04/01/2027' },
    { label: 'Active', value: 'no' },
    { label: 'Orders', value: '1, 2' },
  ];

  expect(describeChange(null, row)).toEqual(lines);
  expect(describeChange(row, null)).toEqual(lines);
});
