import { expect, test } from 'vitest';
import { call } from '../administration/office.ts';
import { staff } from '../support/accounts.ts';
import { backend } from '../support/backend.ts';
import { ok } from '../support/harness.ts';
import { at, outcome } from '../support/scenes.ts';

const CERTIFICATE = { halal_issuer: 'JAKIM', halal_number: 'A-1', halal_expires_on: '2031-06-30' };
const rowOf = ({ api }, view, code) => ok(api.from(view).select().eq('code', code).single());

test('staff are warned 90 days ahead, and buyers see a certificate to its last day', async () => {
  const [customer, { code }] = [await backend.newCustomer(), await backend.newProduct(100)];
  await ok(call('change_product', { code, changes: CERTIFICATE }));

  for (const [time, status, shown] of [
    ['2031-03-31 23:59', 'valid', 1],
    ['2031-04-01 00:00', 'expiring', 1],
    ['2031-06-30 23:59', 'expiring', 1],
    ['2031-07-01 00:00', 'lapsed', 0],
  ]) {
    await at(time);
    expect((await rowOf(staff, 'manage_products_view', code)).halal_status).toBe(status);
    expect(
      await ok(customer.api.from('halal_certificates').select().eq('product_code', code)),
    ).toHaveLength(shown);
    expect((await rowOf(customer, 'products_view', code)).halal_issuer).toBe(
      shown ? 'JAKIM' : null,
    );
  }
});

test.each([
  [{ halal_issuer: null }, '400 incomplete'],
  [{ halal_expires_on: '2031-02-30' }, '400 invalid_date'],
  [{ halal_expires_on: 'tomorrow' }, '400 invalid_date'],
])('a certificate changed by %j is refused, and kept', async (changes, refusal) => {
  const { code } = await backend.newProduct(100);
  await ok(call('change_product', { code, changes: CERTIFICATE }));

  expect(outcome(await call('change_product', { code, changes }))).toBe(refusal);
  expect(await rowOf(staff, 'manage_products_view', code)).toMatchObject(CERTIFICATE);
});
