import { expect, test } from 'vitest';
import { inParts } from './cells';

test.each([
  ['2 Jalan Satu, 59100 Kuala Lumpur', ['2 Jalan Satu', '59100', 'Kuala Lumpur']],
  [
    'Lot 5, Taman Maju, 05000 Alor Setar, Kedah, Malaysia',
    ['Lot 5, Taman Maju', '05000', 'Alor Setar', 'Kedah', 'Malaysia'],
  ],
  ['1 Jalan Dua,\n62000 Putrajaya,\nMalaysia', ['1 Jalan Dua', '62000', 'Putrajaya', 'Malaysia']],
  ['Lot 12345 Jalan Kebun, Klang', ['Lot 12345 Jalan Kebun, Klang']],
  [
    '1 Main Road, 10110 Bangkok, Bangkok, Thailand',
    ['1 Main Road, 10110 Bangkok, Bangkok, Thailand'],
  ],
])('the one-line address %j is split only where that is plain', (address_line_1, parts) => {
  expect(Object.values(inParts({ address_line_1 })).filter(Boolean)).toEqual(parts);
});
