import { describe, expect, test } from 'vitest';
import { staff } from '../support/accounts.ts';
import { backend } from '../support/backend.ts';
import { heldOrderWorth, progressOf } from '../support/desk.ts';
import { invoicesOf, mailOf } from '../support/packing.ts';
import { bookkeeperFor, creditOf, outcome } from '../support/scenes.ts';
import { inTurn, outcomes } from './race.ts';

/** RM4,000 is owed of a RM5,000 limit, and RM1,500 more is held. */
async function held() {
  const customer = await backend.newCustomer();
  await customer.orderWorth(400_000);
  const order_number = await heldOrderWorth(customer, 150_000);
  const books = await bookkeeperFor(customer);
  return {
    customer,
    order_number,
    books,
    release: () => staff.api.rpc('release_order', { order_number }),
    state: async () => ({
      progress: await progressOf(customer, order_number),
      invoiced: (await invoicesOf(customer)).map(({ total_sen }) => total_sen),
      owed: (await creditOf(customer)).outstanding_sen,
      confirmations: (await mailOf(customer, 'order-confirmation')).length,
    }),
  };
}

const RELEASED = { progress: ['held', 'received'], invoiced: [400_000, 150_000], confirmations: 2 };

test('a release racing with itself issues one invoice', async () => {
  const { customer, release, state } = await held();

  const replies = await inTurn([customer], release, release, release);

  expect(outcomes(replies)).toEqual(['204', '409 not_held', '409 not_held']);
  expect(await state()).toEqual({ ...RELEASED, owed: 550_000 });
});

describe.each([true, false])('when the release is first: %s', (isFirst) => {
  async function racing({ customer, release }, other) {
    const replies = await inTurn([customer], ...(isFirst ? [release, other] : [other, release]));
    return (isFirst ? replies : replies.toReversed()).map(outcome);
  }

  test('a payment that would release it too leaves one invoice', async () => {
    const scene = await held();

    const replies = await racing(scene, () => scene.books.receive(50_000));

    expect(replies).toEqual([isFirst ? '204' : '409 not_held', '200']);
    expect(await scene.state()).toEqual({ ...RELEASED, owed: 500_000 });
  });

  test.each([
    ['staff', ({ books, order_number }) => books.cancel(order_number)],
    [
      'the buyer',
      ({ customer, order_number }) => customer.api.rpc('withdraw_order', { order_number }),
    ],
  ])('a cancellation by %s leaves nothing owed for it', async (_, cancel) => {
    const scene = await held();

    const [released, cancelled] = await racing(scene, () => cancel(scene));

    expect([released, cancelled[0]]).toEqual([isFirst ? '204' : '409 not_held', '2']);
    expect(await scene.state()).toEqual(
      isFirst
        ? { ...RELEASED, progress: ['held', 'received', 'cancelled'], owed: 400_000 }
        : { progress: ['held', 'cancelled'], invoiced: [400_000], confirmations: 1, owed: 400_000 },
    );
  });

  test('of a release and a refusal, only the first counts', async () => {
    const scene = await held();
    const { order_number } = scene;

    const replies = await racing(scene, () =>
      staff.api.rpc('decline_held_order', { order_number, reason: 'No' }),
    );

    expect(replies).toEqual(isFirst ? ['204', '409 not_held'] : ['409 not_held', '204']);
    expect((await scene.state()).owed).toBe(isFirst ? 550_000 : 400_000);
  });
});
