// Special prices, groups and stock.
import { staff } from './accounts.ts';
import { backend } from './backend.ts';
import { ok, unique } from './harness.ts';
import { change } from './scenes.ts';

export const savePrice = (price, expected?) =>
  staff.api.rpc('save_special_price', { price, expected });

/** Gives the customer these prices for a size, and returns their ids. */
export async function givePrices(customer, size, ...prices) {
  const ids = [];
  for (const price of prices)
    ids.push(await ok(savePrice({ customer_id: customer.id, ...size, ...price })));
  return ids;
}

export async function newGroup(...customers) {
  const group_id = await ok(staff.api.rpc('save_customer_group', { name: unique('Chain ') }));
  for (const { id } of customers) await change('customers', { id }, { group_id });
  return group_id;
}

export const listedFor = ({ api }, { code, uom }) =>
  ok(api.from('products_view').select().match({ code, uom }).maybeSingle());

export const setStock = ({ code }, quantity) =>
  ok(staff.api.rpc('set_stock', { rows: [{ code, quantity }] }));

export const stockOf = ({ code }) =>
  ok(staff.api.from('stock_view').select().eq('code', code).single());

export const availableOf = async (product) => (await stockOf(product)).available;

/** A product in packets and in cartons of 12, with this many packets on the shelf. */
export async function newStocked(quantity) {
  const packet = await backend.newProduct(100);
  const { code } = packet;
  await backend.insert('public.product_sizes', { product_code: code, uom: 'CTN', rate: 12 });
  await backend.sql(
    "insert into public.product_prices select $1, 'CTN', code, 1100 from public.price_tags",
    [code],
  );
  if (quantity !== null) await setStock(packet, quantity);
  return { code, packet, carton: { code, uom: 'CTN' } };
}
