import { expect, test } from 'vitest';
import { backend } from '../support/backend.ts';
import { ok } from '../support/harness.ts';
import {
  cartOf,
  cartWorth,
  creditOf,
  customerOwing,
  duesOf,
  newColleague,
  ordersOf,
} from '../support/scenes.ts';
import { outcomes, race, times } from './race.ts';

test('one cart submitted 20 times at once makes one order, and every reply names it', async () => {
  const customer = await backend.newCustomer();
  const cart_id = await cartWorth(customer, 1000);
  const replies = await race('orders', () => times(20, () => customer.order({ cart_id })));

  const orders = await ordersOf(customer);
  expect(orders).toHaveLength(1);
  expect(replies).toEqual(
    Array(20).fill({ status: 200, body: { order_number: orders[0].order_number } }),
  );
});

test('orders that race from several logins never pass the limit', async () => {
  const customer = await backend.newCustomer({ approved_credit_overdue_limit_sen: 100_000 });
  const buyers = await times(8, async () => {
    const user = await newColleague(customer);
    return { user, cart_id: await cartWorth(user, 30_000) };
  });
  const replies = await race('orders', () =>
    Promise.all(buyers.map(({ user, cart_id }) => user.order({ cart_id }))),
  );

  expect(outcomes(replies)).toEqual([
    ...Array(3).fill('200'),
    ...Array(5).fill('409 credit_limit'),
  ]);
  expect(await creditOf(customer)).toMatchObject({ outstanding_sen: 90_000 });
});

test('simultaneous first adds make one cart that holds them all', async () => {
  const customer = await backend.newCustomer();
  const items = [{ ...(await backend.newProduct(100)), quantity: 1 }];
  const replies = await race('carts', () =>
    times(10, () => customer.api.rpc('add_to_cart', { items })),
  );

  const carts = await ok(customer.api.from('carts').select());
  expect(carts).toHaveLength(1);
  expect(replies.map(({ data }) => data)).toEqual(Array(10).fill({ cart_id: carts[0].id }));
  expect(await cartOf(customer)).toMatchObject([{ quantity: 10 }]);
});

test('credit notes that race never pass the invoice', async () => {
  const { customer, staff, orders } = await customerOwing(1000);
  const replies = await race('ledger_entries', () =>
    times(6, () => staff.credit(orders[0], { amount_sen: 400 })),
  );

  expect(outcomes(replies)).toEqual(['200', '200', ...Array(4).fill('409 exceeds_invoice')]);
  expect(await duesOf(customer)).toEqual([200]);
});

test('refunds that race pay the money back once', async () => {
  const { staff } = await customerOwing();
  await ok(staff.receive(1000));
  const replies = await race('ledger_entries', () => times(6, () => staff.refund(1000)));

  expect(outcomes(replies)).toEqual(['200', ...Array(5).fill('409 exceeds_credit')]);
});

test('repeats that overtake the first try wait for it, and give its result', async () => {
  const customer = await backend.newCustomer();
  const items = [{ ...(await backend.newProduct(100)), quantity: 4 }];
  const request = { items, request_id: crypto.randomUUID() };
  const replies = await race('cart_items', () =>
    times(5, () => customer.api.rpc('add_to_cart', request)),
  );

  const [line] = await ok(customer.api.from('cart_items_view').select());
  expect(line.quantity).toBe(4);
  expect(replies.map(({ data }) => data)).toEqual(Array(5).fill({ cart_id: line.cart_id }));
});
