import { describe, expect, test } from 'vitest';
import { staff } from '../support/accounts.ts';
import { backend } from '../support/backend.ts';
import { ok } from '../support/harness.ts';
import { changeOrder, invoicesOf, newChicken, orderItems, pack } from '../support/packing.ts';
import { APPROVED, callBack, formOf, gatewayHolds, payCart, replyTo } from '../support/payments.ts';
import { bookkeeperFor, creditOf, orderOf, ordersOf, outcome } from '../support/scenes.ts';
import { inTurn, outcomes, times } from './race.ts';

/** Two chickens, estimated at RM33.84. They pack at RM37.60. */
async function weighedOrder() {
  const customer = await backend.newCustomer();
  const chicken = await newChicken();
  const number = await orderItems(customer, [{ ...chicken, quantity: 2 }]);
  return { customer, chicken, number, packing: () => pack(staff, number, [1, { grams: 4000 }]) };
}

test('packing racing with itself issues one invoice', async () => {
  const { customer, packing } = await weighedOrder();

  const replies = await inTurn([customer], packing, packing, packing, packing);

  expect(outcomes(replies)).toEqual(['200', ...Array(3).fill('409 already_packed')]);
  expect(await invoicesOf(customer)).toMatchObject([{ total_sen: 3760 }]);
  expect(await creditOf(customer)).toMatchObject({ outstanding_sen: 3760, estimates_sen: 0 });
});

describe.each([true, false])('when packing is first: %s', (isPackingFirst) => {
  async function racing({ customer, packing }, other) {
    const replies = await inTurn(
      [customer],
      ...(isPackingFirst ? [packing, other] : [other, packing]),
    );
    return isPackingFirst ? replies : replies.toReversed();
  }

  test('a change either replaces the order or finds it packed', async () => {
    const scene = await weighedOrder();
    const items = [{ ...scene.chicken, quantity: 1 }];

    const replies = await racing(scene, () => changeOrder(scene.customer, scene.number, { items }));

    expect(replies.map(outcome)).toEqual(
      isPackingFirst ? ['200', '409 already_packed'] : ['409 order_changed', '200'],
    );
    expect(await creditOf(scene.customer)).toMatchObject(
      isPackingFirst
        ? { outstanding_sen: 3760, estimates_sen: 0 }
        : { outstanding_sen: 0, estimates_sen: 1692 },
    );
  });

  test('a cancellation by staff leaves nothing owed', async () => {
    const scene = await weighedOrder();
    const books = await bookkeeperFor(scene.customer);

    const replies = await racing(scene, () => books.cancel(scene.number));

    expect(replies.map(outcome)).toEqual([isPackingFirst ? '200' : '409 order_closed', '200']);
    expect(await invoicesOf(scene.customer)).toHaveLength(isPackingFirst ? 1 : 0);
    expect(await creditOf(scene.customer)).toMatchObject({ available_sen: 500_000 });
  });

  test('the buyer either cancels it or finds it packed', async () => {
    const scene = await weighedOrder();

    const replies = await racing(scene, () =>
      scene.customer.api.rpc('withdraw_order', { order_number: scene.number }),
    );

    expect(replies.map(outcome)).toEqual(
      isPackingFirst ? ['200', '409 already_packed'] : ['409 order_closed', '200'],
    );
    expect((await creditOf(scene.customer)).available_sen).toBe(isPackingFirst ? 496_240 : 500_000);
  });

  test('a transfer for the order pays its invoice, not an older one', async () => {
    const scene = await weighedOrder();
    const { customer, number } = scene;
    await customer.orderWorth(9000);
    const books = await bookkeeperFor(customer);

    await racing(scene, () => books.receive(3384, { orders: [number] }));

    expect((await ordersOf(customer)).map(({ due_sen }) => due_sen)).toEqual([376, 9000]);
    expect(await creditOf(customer)).toMatchObject({ held_sen: 0, in_credit_sen: 0 });
  });

  test('a card payment that was open for the same cart pays its invoice', async () => {
    const customer = await backend.newCustomer();
    const cart_id = await customer.addToCart({ ...(await newChicken()), quantity: 2 });
    const form = await formOf(payCart(customer, cart_id));
    await gatewayHolds(form, APPROVED);
    const number = await ok(customer.api.rpc('place_order', { cart_id }));
    const packing = () => pack(staff, number, [1, { grams: 4000 }]);

    await racing({ customer, packing }, () => callBack(form, replyTo(form, APPROVED)));

    expect(await orderOf(customer, number)).toMatchObject({ total_sen: 3760, due_sen: 376 });
    expect(await creditOf(customer)).toMatchObject({ held_sen: 0, outstanding_sen: 376 });
  });
});

test('orders packed at once for many customers take numbers with no gap, whichever fail', async () => {
  const scenes = await times(6, weighedOrder);
  const requests = scenes.map(({ number, packing }, index) =>
    index % 3 ? packing : () => pack(staff, number, [1, { grams: 0 }]),
  );

  const replies = await inTurn(
    scenes.map(({ customer }) => customer),
    ...requests,
  );

  const numbers = replies.flatMap(({ data }) => (data ? Number(data.invoice_number.slice(4)) : []));
  const first = Math.min(...numbers);
  expect(numbers.toSorted((a, b) => a - b)).toEqual([first, first + 1, first + 2, first + 3]);
});
