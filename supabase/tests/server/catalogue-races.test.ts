import { expect, test } from 'vitest';
import { backend } from '../support/backend.ts';
import { ok } from '../support/harness.ts';
import { untilWaiting } from './race.ts';

test('two writers who price one product for different tags both reach the market', async () => {
  const { code } = await backend.newProduct(100);
  await backend.sql('delete from public.product_prices where product_code = $1', [code]);
  const price = (sql, tag) =>
    sql.query("insert into public.product_prices values ($1, 'PKT', $2, 100)", [code, tag]);

  let second;
  await backend.database.transaction(async (sql) => {
    await price(sql, 'P_7Days');
    second = price(backend.database, 'P_Agent');
    await untilWaiting(sql, 1);
  });
  await second;

  for (const price_tag of ['P_7Days', 'P_Agent']) {
    const { api } = await backend.newCustomer({ price_tag });
    expect(await ok(api.rpc('search_products', { query: code }))).toMatchObject([{ code }]);
  }
});
