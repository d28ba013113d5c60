import { expect, test } from 'vitest';
import { internationalNumber } from './PhoneField';

test.each(['012-345 6789', '12 345 6789', '+60 12-345 6789', '60123456789', '+60 (0)12 345 6789'])(
  '%s is one Malaysian number',
  (typed) => expect(internationalNumber(typed, 'MY')).toBe('+60123456789'),
);

test('a pasted foreign number keeps its own code, and an empty field stays empty', () => {
  expect(internationalNumber('+65 6123 4567', 'MY')).toBe('+6561234567');
  expect(internationalNumber(' ', 'MY')).toBe('');
});
