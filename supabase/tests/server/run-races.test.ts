import { expect, test } from 'vitest';
import { ok } from '../support/harness.ts';
import { boardOn, customerIn, newZone, saveZone, startOn } from '../support/runs.ts';
import { cartWorth } from '../support/scenes.ts';

test('first orders placed at once, while their zone is saved, share one run', async () => {
  await startOn('2030-09-02');
  const zone = await newZone();
  const buyers = await Promise.all(Array.from({ length: 6 }, () => customerIn(zone)));
  const carts = await Promise.all(buyers.map((buyer) => cartWorth(buyer, 1000)));
  await Promise.all([
    ...buyers.map(({ api, addressId }, index) =>
      ok(api.rpc('place_order', { cart_id: carts[index], shipping_address_id: addressId })),
    ),
    ok(saveZone({ cut_off_time: '16:00' }, zone.id)),
  ]);
  const { runs, orders } = await boardOn('2030-09-03');
  expect(runs).toMatchObject([{ name: zone.name }]);
  expect(orders.filter(({ run_id }) => run_id === runs[0].id)).toHaveLength(6);
});
