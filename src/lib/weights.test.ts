import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatWeight, parseWeight, plainWeight } from './weights';

test.each([
  ['2.5', 2500],
  [' 2.5 KG ', 2500],
  ['2,5kg', 2500],
  ['0,125', 125],
  ['.5', 500],
  ['2.', 2000],
  ['1.005', 1005],
  ['1.8000', 1800],
  ['3 kilo', 3000],
  ['500g', 500],
  ['1,250 grams', 1250],
])('"%s" is %i g', (text, grams) => expect(parseWeight(text)).toBe(grams));

test.each([
  '',
  '.',
  'kg',
  '0',
  '0.000',
  '-1',
  '1.2345',
  '1,250',
  '1.5 g',
  '1.250 g',
  '1e3',
  '2 lb',
  '1 2',
])('"%s" is refused', (text) => expect(parseWeight(text)).toBeUndefined());

test('every weight reads back to the gram, however it is written', () => {
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 999_999 }), (grams) => {
      const padded = String(grams)
        .padStart(4, '0')
        .replace(/\d{3}$/, '.$&');
      const texts = [formatWeight(grams), plainWeight(grams), padded, `${grams} g`];
      expect(texts.map(parseWeight)).toEqual(texts.map(() => grams));
    }),
    { seed: 1, numRuns: 1000 },
  );
});

test('no text gives anything but whole grams above zero', () => {
  fc.assert(
    fc.property(fc.stringMatching(/^[\d.,\-e ]{0,9}(kg|g)?$/), (text) => {
      expect(String(parseWeight(text))).toMatch(/^(undefined|[1-9]\d*)$/);
    }),
    { seed: 1, numRuns: 1000 },
  );
});
