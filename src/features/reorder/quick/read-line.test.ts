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

const quantitiesOf = (list) => readList(list).map(({ quantity }) => quantity);

test.each([
  '1 - karipap telur\n2 - golden mantou',
  '7: karipap telur\n4-golden mantou',
  '[1] karipap telur\n[2] golden mantou',
  '① karipap telur\n② golden mantou',
  '1\tkaripap telur\n2\tgolden mantou',
  '1 karipap telur, 2 golden mantou',
])('numbering gives no quantity: %j', (list) => {
  expect(readList(list).map(({ query, quantity }) => [query, quantity])).toEqual([
    ['karipap telur', undefined],
    ['golden mantou', undefined],
  ]);
});

test.each([
  ['1 - karipap 5 ctn\n2 - mantou x 3', [5, 3]],
  ['8 karipap\n9 mantou\n10 pau\n4 satay', [undefined, undefined, undefined, 4]],
  ['1 ctn karipap\n2 x mantou', [1, 2]],
  ['3 karipap\n4 mantou\n2 pau', [3, 4, 2]],
  ['3 - karipap 5 ctn', [undefined]],
])('numbering is told from quantities: %j', (list, quantities) => {
  expect(quantitiesOf(list)).toEqual(quantities);
});

test.each([
  ['roti 1\n'.repeat(501), '500 lines, and this has 501'],
  ['x'.repeat(100_001), '100,000 characters, and this has 100,001'],
  [`${'pau 1, '.repeat(100)}\n`.repeat(6), 'at most 500 items'],
])('a list past a limit is refused (%#)', (list, message) => {
  expect(() => readList(list)).toThrow(message);
});

test('an overlong line is never sure, whatever its start says', () => {
  expect(readList(`roti boom 2 pkt${' '.repeat(3000)}cancel`)).toMatchObject([
    { isDoubtful: true },
  ]);
});

test.each(['1:11', '1.', ' ', 'a 1,'])('the longest list of %j takes little work', (piece) => {
  const before = process.cpuUsage();
  for (const length of [990, 99_000]) {
    const line = `[${piece.repeat(length / piece.length)}x\n`;
    expect(readList(line.repeat(99_000 / length))).toHaveLength(99_000 / length);
  }
  expect(process.cpuUsage(before).user / 1e6).toBeLessThan(2);
});

test.each([
  ['striploin 2.5 kg', 2500],
  ['2,5KG striploin', 2500],
  ['3) striploin x750 grams', 750],
  ['striploin ½ kg', 500],
  ['striploin - half a kilo pls', 500],
  ['striploin, .75kg', 750],
])('%j gives a weight', (text, grams) => {
  expect(readList(text)).toMatchObject([{ query: 'striploin', grams }]);
  expect(quantitiesOf(text)).toEqual([undefined]);
});

test.each([
  'soup 1kg x 6',
  'rings 2 x 750g',
  'beef 2 pkt 1kg',
  'beef 3-4 kg',
  'beef 1 1/2 kg',
  'beef dua setengah kilo',
  'beef twenty two kg',
  'beef 1,250 kg',
  'beef 0 kg',
  'beef 2kg + 1',
  '~beef 2kg~',
  '1.2kg beef\n2.3kg lamb',
])('%j gives no weight to order', (text) => {
  expect(readList(text).filter(({ grams }) => grams)).toEqual([]);
});

test('several weights on one line come apart', () => {
  expect(readList('striploin 2kg, topside 500g dan pau 2 ctn')).toMatchObject([
    { grams: 2000 },
    { grams: 500 },
    { quantity: 2 },
  ]);
});
