import { expect, test } from 'vitest';
import {
  doubtAbout,
  fallsShort,
  gapOf,
  looksLikeGrams,
  withAmounts,
  withShare,
  withSubstitute,
} from './entries';
import { byStorage } from './storage';

const chickens = (quantity, entry = null) => ({ quantity, grams: 2000 * quantity, entry });
const beef = (entry = null) => ({ quantity: 1, grams: 4000, is_loose: true, entry });
const packets = (entry = null) => ({ quantity: 5, grams: null, entry });
const substitute = { code: 'S', uom: 'PKT' };

test.each([
  [1, [2500], undefined],
  [1, [1500], undefined],
  [1, [2501], /2.501 kg is more than 25% over the expected 2 kg/],
  [1, [1499], /25% under/],
  [5, [10_100], undefined],
  [5, [6000, 4000], undefined],
  [5, [2000, 2000, 2000, 2000], /4 of 5 weighed/],
  [5, [2000, 2000, 2000, 2000, 200], /A piece of 0.2 kg/],
])('%i pieces of 2 kg weighed as %j raise the doubt %s', (quantity, weights, doubt) => {
  const entry = withAmounts(chickens(quantity), { weights });

  expect(doubtAbout(chickens(quantity, entry))).toEqual(doubt && expect.stringMatching(doubt));
  expect(entry.is_done).toBe(!doubt);
});

test('a short line is judged by what goes, and none needs no weight', () => {
  const line = chickens(4, { weights: [4100] });

  expect(withAmounts(line, { quantity: 2 })).toMatchObject({ is_done: true, weights: [4100] });
  expect(withAmounts(line, { quantity: 0 })).toEqual({ is_done: true, quantity: 0 });
});

test('a substitute replaces all of an untouched line, and goes when the line is full again', () => {
  const entry = withSubstitute(packets(), substitute);

  expect(entry).toEqual({ quantity: 0, substitute, is_done: true });
  expect(withAmounts(packets(entry), { quantity: 5 })).toEqual({ is_done: true });
});

test('a substitute explains a light loose line, and keeps a confirmed weight confirmed', () => {
  const confirmed = chickens(2, { quantity: 1, weights: [3000], is_done: true });

  expect(withSubstitute(beef({ weights: [1000] }), substitute).is_done).toBe(true);
  expect(withSubstitute(confirmed, substitute).is_done).toBe(true);
});

test('a share is never taken for a weight, and a changed one has to be weighed again', () => {
  const weighed = { weights: [10_000], is_done: true };

  expect(withShare(beef(), 1500)).toEqual({ share_grams: 1500, is_done: false });
  expect(withShare(beef(), 0)).toEqual({ quantity: 0, is_done: true });
  expect(withShare(chickens(5, weighed), 4)).toEqual({ quantity: 4, is_done: false });
  expect(withShare(chickens(5, weighed), 5)).toEqual(weighed);
  expect(withShare(chickens(6, { ...weighed, quantity: 5 }), 6).is_done).toBe(false);
});

test('goods are grouped coldest first, with no heading where no storage is set', () => {
  const headingsOf = (...storages) =>
    byStorage(storages.map((storage) => ({ storage }))).map(({ heading }) => heading);

  expect(headingsOf(null, 'dry', 'frozen')).toEqual(['Frozen', 'Dry', 'Other']);
  expect(headingsOf(null, null)).toEqual([undefined]);
});

test('a substitute leaves a loose line the share that it has yet to be weighed for', () => {
  const line = beef(withShare(beef(), 3000));

  expect(gapOf(line)).toMatchObject({ grams: 1000 });
  expect(withSubstitute(line, substitute)).toEqual({
    is_done: false,
    share_grams: 3000,
    substitute,
  });
});

test.each([
  [chickens(4), { quantity: 4, grams: 8000 }],
  [chickens(4, { quantity: 3 }), { quantity: 1, grams: 2000 }],
  [beef({ weights: [1500] }), { grams: 2500 }],
  [beef({ quantity: 0, share_grams: 3000 }), { grams: 4000 }],
  [packets({ quantity: 2 }), { quantity: 3, grams: null }],
])('a substitute on %j makes up %j', (line, gap) => {
  expect(gapOf(line)).toMatchObject(gap);
});

test('a loose line is short once it is confirmed more than a quarter light', () => {
  expect(fallsShort(beef({ weights: [2999], is_done: true }))).toBe(true);
  expect(fallsShort(beef({ weights: [2999] }))).toBe(false);
  expect(fallsShort(beef({ weights: [3000], is_done: true }))).toBe(false);
});

test('hundreds of kilograms are taken for grams only where the line is far smaller', () => {
  expect(looksLikeGrams(1_850_000, chickens(4))).toBe(true);
  expect(looksLikeGrams(200_000, chickens(100))).toBe(false);
});
