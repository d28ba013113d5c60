import { beforeEach, expect, test } from 'vitest';
import { staff } from '../support/accounts.ts';
import { backend } from '../support/backend.ts';
import { auditOf, itemWorth, keyOrder, progressOf, setRules } from '../support/desk.ts';
import { ok } from '../support/harness.ts';
import { dropWaitingMail, lettersTo } from '../support/mail.ts';
import { changeOrder, invoicesOf, mailOf, orderItems, pack } from '../support/packing.ts';
import { approve, formOf, payInvoices } from '../support/payments.ts';
import { at, bookkeeperFor, creditOf, orderOf, outcome, withSettings } from '../support/scenes.ts';

beforeEach(async () => {
  await dropWaitingMail();
  await withSettings({ holds_orders: true });
});

const statusOf = async (customer, number) => (await orderOf(customer, number)).fulfilment_status;
const release = (order_number) => staff.api.rpc('release_order', { order_number });

/** RM641 is late on Monday 12 May 2031, when RM200 is ordered for the 14th. */
async function overdue(fields = {}) {
  await at('2031-05-01 09:00');
  const customer = await backend.newCustomer(fields);
  const debt = await customer.orderWorth(64_100);
  await at('2031-05-12 09:00');
  return {
    customer,
    debt,
    number: await customer.orderWorth(20_000),
    books: await bookkeeperFor(customer),
  };
}

test('a held order is not picked or invoiced, and the buyer is told what to pay', async () => {
  const { customer, number } = await overdue();

  expect(await orderOf(customer, number)).toMatchObject({
    fulfilment_status: 'held',
    invoice_number: null,
  });
  expect(await creditOf(customer)).toMatchObject({ outstanding_sen: 64_100, estimates_sen: 0 });
  expect((await ok(staff.api.rpc('get_pick_list', { day: '2031-05-14' }))).orders).not.toContain(
    number,
  );
  expect((await ok(staff.api.rpc('get_worksheet', { order_number: number }))).orders).toEqual([]);
  expect(outcome(await pack(staff, number))).toBe('409 order_held');
  expect(
    outcome(
      await staff.api.rpc('move_orders', {
        orders: [number],
        status: 'received',
        allow_back: true,
      }),
    ),
  ).toBe('409 order_held');
  expect(await lettersTo(customer, /is held$/)).toEqual([
    expect.stringMatching(/RM641.00 is past due[^]*payment of RM641.00 releases/),
  ]);
  expect(await mailOf(customer, 'order-awaits-release')).toHaveLength(1);
});

test('the payment that clears the cause releases it, and a sen less does not', async () => {
  const { customer, number, books } = await overdue({ tolerated_overdue_sen: 10_000 });
  const [{ verdict }] = await ok(customer.api.from('held_orders_view').select());
  expect(verdict.to_pay_sen).toBe(54_100);

  await ok(books.receive(54_099));
  expect(await statusOf(customer, number)).toBe('held');
  await ok(books.receive(1));

  expect(await orderOf(customer, number)).toMatchObject({
    fulfilment_status: 'received',
    delivery_date: '2031-05-14',
    due_sen: 20_000,
  });
  expect(await lettersTo(customer, /released$/)).toHaveLength(1);
});

test.each([
  [
    'a card payment',
    async ({ customer, debt }) => approve(await formOf(payInvoices(customer, [debt]))),
  ],
  ['a credit note', ({ books, debt }) => ok(books.credit(debt, { amount_sen: 64_100 }))],
  ['days of grace', ({ customer }) => ok(setRules(staff, customer, { grace_days: 4 }))],
])('%s releases it too', async (_, clear) => {
  const scene = await overdue();
  await clear(scene);
  expect(await progressOf(scene.customer, scene.number)).toEqual(['held', 'received']);
});

test('freed credit goes to the oldest order first, and only as far as it reaches', async () => {
  const customer = await backend.newCustomer();
  await customer.orderWorth(500_000);
  const [first, second] = [await customer.orderWorth(30_000), await customer.orderWorth(30_000)];

  await ok((await bookkeeperFor(customer)).receive(59_999));

  expect([await statusOf(customer, first), await statusOf(customer, second)]).toEqual([
    'received',
    'held',
  ]);
});

