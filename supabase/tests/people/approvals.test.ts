import { beforeEach, expect, test } from 'vitest';
import { inTurn } from '../server/race.ts';
import { outboxOf } from '../support/accounts.ts';
import { backend } from '../support/backend.ts';
import { ok } from '../support/harness.ts';
import { dropWaitingMail, lettersTo } from '../support/mail.ts';
import { changeOrder, orderItems } from '../support/packing.ts';
import { approve, formOf, payCart, payInvoices } from '../support/payments.ts';
import { at, cartOf, change, orderOf, ordersOf, outcome } from '../support/scenes.ts';

beforeEach(dropWaitingMail);

/** A buyer for one of two outlets, up to RM100, and a product of RM10. */
async function team(fields = {}) {
  const manager = await backend.newCustomer(fields);
  const buyer = await backend.newBuyer(manager, {
    outlet_ids: [manager.addressId],
    order_limit_sen: 10_000,
  });
  const product = await backend.newProduct(1000);
  const here = { shipping_address_id: manager.addressId };
  const items = (quantity) => [{ ...product, quantity }];
  async function send(quantity, more = {}) {
    const cart_id = await buyer.addToCart(...items(quantity));
    const id = await ok(buyer.api.rpc('request_approval', { cart_id, ...here, ...more }));
    return requestOf(buyer, id);
  }
  return { manager, buyer, product, here, items, send };
}

const requestOf = ({ api }, id) =>
  ok(api.from('order_requests_view').select().eq('id', id).single());
const decline = ({ api }, { id }, reason?) => api.rpc('decline_order_request', { id, reason });

test('a buyer cannot pass their amount on credit, by card, by ordering again or by a change', async () => {
  const { manager, buyer, here, items } = await team();
  const within = await orderItems(buyer, items(10), here);
  const large = await orderItems(manager, items(30), here);
  const caviar = { ...(await backend.newProduct(5000)), quantity: 1 };
  const { cart_id } = await ok(buyer.api.rpc('order_again', { order_number: large }));

  const replies = [
    await buyer.order({ cart_id, ...here }),
    await payCart(buyer, cart_id, here),
    await changeOrder(buyer, within, { items: items(11) }),
    await changeOrder(buyer, large, { items: items(31) }),
    await changeOrder(buyer, large, { items: [...items(20), caviar] }),
  ];

  expect(replies.map(outcome)).toEqual(Array(5).fill('403 approval_required'));
  expect(await ok(buyer.api.rpc('quote_checkout', { is_delivery: true }))).toMatchObject({
    needs_approval: true,
  });
  const smaller = await ok(changeOrder(buyer, large, { items: items(20), note: 'Fewer' }));
  expect((await orderOf(buyer, smaller)).total_sen).toBe(20_000);
});

test('a buyer cannot pass their outlet by any route', async () => {
  const { manager, buyer, here, items } = await team();
  const there = { shipping_address_id: await backend.newAddress(manager.id) };
  const [mine, theirs] = [
    await orderItems(buyer, items(1), here),
    await orderItems(manager, items(1), there),
  ];
  const cart_id = await buyer.addToCart(...items(1));

  for (const place of [there, { shipping_address_id: null }]) {
    const replies = [
      await buyer.order({ cart_id, ...place }),
      await payCart(buyer, cart_id, place),
      await buyer.api.rpc('request_approval', { cart_id, ...place }),
      await changeOrder(buyer, mine, place),
    ];
    expect(replies.map(outcome)).toEqual(Array(4).fill('403 not_your_outlet'));
  }
  const onTheirs = [
    await changeOrder(buyer, theirs, here),
    await buyer.api.rpc('order_again', { order_number: theirs }),
    await buyer.api.rpc('withdraw_order', { order_number: theirs }),
  ];
  expect(onTheirs.map(outcome)).toEqual(Array(3).fill('404 order_not_found'));
  const moving = { address_id: manager.addressId, address: { city: 'Ipoh' } };
  expect(outcome(await buyer.api.rpc('save_address', moving))).toBe('403 managers_only');
  expect(outcome(await payInvoices(buyer, [mine]))).toBe('403 managers_only');
});

