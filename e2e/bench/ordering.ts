import assert from 'node:assert/strict';
import { dataOf, ORDER_LINES, type Buyer } from './callers.ts';

/** Returns the cart's id. */
export async function addToCart({ api }: Buyer, items: Buyer['basket']): Promise<string> {
  return (dataOf(await api.rpc('add_to_cart', { items })) as { cart_id: string }).cart_id;
}

/** Orders a cart that holds the buyer's basket, and returns the order's number. */
export async function placeOrder(buyer: Buyer, cartId: string): Promise<number> {
  const reply = await buyer.api.functions.invoke<{ order_number: number }>('order', {
    body: {
      cart_id: cartId,
      shipping_address_id: buyer.addressId,
      expected_total_sen: buyer.basketSen,
      po_reference: 'PO-BENCH',
      note: '',
    },
  });
  if (!reply.data) throw new Error(`The order failed: ${await reply.response?.text()}`);
  return reply.data.order_number;
}

/** Each number names an order of its own, in the books, for the whole basket. */
export async function checkOrders({ api, basketSen }: Buyer, numbers: number[]): Promise<void> {
  const orders = dataOf(await api.from('orders_view').select().in('order_number', numbers));
  assert.deepEqual(
    orders.map(({ due_sen }) => due_sen),
    numbers.map(() => basketSen),
  );
  const lines = api.from('order_lines').select('code', { count: 'exact' });
  const { count } = await lines.in('order_number', numbers).limit(1);
  assert.equal(count, numbers.length * ORDER_LINES);
}

/** Every buyer fills a cart and orders it, again and again and all at once. */
export async function ordersPerSecond(buyers: Buyer[], ordersEach: number): Promise<number> {
  const startedAt = performance.now();
  const placed = await Promise.all(
    buyers.map(async (buyer) => {
      const numbers: number[] = [];
      while (numbers.length < ordersEach) {
        numbers.push(await placeOrder(buyer, await addToCart(buyer, buyer.basket)));
      }
      return { buyer, numbers };
    }),
  );
  const seconds = (performance.now() - startedAt) / 1000;
  for (const { buyer, numbers } of placed) await checkOrders(buyer, numbers);
  return (buyers.length * ordersEach) / seconds;
}