test.each([
  ['2031-05-12 14:59', '2031-05-14', []],
  ['2031-05-12 15:00', '2031-05-15', ['2031-05-14']],
])('released at %s, it comes on %s', async (time, delivery_date, missed) => {
  const { customer, number } = await overdue();
  await at(time);

  await ok(release(number));

  expect(await orderOf(customer, number)).toMatchObject({
    delivery_date,
    invoice_date: '2031-05-12',
  });
  expect(
    (await ok(customer.api.from('late_releases').select())).map((row) => row.asked_delivery_date),
  ).toEqual(missed);
  const [letter] = await lettersTo(customer, /released$/);
  expect(letter.includes('released after the cut-off for 14/05/2031')).toBe(missed.length > 0);
  expect(await auditOf(customer, 'order-released')).toHaveLength(1);
});

test('a declined order is cancelled with its reason, and takes no invoice number', async () => {
  const { customer, number } = await overdue();

  await ok(
    staff.api.rpc('decline_held_order', {
      order_number: number,
      reason: 'Please settle April first',
    }),
  );

  expect(await invoicesOf(customer)).toHaveLength(1);
  expect(await lettersTo(customer, /cancelled$/)).toEqual([
    expect.stringContaining('Please settle April first'),
  ]);
  expect(outcome(await release(number))).toBe('409 not_held');
});

test('a held order that is changed stays held until it fits', async () => {
  const customer = await backend.newCustomer();
  const item = await itemWorth(100_000);
  const number = await orderItems(customer, [{ ...item, quantity: 7 }]);

  const six = await ok(changeOrder(customer, number, { items: [{ ...item, quantity: 6 }] }));
  expect(await statusOf(customer, six)).toBe('held');
  const five = await ok(changeOrder(customer, six, { items: [{ ...item, quantity: 5 }] }));

  expect(await statusOf(customer, five)).toBe('received');
  expect(await invoicesOf(customer)).toMatchObject([{ total_sen: 500_000 }]);
});

test('a clerk’s reason holds the order all the same, and only one who gives credit passes it', async () => {
  const { customer } = await overdue();
  const keyedBy = async (user) =>
    statusOf(customer, await ok(keyOrder(user, customer, [await itemWorth(100)], {}, 'Promised')));

  expect([await keyedBy(await backend.newStaff('sales')), await keyedBy(staff)]).toEqual([
    'held',
    'received',
  ]);
});

test('cash terms are refused, not held, and an account on hold has nothing released', async () => {
  const cash = await backend.newCustomer({ term: 'P_Cash' });
  expect(outcome(await cash.order({ cart_id: await cash.addToCart(await itemWorth(100)) }))).toBe(
    '409 cash_terms',
  );

  const { customer, number, books } = await overdue();
  const hold = (is_on_hold) =>
    ok(
      staff.api.rpc('set_customer_hold', {
        customer_id: customer.id,
        is_on_hold,
        reason: 'Bounced',
      }),
    );
  await hold(true);
  await ok(books.receive(64_100));
  expect(outcome(await release(number))).toBe('409 on_hold');
  await hold(false);
  expect(await statusOf(customer, number)).toBe('received');
});

test('the queue shows the debt and how the customer pays', async () => {
  await at('2031-04-01 09:00');
  const customer = await backend.newCustomer();
  const books = await bookkeeperFor(customer);
  const orders = [await customer.orderWorth(1000), await customer.orderWorth(2000)];
  await ok(books.receive(1000, { orders: [orders[0]] }));
  await at('2031-04-18 09:00');
  await ok(books.receive(2000));
  await customer.orderWorth(450_000);
  const order_number = await customer.orderWorth(60_000);

  expect(
    await ok(staff.api.from('held_orders_view').select().match({ order_number }).single()),
  ).toMatchObject({
    verdict: { outstanding_sen: 450_000, over_limit_sen: 10_000, to_pay_sen: 10_000 },
    paid_count: 2,
    late_count: 1,
    mean_days_late: 10,
    last_paid_on: '2031-04-18',
    last_paid_sen: 2000,
  });
});
