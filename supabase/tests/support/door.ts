// Runs, and what a driver's phone sends from them.
import { backend } from './backend.ts';
import { ok, unique } from './harness.ts';
import { putOnRun } from './put-on-run.ts';

export async function uploadProof(driver, content = 'picture') {
  const path = `${driver.id}/${unique('')}.jpg`;
  await ok(
    driver.api.storage
      .from('delivery-proofs')
      .upload(path, new Blob([content], { type: 'image/jpeg' })),
  );
  return path;
}

/** A driver who has loaded a run of these orders. `stop` is a delivery of one, and `send` sends it. */
export async function driverWith(...orders) {
  const driver = await backend.newStaff('driver', { first_name: 'Ravi' });
  const run_id = await putOnRun(backend.sql, driver, orders);
  const stops = async () => (await ok(driver.api.rpc('fetch_my_runs'))).flatMap((run) => run.stops);
  await stops();
  const stop = async (more = {}) => ({
    run_id,
    order_number: orders[0],
    outcome: 'delivered',
    receiver_name: 'Mei Ling',
    signature_path: await uploadProof(driver),
    ...more,
  });
  const send = async (more?) => driver.api.rpc('record_stop', { stop: await stop(more) });
  return { ...driver, run_id, stops, stop, send };
}

export const cash = (amount_sen) => ({ payment: { method: 'cash', amount_sen } });

export async function orderTo(customer, ...items) {
  const cart_id = await customer.addToCart(...items);
  return ok(customer.api.rpc('place_order', { cart_id, shipping_address_id: customer.addressId }));
}

/** A customer who pays on delivery, with an order of `quantity` at this price, on a driver's run. */
export async function atTheDoor(priceSen, quantity = 1, fields = {}) {
  const customer = await backend.newCustomer({ term: 'P_Cash', pays_on_delivery: true, ...fields });
  const order = await orderTo(customer, { ...(await backend.newProduct(priceSen)), quantity });
  return { customer, order, driver: await driverWith(order) };
}
