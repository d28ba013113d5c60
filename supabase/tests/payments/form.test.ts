import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { orderHandler } from '../../functions/order/handler.ts';
import { paymentHandler } from '../../functions/payment/handler.ts';
import { backend } from '../support/backend.ts';
import { ok } from '../support/harness.ts';
import { customerPaying, formOf, payCart, postForm } from '../support/payments.ts';
import { cartWorth, outcome } from '../support/scenes.ts';

const LIMITS = {
  TransactionType: 7,
  PymtMethod: 3,
  ServiceID: 3,
  PaymentID: 20,
  OrderNumber: 20,
  PaymentDesc: 100,
  MerchantReturnURL: 255,
  MerchantCallBackURL: 255,
  Amount: 15,
  CurrencyCode: 3,
  HashValue: 64,
  CustIP: 45,
  CustName: 50,
  CustEmail: 60,
  CustPhone: 25,
};

async function askHandler(env, customer, cart_id, headers = {}, handler = paymentHandler) {
  const request = new Request(backend.url, {
    method: 'POST',
    headers: { authorization: `Bearer ${customer.token}`, ...headers },
    body: JSON.stringify({ type: 'pay-now', cart_id, shipping_address_id: null }),
  });
  const response = await handler(env)(request);
  return { status: response.status, body: await response.json() };
}

test.each([
  ['a long name', { business_name: 'Restoran '.repeat(22), phone_number: '1'.repeat(30) }],
  ['an odd name', { business_name: `陈记 "A&B"\r\n<b>${'🍜'.repeat(80)}` }],
  ['no name', { business_name: null }],
  ['a blank name and phone number', { business_name: ' \t', phone_number: '' }],
])('with %s, every required field is there and fits', async (_, fields) => {
  const customer = await backend.newCustomer(fields);
  const form = await formOf(payCart(customer, await cartWorth(customer, 100)));

  for (const [name, limit] of Object.entries(LIMITS)) {
    expect(form[name], name).toMatch(/^[^\p{Cc}\p{Cs}]+$/u);
    expect(form[name].length, name).toBeLessThanOrEqual(limit);
  }
  expect((await postForm(backend.functionEnv.EGHL_URL, form)).status).toBe(200);
});

test('the form is signed by the formula and holds no secret', async () => {
  const { customer, form } = await customerPaying(123_405);
  const password = backend.functionEnv.EGHL_PASSWORD;
  const hashed = [
    password,
    'SBX',
    form.PaymentID,
    form.MerchantReturnURL,
    form.MerchantApprovalURL,
    form.MerchantUnApprovalURL,
    form.MerchantCallBackURL,
    '1234.05',
    'MYR',
    form.CustIP,
    form.PageTimeout,
  ];

  expect(form).toMatchObject({
    Amount: '1234.05',
    Param6: '',
    Param7: '',
    HashValue: createHash('sha256').update(hashed.join('')).digest('hex'),
  });
  expect(JSON.stringify(form)).not.toContain(password);
  expect(JSON.stringify(form)).not.toContain(customer.token.slice(0, 20));
});

test.each([
  ['203.0.113.7, 198.51.100.1', '203.0.113.7'],
  ['2001:db8::1', '2001:db8::1'],
  ['1.00MYR', '127.0.0.1'],
])('forwarded for %s, CustIP is %s', async (forwarded, address) => {
  const { customer, cart_id } = await customerPaying();
  const { body } = await askHandler(backend.functionEnv, customer, cart_id, {
    'x-forwarded-for': forwarded,
  });

  expect(body.fields.CustIP).toBe(address);
});

test.each(['EGHL_URL', 'EGHL_SERVICE_ID', 'EGHL_PASSWORD'])(
  'without %s, card payment is unavailable and credit works',
  async (name) => {
    const env = { ...backend.functionEnv, [name]: undefined };
    const customer = await backend.newCustomer();
    const cart_id = await cartWorth(customer, 100);

    expect(outcome(await askHandler(env, customer, cart_id))).toBe('503 card_unavailable');
    expect(await ok(customer.api.from('payments').select())).toEqual([]);
    expect(outcome(await askHandler(env, customer, cart_id, {}, orderHandler))).toBe('200');
  },
);
