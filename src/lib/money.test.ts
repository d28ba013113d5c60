import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatMoney, parseMoney, plainMoney } from './money';

test.each([
  [0, 'RM0.00'],
  [5, 'RM0.05'],
  [123450, 'RM1,234.50'],
  [-100, '-RM1.00'],
  [null, '-'],
])('%s sen reads %s', (sen, text) => expect(formatMoney(sen)).toBe(text));

test('no amount loses a sen', () => {
  fc.assert(
    fc.property(fc.maxSafeNat(), (sen) => {
      expect(formatMoney(sen)).toMatch(/^RM\d{1,3}(,\d{3})*\.\d\d$/);
      expect(Number(formatMoney(sen).replace(/\D/g, ''))).toBe(sen);
    }),
    { seed: 1 },
  );
});

test.each([
  ['RM 100,000', 10_000_000],
  ['100000.5', 10_000_050],
  [' rm0.07 ', 7],
  ['19.99', 1999],
  ['0', 0],
])('"%s" is read exactly', (text, sen) => expect(parseMoney(text)).toBe(sen));

test.each(['', '007', '1.234', '1,00', '12,3456', '-5', '1e3', '.5', '9'.repeat(13)])(
  '"%s" is refused',
  (text) => expect(parseMoney(text)).toBeUndefined(),
);

test('what is shown reads back the same', () => {
  fc.assert(
    fc.property(fc.integer({ min: 0, max: 10 ** 14 - 1 }), (sen) => {
      expect([formatMoney(sen), plainMoney(sen)].map(parseMoney)).toEqual([sen, sen]);
    }),
    { seed: 1 },
  );
});
