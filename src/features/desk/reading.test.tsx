import fc from 'fast-check';
import { expect, test } from 'vitest';
import { daysLike } from './choices';
import { newRow, picked } from './draft';
import { outsideCatalogue, readRow } from './reading';

const PACK = {
  code: 'A',
  uom: 'PKT',
  description: 'Apam',
  price_sen: 1250,
  price_per_kg_sen: null,
  nominal_grams: null,
  is_loose: false,
};
const BIRD = { ...PACK, uom: 'PCS', price_sen: 1692, price_per_kg_sen: 940, nominal_grams: 1800 };
const LOOSE = { ...BIRD, uom: 'KG', nominal_grams: 1000, is_loose: true };
const deal = { break_sen: 800, break_quantity: 10 };

test.each([
  [PACK, { amount: ' 3 ' }, { item: { code: 'A', quantity: 3 } }],
  [PACK, { amount: '1.5' }, { fault: { cell: 'amount' } }],
  [PACK, { amount: '1000' }, { fault: { cell: 'amount' } }],
  [PACK, {}, { fault: { cell: 'amount' } }],
  [LOOSE, { amount: '2.5' }, { item: { grams: 2500 } }],
  [LOOSE, { amount: '500g' }, { item: { grams: 500 } }],
  [
    BIRD,
    { amount: '2kg' },
    { fault: { text: 'It is ordered by the PCS, of about 1.8 kg. Say how many.' } },
  ],
  [PACK, { amount: '1', price: 'FOC' }, { item: { is_free: true } }],
  [PACK, { amount: '1', price: '0.00' }, { item: { is_free: true } }],
  [PACK, { amount: '1', price: '11' }, { fault: { cell: 'reason' } }],
  [PACK, { amount: '1', price: '12,5' }, { fault: { cell: 'price' } }],
  [{ ...PACK, deal }, { amount: '10', price: '8' }, { item: { price_sen: 800 } }],
  [{ ...PACK, deal }, { amount: '10', price: '12.50' }, { fault: { cell: 'reason' } }],
  [{ ...PACK, deal }, { amount: '9', price: '8' }, { fault: { cell: 'reason' } }],
  [{ ...LOOSE, deal }, { amount: '10.5', price: '8' }, { item: { price_sen: 800 } }],
  [{ ...LOOSE, deal }, { amount: '9.9', price: '8' }, { fault: { cell: 'reason' } }],
  [BIRD, { amount: '1', price: '9.40' }, { item: { price_sen: 940 } }],
  [
    outsideCatalogue('+ Ice 1/2 block / bag'),
    { amount: '2', price: '5' },
    { item: { description: 'Ice 1/2 block', uom: 'BAG', price_sen: 500 } },
  ],
  [outsideCatalogue('+Ice'), { amount: '2' }, { fault: { cell: 'price' } }],
])('line %#', (size, typed, reading) => {
  expect(readRow(newRow({ item: picked(size), ...typed }), false)).toMatchObject(reading);
});

test('a pasted count is never taken for a weight', () => {
  const pasted = { line: { text: 'topside 3', query: 'topside', quantity: 3 }, match: 'none' };
  expect(readRow(newRow({ item: picked(LOOSE), pasted }), false).fault?.cell).toBe('amount');
});

test.each([
  ['', ''],
  ['tod', '2026-12-29'],
  ['tom', '2026-12-30'],
  ['fri', '2027-01-01'],
  ['tue', '2026-12-29'],
  ['2', '2027-01-02'],
  ['31/12', '2026-12-31'],
  ['5/1', '2027-01-05'],
  ['12', undefined],
  ['30/2', undefined],
  ['15 Jan', '2027-01-15'],
  ['3march 2027', '2027-03-03'],
  ['3 marble', undefined],
  ['28/12', undefined],
  ['28/12/2026', undefined],
  ['28/12/2027', '2027-12-28'],
])('the day "%s" is %s', (text, day) => {
  expect(daysLike(text, '2026-12-29')[0]?.id).toBe(day);
});

test('a day that passed last month is not taken for next December’s', () => {
  expect(daysLike('31/12', '2027-01-02')).toEqual([]);
});

test('a day and month with no year are the next to come', () => {
  const isoOf = (count) => new Date(count * 86_400_000).toISOString().slice(0, 10);
  fc.assert(
    fc.property(fc.integer({ min: 20_000, max: 30_000 }), fc.nat(300), (start, ahead) => {
      const [, month, day] = isoOf(start + ahead)
        .split('-')
        .map(Number);
      expect(daysLike(`${day}/${month}`, isoOf(start))[0].id).toBe(isoOf(start + ahead));
    }),
    { seed: 1 },
  );
});
