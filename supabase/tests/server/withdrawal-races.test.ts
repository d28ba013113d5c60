import { expect, test } from 'vitest';
import { ok } from '../support/harness.ts';
import {
  APPROVED,
  callBack,
  formOf,
  gatewayHolds,
  payInvoices,
  replyTo,
} from '../support/payments.ts';
import { cartOf, creditOf, customerOwing, ledgerOf, orderOf } from '../support/scenes.ts';

const ROUNDS = 6;
const withdraw = (user, order_number) =>
  user.api.rpc('withdraw_order', { order_number, to_cart: true });

test('a cancellation racing with itself credits once and refills the cart once', async () => {
  const { customer, orders } = await customerOwing(1000);
  const replies = await Promise.all(
    Array.from({ length: 10 }, () => withdraw(customer, orders[0])),
  );
  expect(replies.filter(({ error }) => !error)).toHaveLength(1);
  expect((await ledgerOf(customer)).map(({ amount_sen }) => amount_sen)).toEqual([1000, -1000]);
  expect(await cartOf(customer)).toMatchObject([{ quantity: 1 }]);
});

test('a cancellation racing with packing leaves one winner', async () => {
  const { customer, orders, staff } = await customerOwing(...Array(ROUNDS).fill(1000));
  for (const order of orders) {
    const [cancelled, packed] = await Promise.all([
      withdraw(customer, order),
      staff.api.rpc('move_orders', { orders: [order], status: 'packed' }),
    ]);
    expect([cancelled.error, packed.error].filter(Boolean)).toHaveLength(1);
    expect(await orderOf(customer, order)).toMatchObject(
      cancelled.error
        ? { fulfilment_status: 'packed', due_sen: 1000 }
        : { fulfilment_status: 'cancelled', due_sen: 0 },
    );
  }
});

test('a cancellation racing with a payment ends paid, or cancelled with the money as credit', async () => {
  for (let round = 0; round < ROUNDS; round++) {
    const { customer, orders, staff } = await customerOwing(1000);
    const form = await formOf(payInvoices(customer, orders));
    await gatewayHolds(form, APPROVED);
    // A card payment takes longer to arrive, so a transfer takes its place in every other round.
    const paying = round % 2 ? callBack(form, replyTo(form, APPROVED)) : ok(staff.receive(1000));
    const [, cancelled] = await Promise.all([paying, withdraw(customer, orders[0])]);

    expect((await orderOf(customer, orders[0])).payment_status).toBe(
      cancelled.error ? 'paid' : 'cancelled',
    );
    expect(await creditOf(customer)).toMatchObject({
      outstanding_sen: 0,
      in_credit_sen: cancelled.error ? 0 : 1000,
    });
  }
});
