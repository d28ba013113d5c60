import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';
import { backend } from './backend.ts';
import { ok } from './harness.ts';
import { cartWorth, ledgerOf } from './scenes.ts';

export const APPROVED = {
  TxnStatus: '0',
  TxnMessage: 'Transaction Successful',
  AuthCode: 'A1B2C3',
};
export const DECLINED = { TxnStatus: '1', TxnMessage: 'Insufficient funds' };
export const CANCELLED = { TxnStatus: '1', TxnMessage: 'Buyer cancelled', TxnID: '' };
export const PENDING = { TxnStatus: '2', TxnMessage: 'Pending' };

export const requestPayment = (user, body) => backend.callFunction('payment', user.token, body);
export const payCart = (user, cart_id, more = {}) =>
  requestPayment(user, { type: 'pay-now', cart_id, shipping_address_id: null, ...more });
export const payInvoices = (user, orders, more = {}) =>
  requestPayment(user, { type: 'credit', orders, ...more });

/** The form's fields from a request that must have succeeded. */
export async function formOf(request) {
  const { status, body } = await request;
  if (status !== 200) throw new Error(body.error.message);
  return body.fields;
}

/** A new customer who has started to pay for a cart. */
export async function customerPaying(sen = 30_000) {
  const customer = await backend.newCustomer();
  const cart_id = await cartWorth(customer, sen);
  return { customer, cart_id, form: await formOf(payCart(customer, cart_id)) };
}

/** Signs by the gateway's formula, with none of the shop's code. */
export function signed(reply, password = backend.functionEnv.EGHL_PASSWORD) {
  const digest = (...values) =>
    createHash('sha256')
      .update(password + values.join(''))
      .digest('hex');
  const { TxnID, ServiceID, PaymentID, TxnStatus, Amount, CurrencyCode, AuthCode } = reply;
  const values = [TxnID, ServiceID, PaymentID, TxnStatus, Amount, CurrencyCode, AuthCode];
  return {
    ...reply,
    HashValue: digest(...values),
    HashValue2: digest(...values, reply.OrderNumber, reply.Param6, reply.Param7),
  };
}

export function replyTo({ ServiceID, PaymentID, OrderNumber, Amount, CurrencyCode }, result) {
  const sale = { ServiceID, PaymentID, OrderNumber, Amount, CurrencyCode };
  return signed({ ...sale, PymtMethod: 'CC', TxnID: `TXN${PaymentID}`, ...result });
}

export const postForm = (url, fields) =>
  fetch(url, { method: 'POST', body: new URLSearchParams(fields), redirect: 'manual' });

/** Delivers a callback. The answer reads "200 OK", or like "400 bad_signature". */
export async function callBack(form, reply) {
  const response = await postForm(form.MerchantCallBackURL, reply);
  const body = await response.text();
  return `${response.status} ${response.ok ? body : JSON.parse(body).error.code}`;
}

/** Gives the sandbox gateway a result to answer queries with, and sends no callback. */
export async function gatewayHolds(form, result) {
  await backend.sql(
    `insert into bekal_local.gateway values ($1, $2::jsonb, $3::jsonb)
     on conflict (payment_id) do update set result = excluded.result`,
    [
      form.PaymentID,
      JSON.stringify(form),
      JSON.stringify({ PymtMethod: 'CC', TxnID: `TXN${form.PaymentID}`, ...result }),
    ],
  );
}

/** The gateway takes the money and its callback arrives. */
export async function approve(form) {
  await gatewayHolds(form, APPROVED);
  const answer = await callBack(form, replyTo(form, APPROVED));
  if (answer !== '200 OK') throw new Error(`The callback was answered ${answer}`);
}

/** The functions' settings with a gateway that answers as told, until the test ends. */
export async function withMockGateway(answer) {
  const server = createServer(async (request, response) => {
    answer(response, Object.fromEntries(new URLSearchParams(await text(request))));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  return { ...backend.functionEnv, EGHL_URL: `http://127.0.0.1:${server.address().port}` };
}

export const paymentOf = async ({ PaymentID }) =>
  (
    await backend.sql('select to_jsonb(p) as row from public.payments p where payment_id = $1', [
      PaymentID,
    ])
  )[0].row;

export const statusOf = async (form) => (await paymentOf(form)).status;

export const receiptsOf = async (user) =>
  (await ledgerOf(user)).filter(({ kind }) => kind === 'receipt');

/** The kinds of mail queued about a customer, sorted. */
export const mailAbout = async ({ id }) =>
  (
    await backend.sql('select kind from public.mail_outbox where customer_id = $1 order by kind', [
      id,
    ])
  ).map(({ kind }) => kind);

/** What staff are told about a payment. */
export async function alertsOn(form) {
  const { api } = await backend.newStaff();
  const { number } = await paymentOf(form);
  const alerts = await ok(api.from('payment_alerts').select().eq('payment_number', number));
  return alerts.map(({ message }) => message);
}
