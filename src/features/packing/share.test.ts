import fc from 'fast-check';
import { expect, test } from 'vitest';
import { shareOut } from './share';
import { sumOf } from './worksheet';

test.each([
  [3, [4, 2], [2, 1]],
  [2, [1, 1, 1], [1, 1, 0]],
  [7, [10, 1, 4], [5, 0, 2]],
  [1000, [1000, 1000, 1000], [334, 333, 333]],
  [0, [3, 2], [0, 0]],
  [9, [3, 2], [3, 2]],
])('%i among %j gives %j', (available, wanted, shares) => {
  expect(shareOut(available, wanted)).toEqual(shares);
});

test('shares are whole, add up, exceed no order, and are each within one of the exact part', () => {
  const shortages = fc
    .constantFrom(5, 999, 999_000)
    .chain((max) => fc.array(fc.integer({ min: 1, max }), { minLength: 1, maxLength: 200 }))
    .chain((wanted) => fc.tuple(fc.nat(sumOf(wanted)), fc.constant(wanted)));

  fc.assert(
    fc.property(shortages, ([available, wanted]) => {
      const shares = shareOut(available, wanted);
      const exact = wanted.map((amount) => (amount * available) / sumOf(wanted));
      const isFair = (share, index) =>
        Number.isInteger(share) &&
        share >= 0 &&
        share <= wanted[index] &&
        Math.abs(share - exact[index]) < 1 &&
        shares.every((other, at) => wanted[at] <= wanted[index] || other >= share);

      expect(sumOf(shares)).toBe(available);
      expect(shares.every(isFair)).toBe(true);
    }),
    { seed: 14, numRuns: 300 },
  );
});
