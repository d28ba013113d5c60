import { test } from 'vitest';
import { expectBooksToMatch } from './audit.ts';
import { startShopProcess } from './shop-process.ts';
import { strike, summary } from './strikes.ts';
import { startTrade } from './trade.ts';

test('on PGlite, 20 kills lose nothing and double nothing', async () => {
  const shop = await startShopProcess();
  const trade = startTrade(shop);

  await strike(trade, 20, shop.killAndStart);

  const told = await trade.finish();
  await expectBooksToMatch(shop, told);
  console.log(`PGlite: ${summary(trade, told)}`);
});
