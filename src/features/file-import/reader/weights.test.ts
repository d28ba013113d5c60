import fc from 'fast-check';
import { expect, test } from 'vitest';
import { toCsv } from '@/lib/csv';
import { readTable } from './read.ts';
import { catalogue } from '../../products/price-list/catalogue.schema.ts';
import { exportRows } from '../../products/price-list/export-rows.ts';
import { order } from '../../reorder/quick/order.schema.ts';

const readRows = (rows) => readTable(new TextEncoder().encode(toCsv(rows)), catalogue);
const read = (heading, ...cells) =>
  readRows([
    ['Code', 'UOM', 'Tag', 'Price', heading],
    ...cells.map((cell, n) => ['A', 'PCS', `P_${n}`, '9.40', cell]),
  ]);
const PRICE = { code: 'A', uom: 'PCS', price_tag: 'P_A', price_sen: 940 };

test.each([
  ['NOMINAL_KG', '1.125', 1125],
  ['NOMINAL_KG', '250', 250_000],
  ['Nominal weight', '1,8', 1800],
  ['Nominal weight (kg)', '700 g', 700],
  ['Nominal weight (g)', '1,800', 1800],
  ['Avg. wt', '1.8KG', 1800],
  ['nominal_grams', '500', 500],
  ['Berat anggaran (gram)', '700.00', 700],
])('%s "%s" is %i g', (heading, cell, nominal_grams) => {
  expect(read(heading, cell)).toMatchObject({ rows: [{ nominal_grams }], problems: [] });
});

test.each([
  ['Nominal weight', ['500'], 'could be grams or kilograms'],
  ['Nominal weight (lb)', ['4'], 'must be in kilograms or grams'],
  ['Nominal weight (g)', ['1.8'], 'must be in whole grams'],
  ['NOMINAL_KG', ['0'], 'or blank if it is not weighed'],
  ['NOMINAL_KG', ['-1'], 'must be in whole grams'],
  ['NOMINAL_KG', ['1.6-1.8'], 'is not a number'],
  ['NOMINAL_KG', ['1.8', '2'], 'Nominal weight of A PCS is 2000 g here but 1800 g on line 2'],
  ['Storage', ['Rack 4'], 'must be frozen, chilled or dry'],
])('%s %j is a problem', (heading, cells, message) => {
  expect(read(heading, ...cells).problems).toMatchObject([
    { message: expect.stringContaining(message) },
  ]);
});

test('a column headed only Weight is left unused', () => {
  expect(read('Weight (kg)', '1.8').rows).toMatchObject([{ nominal_grams: null }]);
});

test.each([
  ['Sejuk Beku', 'frozen'],
  ['CHILLER', 'chilled'],
  ['Ambient', 'dry'],
])('storage "%s" is %s', (cell, storage) => {
  expect(read('Storage', cell).rows).toMatchObject([{ storage }]);
});

test('the export has the new columns only when a price uses them', () => {
  expect(exportRows([PRICE])[0].at(-1)).toBe('BRAND');
  expect(exportRows([PRICE, { ...PRICE, rate: 12 }])[0].slice(-2)).toEqual(['BRAND', 'RATE']);
});

test('every exported weight and rate reads back exactly', () => {
  const size = fc.record({
    nominal_grams: fc.oneof(
      fc.integer({ min: 1, max: 3000 }),
      fc.integer({ min: 1, max: 1_000_000 }),
    ),
    is_loose: fc.constantFrom(true, null),
    rate: fc.integer({ min: 2, max: 100_000 }),
    storage: fc.constantFrom('frozen', 'chilled', 'dry', null),
  });
  fc.assert(
    fc.property(fc.array(size, { minLength: 1, maxLength: 4 }), (sizes) => {
      const prices = sizes.map((one, n) => ({ ...PRICE, code: `A${n}`, ...one }));
      expect(readRows(exportRows(prices))).toMatchObject({ rows: prices, problems: [] });
    }),
    { seed: 1, numRuns: 200 },
  );
});

test('an order file has a fraction only where the size is KG', () => {
  const file = 'Code,Size,Qty\nA,kg,2.5\nB,CTN,2.5\nC,KG,0.0005\n';
  expect(readTable(new TextEncoder().encode(file), order)).toMatchObject({
    rows: [{ code: 'A', quantity: 2.5 }],
    problems: [
      { line: 3, message: 'Quantity "2.5" must be a whole number from 1 to 999.' },
      { line: 4 },
    ],
  });
});
