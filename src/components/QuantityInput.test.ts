import { expect, test } from 'vitest';
import { cleanQuantity } from './QuantityInput';

test.each([
  ['12', '12'],
  ['007', '7'],
  ['0', ''],
  ['999', '999'],
  ['1000', '5'],
  ['1.5', '5'],
  ['-2', '5'],
])('typing %s over 5 leaves "%s"', (typed, left) => expect(cleanQuantity(typed, '5')).toBe(left));
