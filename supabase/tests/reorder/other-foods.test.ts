import { readFileSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { importCatalogue, newReader, report, score } from '../../local/tools/reader-scoring.ts';
import { startFreshShop } from '../support/backend.ts';

const read = (name) => readFileSync(new URL(name, import.meta.url));

test('a shop of other foods, with no keywords, is read as well as the demo', async () => {
  const shop = await startFreshShop({ isEmpty: true });
  onTestFinished(() => shop.stop());
  const customer = await newReader(shop, await importCatalogue(shop, read('other-foods.csv')));
  const scored = await score(customer, JSON.parse(read('other-messages.json').toString()));

  const clear = scored.filter(({ items }) => items.length > 0);
  expect(
    scored.filter(({ isWrong }) => isWrong),
    report(scored),
  ).toEqual([]);
  expect(
    clear.filter(({ isRight }) => isRight).length / clear.length,
    report(scored, true),
  ).toBeGreaterThan(0.9);
}, 60_000);
