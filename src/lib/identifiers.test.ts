import { expect, test } from 'vitest';
import { readNricOrPassport, readRegistrationNumber, readSwiftCode, readTin } from './identifiers';

test.each([
  ['201901000005', '201901000005'],
  ['2019-01-000005', '201901000005'],
  ['201901000005(1312525a)', '201901000005 (1312525-A)'],
  ['1312525-A / 201901000005', '201901000005 (1312525-A)'],
  ['jm 0123456–x', 'JM0123456-X'],
  ['LLP0012345-LGN', 'LLP0012345-LGN'],
  ['dbkk/12345', 'DBKK/12345'],
  ['none', undefined],
])('registration number %s', (typed, tidy) => expect(readRegistrationNumber(typed)).toBe(tidy));

test.each([
  ['800101101234', '800101-10-1234'],
  ['000229 10 1234', '000229-10-1234'],
  ['a12345678', 'A12345678'],
  ['800230-10-1234', undefined],
  ['80010110123', undefined],
])('identity number %s', (typed, tidy) => expect(readNricOrPassport(typed)).toBe(tidy));

test.each([
  ['c 2222222222-0', 'C22222222220'],
  ['SG1234567890', 'IG1234567890'],
  ['800101-10-1234', '800101101234'],
  ['X1234567890', undefined],
  ['IG1234567890123', undefined],
])('TIN %s', (typed, tidy) => expect(readTin(typed)).toBe(tidy));

test('a SWIFT code has 8 or 11 characters', () => {
  expect(['mbbe my kl', 'BSNAMYK1XXX', 'MBBEMYKLX'].map(readSwiftCode)).toEqual([
    'MBBEMYKL',
    'BSNAMYK1XXX',
    undefined,
  ]);
});
