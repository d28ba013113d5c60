import fc from 'fast-check';
import { expect, test } from 'vitest';
import { dueSen, roundedForCash } from '../../../src/features/delivery/driver/due.ts';
import { backend } from '../support/backend.ts';
import { checkCases } from '../support/cases.ts';
import { putOnRun } from '../support/put-on-run.ts';
import { newChicken, newStriploin } from '../support/packing.ts';
import { SWEEP_TIMEOUT_MS } from '../support/scope.ts';

const doors = fc.record({
  who: fc.nat(1),
  chickenGrams: fc.integer({ min: 6000, max: 8000 }),
  beefGrams: fc.integer({ min: 1600, max: 2400 }),
  refused: fc.tuple(fc.nat(4), fc.nat(1600), fc.nat(4)),
});

test(
  'the cash that a phone asks for with no signal leaves nothing owed, and nothing over',
  async () => {
    const staff = await backend.newStaff();
    const customers = [
      await backend.newCustomer({ pays_on_delivery: true, invoice_at: 'packing' }),
      await backend.newCustomer({ pays_on_delivery: true, invoice_at: 'delivery' }),
    ];
    const items = [
      { ...(await newChicken()), quantity: 4 },
      { ...(await newStriploin()), grams: 2000 },
      { ...(await backend.newProduct(333)), quantity: 5 },
    ];

    await checkCases(doors, { seed: 19, numRuns: 120 }, async (door, session) => {
      await session.at('2034-09-04 09:00');
      const { id, addressId } = customers[door.who];
      const [buyer, owner] = [session.as({ id }), session.as(staff)];
      const { cart_id } = await buyer.rpc('add_to_cart', { items });
      const order_number = await buyer.rpc('place_order', {
        cart_id,
        shipping_address_id: addressId,
      });
      const lines = [door.chickenGrams, door.beefGrams].map((grams, index) => ({
        line_number: index + 1,
        grams,
      }));
      await owner.rpc('pack_order', { order_number, lines });
      const run_id = await putOnRun(session.sql, staff, [order_number]);
      const photo_path = `${staff.id}/photo.jpg`;
      await session.sql(
        "insert into storage.objects (bucket_id, name) values ('delivery-proofs', $1)",
        [photo_path],
      );
      const [{ stops }] = await owner.rpc('fetch_my_runs');
      const refused = door.refused.flatMap((size, index) =>
        size
          ? {
              line_number: index + 1,
              [index === 1 ? 'grams' : 'quantity']: size,
              reason: 'Damaged',
            }
          : [],
      );
      const payment = { method: 'cash', amount_sen: roundedForCash(dueSen(stops[0], refused)) };

      const stop = {
        run_id,
        order_number,
        outcome: 'delivered',
        receiver_name: 'Mei',
        photo_path,
        refused,
        payment,
      };
      expect(await owner.rpc('record_stop', { stop })).toMatchObject({ conflict: null });
      for (const claim of await owner.rows(
        `select id from claims where order_number = ${order_number}`,
      )) {
        await owner.rpc('approve_claim', claim);
      }

      expect(await buyer.rpc('credit_status')).toMatchObject({
        outstanding_sen: 0,
        in_credit_sen: 0,
      });
    });
  },
  SWEEP_TIMEOUT_MS,
);
