// Zones, and the board.
import { onTestFinished } from 'vitest';
import { staff } from './accounts.ts';
import { backend } from './backend.ts';
import { ok, unique } from './harness.ts';
import { at, cartWorth, withSettings } from './scenes.ts';

let lastPostcode = 88_000;

/** A Monday morning in a shop that delivers on the next working day. */
export async function startOn(monday) {
  await withSettings({ lead_days: 1 });
  await at(`${monday} 10:00`);
}

export const saveZone = (changes, id?, expected?) =>
  staff.api.rpc('save_zone', { changes, id, expected });

/** A zone of one postcode, served on Tuesdays and Fridays, until the test ends. */
export async function newZone(fields = {}) {
  const zone = { name: unique('Zone '), postcodes: String(++lastPostcode), weekdays: [2, 5] };
  const id = await ok(saveZone({ ...zone, ...fields }));
  onTestFinished(async () => {
    await backend.sql('delete from public.delivery_zones where id = $1', [id]);
  });
  return { id, ...zone, ...fields };
}

export async function customerIn(zone, fields = {}) {
  const customer = await backend.newCustomer(fields);
  await backend.sql('delete from public.shipping_addresses where customer_id = $1', [customer.id]);
  const addressId = await backend.newAddress(customer.id, { postal_code: zone.postcodes });
  return { ...customer, addressId };
}

export const askDelivery = async (customer, more = {}, sen = 1000) =>
  customer.api.rpc('place_order', {
    cart_id: await cartWorth(customer, sen),
    shipping_address_id: customer.addressId,
    ...more,
  });

export const orderDelivery = (customer, more?, sen?) => ok(askDelivery(customer, more, sen));

export const boardOn = (day) => ok(staff.api.rpc('get_board', { day }));

export const newRun = (day, fields = {}) =>
  ok(staff.api.rpc('save_run', { changes: { day, name: unique('Lorry '), ...fields } }));

export const putOnRun = (orders, run_id?) => staff.api.rpc('put_on_run', { orders, run_id });

/** The order as that day's board shows it, with the name of its run. */
export async function onBoard(day, number) {
  const { runs, orders } = await boardOn(day);
  const order = orders.find(({ order_number }) => order_number === number);
  return order && { ...order, run: runs.find(({ id }) => id === order.run_id)?.name ?? null };
}
