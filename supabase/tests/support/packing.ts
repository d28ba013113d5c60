// Weighed goods, and orders on their way to being packed.
import { backend } from './backend.ts';
import { ok } from './harness.ts';
import { approve, formOf, payCart, paymentOf } from './payments.ts';
import { change } from './scenes.ts';

async function weighed(pricePerKgSen, size, fields) {
  const product = await backend.newProduct(pricePerKgSen, fields);
  await change('product_sizes', { product_code: product.code }, size);
  return product;
}

/** Ordered by the piece: about 1.8 kg at RM9.40/kg. */
export const newChicken = (fields = {}) => weighed(940, { nominal_grams: 1800 }, fields);

/** Ordered by weight, at RM62.50/kg. */
export const newStriploin = (fields = {}) =>
  weighed(6250, { nominal_grams: 1000, is_loose: true }, fields);

/** Orders the items on credit, and returns the order's number. */
export async function orderItems(customer, items, more = {}) {
  const { cart_id } = await ok(customer.api.rpc('add_to_cart', { items }));
  return ok(customer.api.rpc('place_order', { cart_id, ...more }));
}

/** Lines are [line_number, entry] pairs. */
export const pack = (staff, order_number, ...lines) =>
  staff.api.rpc('pack_order', {
    order_number,
    lines: lines.map(([line_number, entry]) => ({ line_number, ...entry })),
  });

export const invoicesOf = (user) =>
  ok(user.api.from('invoices_view').select().order('order_number'));

export const invoiceLinesOf = (user, number) =>
  ok(user.api.from('invoice_lines_view').select().eq('order_number', number).order('line_number'));

/** The details of each mail of this kind about the customer, oldest first. */
export const mailOf = async ({ id }, kind) =>
  (
    await backend.sql(
      'select details from public.mail_outbox where customer_id = $1 and kind = $2 order by id',
      [id, kind],
    )
  ).map(({ details }) => details);

/** Pays for the items by card, and returns the order's number. */
export async function paidByCard(customer, items) {
  const { cart_id } = await ok(customer.api.rpc('add_to_cart', { items }));
  const form = await formOf(payCart(customer, cart_id));
  await approve(form);
  return (await paymentOf(form)).orders[0];
}

export const changeOrder = (user, order_number, changes, more = {}) =>
  user.api.rpc('change_order', { order_number, changes, ...more });
