import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatMoney } from './money';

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
