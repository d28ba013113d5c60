import { afterAll, expect, test } from 'vitest';
import { dataOf, explain } from '../../../src/lib/errors.ts';
import { dataOf as dataForFunction } from '../../functions/_shared/database.ts';
import { startShop } from '../../local/shop.ts';
import { createEmptyDatabase } from '../../local/tools/postgres-server.ts';
import { harnessFor, ok } from '../support/harness.ts';
import { scratchDir } from '../support/scratch.ts';

const shop = await startShop({
  port: 0,
  withoutScheduler: true,
  dataDir: scratchDir(),
  databaseUrl: await createEmptyDatabase(process.env.TEST_POSTGRES_URL),
  setUp: (database) =>
    database.script(`
      create view limit_view as select current_setting('statement_timeout') as time_limit;
      create function time_limit() returns text language sql as 'select time_limit from limit_view';
      create function hasty() returns void language sql set statement_timeout = '200ms' as 'select pg_sleep(2)';
      grant select on limit_view to public;
      grant execute on function time_limit, hasty to public`),
});
afterAll(() => shop.stop());
const backend = harnessFor(shop);

test('a visitor has 3 s and a login 8 s, for a view or a function, and the owner has no limit', async () => {
  const { api } = await backend.newApplicant();
  for (const [client, time_limit] of [
    [backend.visitor(), '3s'],
    [api, '8s'],
  ]) {
    expect(await ok(client.rpc('time_limit'))).toBe(time_limit);
    expect(await ok(client.from('limit_view').select())).toEqual([{ time_limit }]);
  }
  expect(await backend.sql('select time_limit()')).toEqual([{ time_limit: '0' }]);
});

test("a function's own limit takes their place, and the user is told what happened", async () => {
  const reply = await backend.visitor().rpc('hasty');
  expect([reply.status, reply.error?.code]).toEqual([500, '57014']);
  expect(await Promise.resolve(reply).then(dataOf).catch(explain)).toEqual({
    message: expect.stringContaining('took too long'),
  });
  expect(() => dataForFunction(reply)).toThrow('took too long');
});
