import { expect, test } from 'vitest';
import { settle } from './picture-matches';

test('a product takes its closest file, and each other file says why it is left out', () => {
  const fit = (rank, ...codes) => ({
    rank,
    count: codes.length,
    products: codes.map((code) => ({ code })),
  });
  const files = ['A (1).jpg', 'A.jpg', 'A.png', 'Roti.jpg', 'x.jpg'].map((name) => ({ name }));
  const matches = settle(files, [
    fit(10, 'A'),
    fit(0, 'A'),
    fit(0, 'A'),
    fit(2, 'B', 'C'),
    fit(null),
  ]);
  expect(matches.map(({ product, problem }) => product?.code ?? problem)).toEqual([
    'A.jpg is used for A.',
    'A',
    'A.jpg is used for A.',
    'It could be B or C. Name the file by its code.',
    'No product has this code or name.',
  ]);
});
