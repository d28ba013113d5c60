import { test } from 'vitest';
import { expectBooksToMatch } from './audit.ts';
import { startShopProcess } from './shop-process.ts';
import { KILLS, strike, summary } from './strikes.ts';
import { startTrade } from './trade.ts';

test(`on PGlite, ${KILLS} kills lose nothing and double nothing`, async () => {
  const shop = await startShopProcess();
  const trade = startTrade(shop);

  await strike(trade, KILLS, shop.killAndStart);

  const told = await trade.finish();
  await expectBooksToMatch(shop, told);
  console.log(`PGlite: ${summary(trade, told)}`);
});
