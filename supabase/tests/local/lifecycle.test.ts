import { once } from 'node:events';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { openPglite, openPostgres } from '../../local/backend/database.ts';
import { claimDataFolder } from '../../local/data-folder.ts';
import { createEmptyDatabase, freePort } from '../../local/tools/postgres-server.ts';
import { bekal, demoClient, expectOneLine } from '../support/command.ts';
import { ok } from '../support/harness.ts';
import { scratchDir } from '../support/scratch.ts';

const serverUrl = process.env.TEST_POSTGRES_URL;

// One story, because making a database and building the app are the slow parts.
test(
  'a shop stops cleanly, keeps its data, and notices a changed migration',
  { timeout: 240_000 },
  async () => {
    const env = {
      BEKAL_DATA_DIR: scratchDir(),
      DATABASE_URL: serverUrl ? await createEmptyDatabase(serverUrl) : '',
    };
    const first = bekal('start', env);
    const url = await first.ready();
    expect(await (await fetch(`${url}/orders`)).text()).toMatch(/<!doctype html>/i);
    expect((await fetch(`${url}/_system/config`)).status).toBe(404);

    const before = await demoClient(url, 'weekly');
    const [item] = await ok(
      before.from('products_view').select().eq('is_out_of_stock', false).limit(1),
    );
    const cart = await ok(
      before.rpc('add_to_cart', { items: [{ code: item.code, uom: item.uom, quantity: 1 }] }),
    );
    const order_number = await ok(before.rpc('place_order', cart));
    expect((await before.rpc('place_order')).status).toBe(409);
    expect(await first.stop('SIGINT')).toEqual({
      code: 0,
      stdout: expect.stringMatching(/Bekal has stopped\.\n$/),
      stderr: '',
    });

    const second = bekal('start', env);
    const after = await demoClient(await second.ready(), 'weekly');
    expect(await ok(after.from('orders_view').select('order_number'))).toEqual([{ order_number }]);
    expect(
      (
        await fetch(
          after.storage.from('product-images').getPublicUrl(item.picture_url).data.publicUrl,
        )
      ).status,
    ).toBe(200);
    expect(await second.stop('SIGTERM')).toMatchObject({
      code: 0,
      stdout: expect.not.stringContaining('Seeding'),
    });

    // Altering the record of a migration is the same to the shop as altering its file.
    const database = await (serverUrl
      ? openPostgres(env.DATABASE_URL)
      : openPglite(join(env.BEKAL_DATA_DIR, 'pglite')));
    await database.script(
      "update bekal_local.steps set checksum = 'older' where name like '%orders.sql'",
    );
    await database.close();
    await expectOneLine(bekal('start', env), /orders\.sql has changed.*Put the file back/);
  },
);

test('a busy port gets one line', async () => {
  const server = createServer().listen(0, '127.0.0.1');
  onTestFinished(() => void server.close());
  await once(server, 'listening');
  const { port } = server.address();

  await expectOneLine(bekal('start', { PORT: port }), `Port ${port} is already in use`);
});

test('a data folder in use gets one line', async () => {
  const dir = scratchDir();
  const folder = await claimDataFolder(dir);
  onTestFinished(() => void folder.release());

  await expectOneLine(bekal('start', { BEKAL_DATA_DIR: dir }), 'is in use by another Bekal');
});

test('an unreachable database gets one line, without its password', async () => {
  const host = `127.0.0.1:${await freePort()}`;
  const run = bekal('start', { DATABASE_URL: `postgres://shop:hunter2@${host}/shop` });

  await expectOneLine(run, `Cannot reach the database ${host}/shop`);
  expect((await run.ended).stderr).not.toContain('hunter2');
});
