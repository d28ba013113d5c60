import { expect, onTestFinished } from 'vitest';
import { backend } from '../support/backend.ts';
import { ok } from '../support/harness.ts';
import { at, withSettings } from '../support/scenes.ts';

/** Monday 3 March 2031, before the 3 pm cut-off for Tuesday. The job meets only this test's standing orders. */
export async function onMonday() {
  const forget = async () => void (await backend.sql('delete from public.standing_orders'));
  await forget();
  onTestFinished(forget);
  await withSettings({ lead_days: 1, cut_off_time: '15:00', working_weekdays: [1, 2, 3, 4, 5] });
  await at('2031-03-03 10:00');
}

export const save = ({ api }, standing_order) => api.rpc('save_standing_order', { standing_order });

export const skip = ({ api }, id, day, is_skipped = true) =>
  api.rpc('skip_standing_day', { id, day, is_skipped });

export const quote = ({ api }, standing_order) =>
  ok(api.rpc('quote_standing_order', { standing_order }));

export const statusesOf = async (user, standing_order, count) =>
  (await quote(user, standing_order)).days.slice(0, count).map(({ status }) => status);

/** Three of a RM10 product on every working day, unless told otherwise. */
export async function standingFor(customer, fields = {}, by = customer) {
  const product = await backend.newProduct(1000);
  const id = await ok(
    save(by, {
      shipping_address_id: customer.addressId,
      weekdays: [1, 2, 3, 4, 5],
      items: [{ ...product, quantity: 3 }],
      ...fields,
    }),
  );
  return { id, product };
}

export async function runAt(time?) {
  if (time) await backend.setClock(time);
  const { status, body } = await backend.runJob('standing-orders');
  expect([status, body.failed]).toEqual([200, undefined]);
  return body;
}
