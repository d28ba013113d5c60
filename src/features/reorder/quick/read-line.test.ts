import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readList } from './read-line';

test('several items on one line come apart only when each has a quantity', () => {
  expect(readList('roti canai 2 ctn, satay ayam 3 pkt dan pau x4')).toMatchObject([
    { query: 'roti canai', uom: 'CTN', quantity: 2 },
    { query: 'satay ayam', uom: 'PKT', quantity: 3 },
    { query: 'pau', quantity: 4 },
  ]);
  expect(readList('Samosa, Potato and Pea 2 pkt')).toMatchObject([
    { query: 'Samosa, Potato and Pea', quantity: 2 },
  ]);
});

test('a line number is no quantity', () => {
  expect(readList('2. roti boom')).toMatchObject([
    { query: 'roti boom', problem: 'It gives no quantity.' },
  ]);
});

test('no line is dropped, and every line has a sound quantity or says why not', () => {
  const word = fc.constantFrom(
    'roti',
    '2',
    '1.5',
    '0',
    'x',
    'ctn',
    'kg',
    '-',
    '•',
    '3)',
    'SR-01',
    '1000',
    '"',
    'dua',
    '包',
  );
  const line = fc.array(word, { minLength: 1, maxLength: 6 }).map((words) => words.join(' '));
  fc.assert(
    fc.property(fc.array(line, { maxLength: 10 }), (lines) => {
      const read = readList(lines.join('\r\n\r\n'));
      expect(read.map(({ text }) => text)).toEqual(lines);
      for (const { quantity, problem } of read) {
        expect(
          problem
            ? quantity === undefined
            : Number.isInteger(quantity) && quantity >= 1 && quantity <= 999,
        ).toBe(true);
      }
    }),
    { seed: 1 },
  );
});
