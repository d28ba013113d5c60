import { expect, test } from 'vitest';
import { readAmount } from './claim';

const packet = { uom: 'PKT', is_weighed: false, price_sen: 500, price_per_kg_sen: null };
const beef = { uom: 'KG', is_weighed: true, price_sen: 6250, price_per_kg_sen: 6250 };

test.each([
  [packet, ' 3 ', 3, { amount: 3 }],
  [packet, '0', 3, { amount: 0 }],
  [packet, '4', 3, { amount: 0, problem: 'At most 3 PKT.' }],
  [packet, '1.5', 3, { amount: 0, problem: 'Enter a whole number.' }],
  [packet, '', 3, { amount: 0, problem: 'Enter a whole number.' }],
  [beef, '1,25', 2000, { amount: 1250 }],
  [beef, '500 g', 2000, { amount: 500 }],
  [beef, '500', 2000, { amount: 0, problem: 'At most 2 kg.' }],
  [beef, '-1', 2000, { amount: 0, problem: 'Enter kilograms, such as 1.8.' }],
])('reads an amount: case %#', (line, text, most, expected) => {
  expect(readAmount(line, text, most)).toEqual(expected);
});
