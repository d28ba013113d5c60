import { staff } from '../support/accounts.ts';
import { backend } from '../support/backend.ts';
import { ok } from '../support/harness.ts';
import { change } from '../support/scenes.ts';

/** A bird of about 1.8 kg at RM9.40 a kilogram. */
export async function newChicken() {
  const chicken = await backend.newProduct(940, { description: '甘榜雞' });
  await change('product_sizes', { product_code: chicken.code }, { nominal_grams: 1800 });
  return chicken;
}

export async function placeOrder(customer, ...items) {
  const { body } = await customer.order({ cart_id: await customer.addToCart(...items) });
  return body.order_number;
}

export const pack = (order_number, ...lines) =>
  ok(staff.api.rpc('pack_order', { order_number, lines }));
