import { afterEach, beforeEach, expect, test } from 'vitest';
import { staff } from '../support/accounts.ts';
import { backend } from '../support/backend.ts';
import { ok } from '../support/harness.ts';
import { call, lastEntry, refusalOf } from './office.ts';

async function settings() {
  const read = (table) => ok(staff.api.from(table).select().single());
  const all = { ...(await read('shop_settings')), ...(await read('office_settings')) };
  delete all.id;
  return all;
}
const change = (changes) => call('change_settings', { changes });

let original;
afterEach(() => ok(change(original)));
beforeEach(async () => {
  original = await settings();
});

test('the named settings change, in both tables, and are audited', async () => {
  const changes = {
    cut_off_time: '13:30:00',
    delivery_fee_sen: 1500,
    payment_id_prefix: 'B2X',
    phone_numbers: ['03-1234 5678'],
    home_slides: [{ title: 'Raya', text: '' }],
  };
  await ok(change({ ...changes, company_name: original.company_name }));

  expect(await settings()).toEqual({ ...original, ...changes });
  const { action, before, after } = await lastEntry();
  expect([action, after]).toEqual(['settings-changed', changes]);
  expect(before.delivery_fee_sen).toBe(original.delivery_fee_sen);
});

test('the trail says that the bank account number changed, but holds neither number', async () => {
  await ok(change({ bank_account_number: '1111 2222' }));
  await ok(change({ bank_account_number: '3333 4444' }));
  const entry = await lastEntry();

  expect(entry.after).toEqual({ bank_account_number_changed: true });
  expect(JSON.stringify(entry)).not.toMatch(/1111 2222|3333 4444/);
});

test.each([
  [{ company_name: ' ' }, /company name is required/],
  [{ address: 'x'.repeat(501) }, /address can be at most 500/],
  [{ staff_email: 'a@b.example, c@d.example' }, /staff email must be one address/],
  [{ cut_off_time: '25:00' }, /cut-off time/],
  [{ minimum_order_quantity: -1 }, /minimum quantity/],
  [{ delivery_fee_sen: 10.5 }, /delivery fee/],
  [{ payment_id_prefix: 'BKL2' }, /ends in a letter/],
  [{ phone_numbers: 'none' }, /four phone numbers/],
  [{ home_slides: Array(4).fill({ title: 'A' }) }, /three slides/],
  [{ home_slides: [{ text: 'Untitled' }] }, /title is required/],
  [{ id: false }, /no setting called id/],
])('bad setting %# is refused, and nothing is saved', async (bad, message) => {
  expect(await refusalOf(change({ promo_text: 'Unsaved', ...bad }))).toMatch(message);
  expect(await settings()).toEqual(original);
});

test('a holiday is added, renamed and removed, each audited', async () => {
  const day = '2098-03-04';
  await ok(call('save_holiday', { day, name: 'Stocktake' }));
  expect(await lastEntry()).toMatchObject({ action: 'holiday-added', after: { day } });
  await ok(call('save_holiday', { day, name: 'Outing' }));
  expect(await ok(backend.visitor().from('holidays').select().eq('day', day))).toEqual([
    { day, name: 'Outing' },
  ]);
  await ok(call('remove_holiday', { day }));

  expect(await lastEntry()).toMatchObject({
    action: 'holiday-removed',
    before: { name: 'Outing' },
  });
  expect(await refusalOf(call('remove_holiday', { day }))).toMatch(/not a holiday/);
  expect(await refusalOf(call('save_holiday', { day: 'infinity', name: 'Never' }))).toMatch(
    /between 2000 and 2099/,
  );
});
