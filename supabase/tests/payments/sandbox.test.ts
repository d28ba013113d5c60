import { expect, test } from 'vitest';
import { backend } from '../support/backend.ts';
import { APPROVED, customerPaying, gatewayHolds, postForm, statusOf } from '../support/payments.ts';

const GATEWAY = backend.functionEnv.EGHL_URL;

test.each([
  [{ Amount: '1.00' }, 'HashValue does not match.'],
  [{ HashValue: '0'.repeat(64) }, 'HashValue does not match.'],
  [{ CustPhone: '' }, 'CustPhone is required.'],
  [{ CustName: 'x'.repeat(51) }, 'CustName can be at most 50'],
  [{ Param7: 'x'.repeat(51) }, 'Param7 can be at most 50'],
])('a sale with %j is refused', async (fields, problem) => {
  const { form } = await customerPaying();
  const response = await postForm(GATEWAY, { ...form, ...fields });

  expect(response.status).toBe(400);
  expect(await response.text()).toContain(problem);
});

test('a payment id is taken once', async () => {
  const { form } = await customerPaying();

  expect(await (await postForm(GATEWAY, form)).text()).toContain('Approve');
  expect(await (await postForm(GATEWAY, form)).text()).toContain('Duplicate Payment ID');
});

test('a query with a bad hash learns nothing', async () => {
  const { form } = await customerPaying();
  await gatewayHolds(form, APPROVED);
  const response = await postForm(GATEWAY, { ...form, TransactionType: 'QUERY' });

  expect(await response.text()).toMatch(/^TxnExists=2&TxnStatus=-2/);
});

test.each([
  ['approve', 'paid'],
  ['decline', 'declined'],
  ['pending', 'pending'],
])('after %s, the callback alone makes the payment %s', async (outcome, status) => {
  const { form } = await customerPaying();
  await postForm(GATEWAY, form);
  await postForm(`${GATEWAY}/${form.PaymentID}`, { outcome });

  await expect.poll(() => statusOf(form), { timeout: 20_000 }).toBe(status);
});

test('cancelling sends the browser back by GET', async () => {
  const { form } = await customerPaying();
  await postForm(GATEWAY, form);
  const response = await postForm(`${GATEWAY}/${form.PaymentID}`, { outcome: 'cancel' });
  await fetch(response.headers.get('location'), { redirect: 'manual' });

  expect(await statusOf(form)).toBe('cancelled');
});
