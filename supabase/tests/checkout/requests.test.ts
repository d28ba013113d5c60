import { beforeAll, expect, test } from 'vitest';
import { PUBLISHABLE_KEY } from '../../local/project.ts';
import { backend } from '../support/backend.ts';
import { cartWorth, outcome } from '../support/scenes.ts';

const endpoint = `${backend.url}/functions/v1/order`;
let customer, order;

beforeAll(async () => {
  customer = await backend.newCustomer();
  order = { cart_id: await cartWorth(customer, 100), shipping_address_id: null };
});

test.each([
  ['no token', () => null],
  ['a token that is no JWT', () => 'nonsense'],
  ['a token with a wrong signature', () => customer.token.replace(/[^.]+$/, 'A'.repeat(43))],
  ['the publishable key for a token', () => PUBLISHABLE_KEY],
])('a request with %s is told to log in', async (_, token) => {
  expect(outcome(await backend.callFunction('order', token(), order))).toBe('401 unauthenticated');
});

test.each(['', '{"cart_id":', 'null', '[]', '{}'])('the body %j is a bad request', async (body) => {
  expect(outcome(await backend.callFunction('order', customer.token, body))).toBe(
    '400 invalid_request',
  );
});

test.each([
  { cart_id: 7 },
  { shipping_address_id: 'home' },
  { user_id: 'me' },
  { expected_total_sen: 1.5 },
  { expected_total_sen: '100' },
  { expected_total_sen: 1e30 },
  { note: ['a'] },
  { note: 'a\u0000b' },
  { delivery_date: '2031-02-30' },
])('the field %j is a bad request', async (field) => {
  expect(outcome(await customer.order({ ...order, ...field }))).toBe('400 invalid_request');
});

test('a body above 16 kB is too large', async () => {
  expect(outcome(await customer.order({ ...order, note: 'x'.repeat(17_000) }))).toBe(
    '413 too_large',
  );
});

test('a preflight from another origin is allowed without a token', async () => {
  const asked = 'authorization, apikey, content-type';
  const { status, headers } = await fetch(endpoint, {
    method: 'OPTIONS',
    headers: { origin: 'http://localhost:5173', 'access-control-request-headers': asked },
  });

  expect(status).toBe(204);
  expect(headers.get('access-control-allow-origin')).toBe('*');
  expect(headers.get('access-control-allow-headers')).toBe(asked);
  expect(headers.get('access-control-allow-methods')).toContain('POST');
});

test('GET is refused, in a reply that another origin can read', async () => {
  const { status, headers } = await fetch(endpoint);

  expect([status, headers.get('access-control-allow-origin')]).toEqual([405, '*']);
});
