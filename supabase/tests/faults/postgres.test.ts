import { onTestFinished, test } from 'vitest';
import { createEmptyDatabase, startPostgresServer } from '../../local/tools/postgres-server.ts';
import { IS_FULL } from '../support/scope.ts';
import { expectBooksToMatch } from './audit.ts';
import { startShopProcess, steadyPort } from './shop-process.ts';
import { KILLS, strike, summary } from './strikes.ts';
import { startTrade } from './trade.ts';

test(`on a server, ${KILLS} kills and its own restarts lose nothing and double nothing`, async () => {
  const server = await startPostgresServer(await steadyPort());
  onTestFinished(() => server.stop());
  const shop = await startShopProcess(await createEmptyDatabase(server.url));
  const trade = startTrade(shop);

  await strike(trade, KILLS, shop.killAndStart);
  // The backend is left alone from here on, and must find the server again by itself.
  await strike(trade, IS_FULL ? 3 : 1, () => server.restart('immediate'));
  await strike(trade, IS_FULL ? 2 : 1, () => server.restart('fast'));

  const told = await trade.finish();
  await expectBooksToMatch(shop, told);
  console.log(`PostgreSQL: ${summary(trade, told)}`);
});