test('a large order waits, the manager is mailed its link and cut-off, and approving places it for the buyer', async () => {
  await at('2027-03-01 09:00');
  const { manager, buyer, here, items, send } = await team();
  await manager.addToCart(...items(1));

  const request = await send(30, { note: 'Wedding' });

  expect([await ordersOf(manager), await cartOf(buyer)]).toEqual([[], []]);
  expect(await lettersTo(manager, /approv/)).toEqual([
    expect.stringMatching(
      new RegExp(`before 01/03/2027, 3:00 pm.*Total: RM300.00.*/approvals/${request.id}\\s`, 's'),
    ),
  ]);
  const reminder = (await outboxOf(manager)).find(({ kind }) => kind === 'approval-reminder');
  expect((Date.parse(reminder.next_attempt_at) - Date.parse(reminder.created_at)) / 3_600_000).toBe(
    5,
  );
  await buyer.addToCart(...items(2));
  const { cart_id } = request;
  expect(outcome(await buyer.order({ cart_id, ...here }))).toBe('403 managers_only');
  expect(outcome(await payCart(buyer, cart_id, here))).toBe('403 managers_only');

  const { body } = await manager.order({ cart_id, ...here, expected_total_sen: 30_000 });

  expect(await orderOf(buyer, body.order_number)).toMatchObject({
    placed_by_email: buyer.email,
    total_sen: 30_000,
  });
  expect(await requestOf(buyer, request.id)).toMatchObject({
    status: 'approved',
    decided_by_email: manager.email,
    ...body,
  });
  expect(await lettersTo(buyer, /received/)).toEqual([
    expect.stringContaining(`approved by ${manager.email}`),
  ]);
  expect((await outboxOf(manager)).map(({ kind }) => kind)).not.toContain('approval-reminder');
  expect([await cartOf(manager), await cartOf(buyer)]).toMatchObject([
    [{ quantity: 1 }],
    [{ quantity: 2 }],
  ]);
});

test('after the cut-off the manager is shown the next day, and the price of today', async () => {
  await at('2027-03-01 14:00');
  const { manager, product, here, send } = await team();
  const { id, cart_id, delivery_date, total_sen } = await send(30);
  await change('product_prices', { product_code: product.code }, { price_sen: 1100 });
  await at('2027-03-01 15:00');

  expect(await requestOf(manager, id)).toMatchObject({
    is_late: true,
    delivery_date: '2027-03-03',
  });
  expect(await ok(manager.api.rpc('quote_order_request', { id }))).toMatchObject({
    delivery_date: '2027-03-04',
    total_sen: 33_000,
  });
  expect(outcome(await manager.order({ cart_id, ...here, delivery_date }))).toBe(
    '409 invalid_delivery_date',
  );
  expect(outcome(await manager.order({ cart_id, ...here, expected_total_sen: total_sen }))).toBe(
    '409 total_changed',
  );
});

test('on cash terms the manager approves by paying', async () => {
  const { manager, buyer, here, send } = await team({ term: 'P_Cash' });
  const { id, cart_id } = await send(30);
  expect(outcome(await manager.order({ cart_id, ...here }))).toBe('409 cash_terms');

  await approve(await formOf(payCart(manager, cart_id, here)));

  expect(await ordersOf(manager)).toMatchObject([
    { placed_by_email: buyer.email, payment_status: 'paid' },
  ]);
  expect((await requestOf(buyer, id)).status).toBe('approved');
});

test('a declined, withdrawn or orphaned order cannot be approved, and its items can be had back', async () => {
  const { manager, buyer, here, send } = await team();
  const [declined, withdrawn, orphaned] = [await send(30), await send(40), await send(50)];

  expect(outcome(await decline(manager, declined))).toBe('400 reason_required');
  expect(outcome(await decline(await backend.newBuyer(manager), declined, 'No'))).toBe(
    '404 request_not_found',
  );
  await ok(decline(manager, declined, 'Too many'));
  await ok(decline(buyer, withdrawn));
  await ok(buyer.api.rpc('return_request_to_cart', { id: declined.id }));
  expect(await cartOf(buyer)).toMatchObject([{ quantity: 30 }]);
  expect(await lettersTo(buyer, /declined/)).toEqual([expect.stringContaining('Reason: Too many')]);
  await ok(manager.api.rpc('remove_login', { user_id: buyer.id }));

  for (const { cart_id } of [declined, withdrawn, orphaned])
    expect(outcome(await manager.order({ cart_id, ...here }))).toBe('409 already_decided');
});

test.runIf(process.env.TEST_POSTGRES_URL).each(['approved', 'withdrawn'])(
  'an approval raced with a withdrawal ends as %s when that comes first',
  async (first) => {
    const { manager, buyer, here, send } = await team();
    const request = await send(30);
    const both = [
      () => manager.order({ cart_id: request.cart_id, ...here }),
      () => decline(buyer, request),
    ];

    const [, second] = await inTurn(
      [manager],
      ...(first === 'approved' ? both : both.toReversed()),
    );

    expect(outcome(second)).toBe('409 already_decided');
    expect((await requestOf(buyer, request.id)).status).toBe(first);
    expect(await ordersOf(manager)).toHaveLength(first === 'approved' ? 1 : 0);
  },
);
