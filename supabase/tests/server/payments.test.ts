import { expect, test } from 'vitest';
import { backend } from '../support/backend.ts';
import {
  alertsOn,
  approve,
  APPROVED,
  callBack,
  customerPaying,
  formOf,
  gatewayHolds,
  mailAbout,
  payInvoices,
  postForm,
  receiptsOf,
  replyTo,
} from '../support/payments.ts';
import { creditOf, customerOwing, duesOf, ordersOf } from '../support/scenes.ts';

/**
 * Starts each request once those before it are waiting, with the ledger held shut until all are.
 * Without the customer's lock, each would by then have read the books as they were before.
 */
async function overlap(...requests) {
  const replies = [];
  await backend.database.transaction(async (sql) => {
    await sql.script('lock table public.ledger_entries in share mode');
    const waiting = async () => (await sql.query('select from pg_locks where not granted')).length;
    for (const request of requests) {
      replies.push(request());
      await expect.poll(waiting, { timeout: 20_000 }).toBeGreaterThanOrEqual(replies.length);
    }
  });
  return Promise.all(replies);
}

test("five callbacks racing the browser's return make one order, receipt and mail", async () => {
  const { customer, form } = await customerPaying();
  await gatewayHolds(form, APPROVED);
  const reply = replyTo(form, APPROVED);
  const [back, ...answers] = await overlap(
    () => postForm(form.MerchantApprovalURL, reply),
    ...Array(5).fill(() => callBack(form, reply)),
  );

  expect([back.status, ...answers]).toEqual([303, ...Array(5).fill('200 OK')]);
  expect(await duesOf(customer)).toEqual([0]);
  expect(await receiptsOf(customer)).toHaveLength(1);
  expect(await mailAbout(customer)).toEqual(['order-confirmation', 'payment-receipt']);
});

test('payments for A+B and B+C that race settle B once', async () => {
  const {
    customer,
    orders: [a, b, c],
  } = await customerOwing(1000, 2000, 4000);
  const first = await formOf(payInvoices(customer, [a, b]));
  const second = await formOf(payInvoices(customer, [b, c]));
  await overlap(
    () => approve(first),
    () => approve(second),
  );

  expect(await duesOf(customer)).toEqual([0, 0, 0]);
  expect(await creditOf(customer)).toMatchObject({ in_credit_sen: 2000 });
  expect(await alertsOn(second)).toEqual([expect.stringContaining('RM20.00 more')]);
});

test.each(['card', 'credit'])(
  'card and credit racing for one cart, %s first, make one paid order',
  async (origin) => {
    const { customer, cart_id, form } = await customerPaying();
    const requests = [() => approve(form), () => customer.order({ cart_id })];
    const replies = await overlap(...(origin === 'card' ? requests : requests.toReversed()));

    const { order_number } = replies.find(Boolean).body;
    expect(await ordersOf(customer)).toMatchObject([{ order_number, origin, due_sen: 0 }]);
    expect(await creditOf(customer)).toMatchObject({ outstanding_sen: 0, in_credit_sen: 0 });
  },
);
