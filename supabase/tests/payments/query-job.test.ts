import { expect, test } from 'vitest';
import { paymentQueryHandler } from '../../functions/payment-query/handler.ts';
import { backend } from '../support/backend.ts';
import {
  alertsOn,
  approve,
  APPROVED,
  callBack,
  customerPaying,
  DECLINED,
  gatewayHolds,
  mailAbout,
  paymentOf,
  PENDING,
  replyTo,
  signed,
  statusOf,
  withMockGateway,
} from '../support/payments.ts';
import { at, duesOf, ordersOf } from '../support/scenes.ts';

/** Runs the job with this payment due, unless it was given up, and no other. Counts the queries. */
async function runJobFor(form, env = backend.functionEnv) {
  await backend.sql(
    `update public.payments set next_query_at = case when payment_id = $1 then now() - interval '1 second' end
     where next_query_at is not null`,
    [form.PaymentID],
  );
  const headers = { authorization: `Bearer ${env.JOBS_SECRET}` };
  const response = await paymentQueryHandler(env)(
    new Request(backend.url, { method: 'POST', headers }),
  );
  return (await response.json()).queried;
}

const answering = (fields) => (response, query) =>
  response.end(
    new URLSearchParams({
      TxnExists: '0',
      ...fields({ ...query, OrderNumber: query.PaymentID }),
    }).toString(),
  );

test('a payment whose callback was lost settles, and is not queried again', async () => {
  const { customer, form } = await customerPaying();
  await gatewayHolds(form, APPROVED);

  expect(await runJobFor(form)).toBe(1);
  expect(await ordersOf(customer)).toMatchObject([{ payment_status: 'paid' }]);
  expect(await runJobFor(form)).toBe(0);
});

test('a failed payment is still queried, and can settle', async () => {
  const { form } = await customerPaying();
  await callBack(form, replyTo(form, DECLINED));
  await gatewayHolds(form, DECLINED);
  await runJobFor(form);
  expect(await statusOf(form)).toBe('declined');
  expect((await backend.runJob('payment-query')).body).toEqual({ queried: 0 });

  await gatewayHolds(form, APPROVED);
  await runJobFor(form);
  expect(await statusOf(form)).toBe('paid');
});

test('money is recorded although the unsigned OrderNumber was edited on its way to the gateway', async () => {
  const { form } = await customerPaying();
  await gatewayHolds({ ...form, OrderNumber: 'EDITED' }, APPROVED);
  await runJobFor(form);

  expect(await statusOf(form)).toBe('paid');
});

test.each([
  ['hangs up', 'started', (response) => response.destroy()],
  ['answers 503', 'started', (response) => response.writeHead(503).end('TxnExists=1')],
  ['answers with a page', 'started', (response) => response.end('<h1>Maintenance</h1>')],
  ['signs wrongly', 'started', answering((query) => signed(replyTo(query, APPROVED), 'another'))],
  [
    'names another amount',
    'started',
    answering((query) => replyTo(query, { ...APPROVED, Amount: '3.00' })),
  ],
  ['confirms', 'paid', answering((query) => replyTo(query, APPROVED))],
  ['has no record', 'cancelled', answering(() => ({ TxnExists: '1' }))],
])('an hour on, a gateway that %s leaves the payment %s', async (_, status, answer) => {
  await at('2031-03-03 10:00');
  const { form } = await customerPaying();
  await at('2031-03-03 11:00');

  expect(await runJobFor(form, await withMockGateway(answer))).toBe(1);
  expect(await statusOf(form)).toBe(status);
});

test("a buyer still on the gateway's page is not cancelled", async () => {
  const { form } = await customerPaying();

  expect(await runJobFor(form)).toBe(1);
  expect(await statusOf(form)).toBe('started');
});

test('a payment pending for two days goes to staff once and is no longer queried', async () => {
  await at('2031-03-03 10:00');
  const { customer, form } = await customerPaying();
  await gatewayHolds(form, PENDING);
  await at('2031-03-05 09:59');
  await runJobFor(form);
  expect(await alertsOn(form)).toEqual([]);

  await at('2031-03-05 10:00');
  expect([await runJobFor(form), await runJobFor(form)]).toEqual([1, 0]);
  expect(await alertsOn(form)).toEqual([expect.stringContaining('two days')]);
  expect(await mailAbout(customer)).toEqual(['payment-alert']);

  await approve(form);
  expect(await duesOf(customer)).toEqual([0]);
});

test('a payment declined for two days is dropped quietly, until a success is claimed for it', async () => {
  await at('2031-03-03 10:00');
  const { form } = await customerPaying();
  await callBack(form, replyTo(form, DECLINED));
  await at('2031-03-05 10:00');
  expect([await runJobFor(form), await runJobFor(form)]).toEqual([1, 0]);
  expect(await alertsOn(form)).toEqual([]);

  expect(await callBack(form, replyTo(form, APPROVED))).toBe('503 unconfirmed');
  await runJobFor(form);
  expect(await alertsOn(form)).toEqual([expect.stringContaining('two days')]);
});

test('a query that says failed overrules a success that was never confirmed', async () => {
  const { form } = await customerPaying();
  await gatewayHolds(form, DECLINED);
  await callBack(form, replyTo(form, APPROVED));
  await runJobFor(form);

  expect(await statusOf(form)).toBe('declined');
});

test.each([
  ['status 503', (response) => response.writeHead(503).end()],
  ['hash of its answer is wrong', answering((query) => signed(replyTo(query, APPROVED), 'other'))],
  ['other side closed', (response) => response.destroy()],
])(
  'a success left unconfirmed goes to staff in minutes, with the reason: %s',
  async (why, answer) => {
    await at('2031-03-03 10:00');
    const { form } = await customerPaying();
    const broken = await withMockGateway(answer);
    await callBack(form, replyTo(form, APPROVED));
    await runJobFor(form, broken);
    expect((await paymentOf(form)).query_error).toContain(why);
    expect(await alertsOn(form)).toEqual([]);

    await at('2031-03-03 10:03');
    await runJobFor(form, broken);
    await runJobFor(form);
    expect(await alertsOn(form)).toEqual([expect.stringContaining(why)]);

    await approve(form);
    const open = await backend.sql(
      'select from public.payment_alerts where payment_number = $1 and resolved_at is null',
      [(await paymentOf(form)).number],
    );
    expect(open).toEqual([]);
  },
);
