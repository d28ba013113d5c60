import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readTable } from './read.ts';
import { specialPrices } from '../../pricing/import/special-prices.schema.ts';
import { stock } from '../../stock/stock.schema.ts';

const sample = (name) => readFileSync(`docs/samples/${name}.csv`, 'utf8');
const read = (text, schema) => readTable(new TextEncoder().encode(text), schema);

test('the special-price sample reads whole, and a reversed period and a tie are named by row', () => {
  const more =
    '300-P001,,,0301,PKT,8.00,1,02/02/2027,01/02/2027,\n300-p001,,,0301,ctn,150,10,1/1/2027,,\n';
  const { rows, problems } = read(sample('special-prices') + more, specialPrices);

  expect(rows).toHaveLength(5);
  expect(rows[1]).toMatchObject({
    code: '0301',
    price_sen: 15_250,
    min_quantity: 10,
    starts_on: '2027-01-01',
    is_fixed: true,
  });
  expect(problems).toEqual([
    { line: 7, message: 'The last day, 01/02/2027, is before the first, 02/02/2027.' },
    { line: 8, message: expect.stringMatching(/^It ties with line 3:/) },
  ]);
});

test('the stock sample reads whole, with a balance below nothing, and a repeat is named by row', () => {
  const { rows, problems } = read(`${sample('stock')}KL-02,,CTN,-2\nkl-02,,PKT,5\n`, stock);

  expect(rows.map(({ quantity }) => quantity)).toEqual([1240, 86, 31.5, -2]);
  expect(problems).toEqual([
    { line: 6, message: expect.stringMatching(/^kl-02 is also on line 3\./) },
  ]);
});
