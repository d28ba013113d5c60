import { expect, test } from 'vitest';
import { staff } from '../support/accounts.ts';
import { backend } from '../support/backend.ts';
import { orderItems } from '../support/packing.ts';
import { availableOf, newStocked, stockOf } from '../support/pricing.ts';
import { withSettings } from '../support/scenes.ts';
import { outcomes, race, times } from './race.ts';

test('twenty buyers racing for the last ten cartons get exactly ten, whatever the order of their carts', async () => {
  await withSettings({ stock_rule: 'refuse' });
  const [scarce, ...plenty] = [
    await newStocked(120),
    await newStocked(1200),
    await newStocked(1200),
  ];
  const buyers = await times(20, async (_, index) => {
    const customer = await backend.newCustomer();
    const items = [scarce, ...plenty].map(({ carton }) => ({ ...carton, quantity: 1 }));
    const turned = [...items.slice(index % 3), ...items.slice(0, index % 3)];
    return {
      customer,
      cart_id: await customer.addToCart(...(index % 2 ? turned : turned.toReversed())),
    };
  });

  const replies = await race('orders', () =>
    Promise.all(buyers.map(({ customer, cart_id }) => customer.order({ cart_id }))),
  );

  expect(outcomes(replies)).toEqual([
    ...Array(10).fill('200'),
    ...Array(10).fill('409 not_enough_stock'),
  ]);
  expect(await Promise.all([scarce, ...plenty].map(availableOf))).toEqual([0, 1080, 1080]);
});

test('packing, goods coming in and upkeep at once lose nothing', async () => {
  const { code, packet } = await newStocked(100);
  const orders = await times(4, async () =>
    orderItems(await backend.newCustomer(), [{ ...packet, quantity: 5 }]),
  );

  const replies = await Promise.all(
    orders.flatMap((order_number) => [
      staff.api.rpc('pack_order', { order_number }),
      staff.api.rpc('add_stock', { rows: [{ code, quantity: 12 }] }),
      backend.sql('select private.keep_up()').then(() => ({ status: 204 })),
    ]),
  );

  expect(outcomes(replies)).toEqual([...Array(4).fill('200'), ...Array(8).fill('204')]);
  expect(await stockOf(packet)).toMatchObject({ on_shelf: 128, ordered: 0 });
});
