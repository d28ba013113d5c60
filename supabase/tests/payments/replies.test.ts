import { expect, test } from 'vitest';
import { paymentResultHandler } from '../../functions/payment-result/handler.ts';
import { backend } from '../support/backend.ts';
import {
  approve,
  APPROVED,
  callBack,
  CANCELLED,
  customerPaying,
  DECLINED,
  gatewayHolds,
  paymentOf,
  PENDING,
  receiptsOf,
  postForm,
  replyTo,
  signed,
  statusOf,
} from '../support/payments.ts';
import { duesOf, ledgerOf } from '../support/scenes.ts';

const permutations = (items) =>
  items.length < 2
    ? [items]
    : items.flatMap((item, index) =>
        permutations(items.toSpliced(index, 1)).map((rest) => [item, ...rest]),
      );

const RESULTS = { success: APPROVED, failure: DECLINED, cancel: CANCELLED, pending: PENDING };

test.each([
  ['is unsigned', (reply) => ({ ...reply, HashValue: '', HashValue2: '' }), 'bad_signature'],
  ['has only the first hash', (reply) => ({ ...reply, HashValue2: '' }), 'bad_signature'],
  ['is signed with another password', (reply) => signed(reply, 'another'), 'bad_signature'],
  [
    'has an altered status',
    (reply) => ({ ...signed({ ...reply, TxnStatus: '1' }), TxnStatus: '0' }),
    'bad_signature',
  ],
  [
    'has a digit slid into the status',
    (reply) => ({ ...reply, TxnStatus: '03', Amount: '00.00' }),
    'unknown_payment',
  ],
  [
    'has a letter slid out of the order number',
    (reply) => ({
      ...reply,
      AuthCode: reply.AuthCode + reply.OrderNumber[0],
      OrderNumber: reply.OrderNumber.slice(1),
    }),
    'unknown_payment',
  ],
  ['is for another amount', (reply) => signed({ ...reply, Amount: '3.00' }), 'unknown_payment'],
  [
    'is in another currency',
    (reply) => signed({ ...reply, CurrencyCode: 'IDR' }),
    'unknown_payment',
  ],
  ['is for another merchant', (reply) => signed({ ...reply, ServiceID: 'XYZ' }), 'unknown_payment'],
  [
    'is for no known payment',
    (reply) => signed({ ...reply, PaymentID: 'NONE1' }),
    'unknown_payment',
  ],
])('a reply that %s changes nothing', async (_, alter, code) => {
  const { form } = await customerPaying();
  await gatewayHolds(form, APPROVED);
  const before = await paymentOf(form);

  expect(await callBack(form, alter(replyTo(form, APPROVED)))).toBe(`400 ${code}`);
  expect(await paymentOf(form)).toEqual(before);
});

test("a reply spelt out in another payment's Param6 changes nothing", async () => {
  const [{ form }, { form: own }] = [await customerPaying(), await customerPaying()];
  const Param6 = `SBX${form.PaymentID}1300.00MYR${form.PaymentID}`;
  const { HashValue2 } = replyTo(own, { ...CANCELLED, Param6 });
  const slid = replyTo(form, {
    ...DECLINED,
    TxnID: `SBX${own.PaymentID}1300.00MYR${own.PaymentID}`,
  });

  expect(slid.HashValue2).toBe(HashValue2);
  expect(await callBack(form, slid)).toBe('400 unknown_payment');
  expect(await statusOf(form)).toBe('started');
});

test.each([
  ['has no record', undefined],
  ['says failed', DECLINED],
  ['says only authorised', { TxnStatus: '15' }],
])('a signed success is neither settled nor acknowledged while the query %s', async (_, held) => {
  const { customer, form } = await customerPaying();
  if (held) await gatewayHolds(form, held);

  expect(await callBack(form, replyTo(form, APPROVED))).toBe('503 unconfirmed');
  expect(await ledgerOf(customer)).toEqual([]);
  await approve(form);
  expect(await duesOf(customer)).toEqual([0]);
});

test.each([
  ['paid', ['pending', 'failure', 'success'], APPROVED],
  ['declined', ['pending', 'failure', 'cancel'], DECLINED],
  // With no word from a query, a buyer who may have paid must not be told to try again.
  ['pending', ['pending', 'failure', 'success'], undefined],
])('a payment ends %s whatever the order of %j', async (status, names, held) => {
  for (const order of permutations(names)) {
    const { customer, form } = await customerPaying();
    if (held) await gatewayHolds(form, held);
    for (const name of order) await callBack(form, replyTo(form, RESULTS[name]));

    expect(await statusOf(form), order.join()).toBe(status);
    expect(await receiptsOf(customer)).toHaveLength(status === 'paid' ? 1 : 0);
  }
});

test("refreshing the gateway's page does not fail the payment", async () => {
  const { form } = await customerPaying();

  expect(
    await callBack(form, replyTo(form, { ...DECLINED, TxnMessage: 'Duplicate Payment ID' })),
  ).toBe('200 OK');
  expect(await statusOf(form)).toBe('started');
});

test.each(['return', 'approval-credit', 'approval-paynow', 'unapproval'])(
  '%s takes the result by GET or POST and redirects to the site',
  async (path) => {
    const url = `${backend.url}/functions/v1/payment-result/${path}`;
    const get = (to, reply) => fetch(`${to}?${new URLSearchParams(reply)}`, { redirect: 'manual' });
    for (const send of [get, postForm]) {
      const { form } = await customerPaying();
      await gatewayHolds(form, APPROVED);
      const { status, headers } = await send(url, replyTo(form, APPROVED));

      expect([status, headers.get('location')]).toEqual([
        303,
        `${backend.functionEnv.SITE_URL}/payments/${form.PaymentID}`,
      ]);
      expect(await statusOf(form)).toBe('paid');
    }
  },
);

test('a return that makes no sense leads to the orders at SITE_URL', async () => {
  const handler = paymentResultHandler({
    ...backend.functionEnv,
    SITE_URL: 'https://shop.example/',
  });
  const { status, headers } = await handler(
    new Request(`${backend.url}/payment-result/return?PaymentID=../x`),
  );

  expect([status, headers.get('location')]).toEqual([303, 'https://shop.example/orders']);
});
