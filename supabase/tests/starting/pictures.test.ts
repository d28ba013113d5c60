import { expect, test } from 'vitest';
import { call } from '../administration/office.ts';
import { backend } from '../support/backend.ts';
import { ok, unique } from '../support/harness.ts';

test('a file finds its product by code or description, and a shared description is a doubt', async () => {
  const [word, shared] = [unique('kuih'), unique('pau')];
  const { code } = await backend.newProduct(100, { description: `Seri Muka ${word}` });
  await backend.newProduct(100, { description: shared });
  await backend.newProduct(100, { description: shared });
  const fitting = [
    `${code}.jpg`,
    `${code.toUpperCase().replace('-', '_')} (1).JPG.png`,
    `seri-muka-${word}.webp`,
  ];

  const file_names = [...fitting, `${shared}.jpg`, 'IMG_0001.jpg', '.jpg'];
  expect(await ok(call('match_pictures', { file_names }))).toMatchObject([
    ...fitting.map(() => ({ count: 1, products: [{ code }] })),
    { count: 2 },
    { count: 0 },
    { count: 0 },
  ]);
});
