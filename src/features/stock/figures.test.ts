import { expect, test } from 'vitest';
import { readFigure } from './figures';

test.each([
  [' 24 ', 24],
  ['.5', 0.5],
  ['-.25', -0.25],
  ['1,240.5', 1240.5],
  ['1,5', undefined],
  ['.', undefined],
  ['-', undefined],
  ['', undefined],
])('"%s" is %s', (text, figure) => {
  expect(readFigure(text, true)).toBe(figure);
});

test('a count cannot be below nothing', () => {
  expect(readFigure('-1', false)).toBeUndefined();
});
