import { expect, test } from 'vitest';
import { staff } from '../support/accounts.ts';
import { backend } from '../support/backend.ts';
import { ok, unique } from '../support/harness.ts';
import { call, lastEntry, refusalOf } from './office.ts';

const entryOf = (code, fields = {}) => ({
  code,
  description: 'First',
  due_rule: 'days',
  due_after: 21,
  ...fields,
});
const save = (list, entry, is_new = true) => call('save_lookup', { list, entry, is_new });

test.each([
  ['price_tags', 'price-tag', 'price_tag'],
  ['terms', 'credit-term', 'term'],
  ['agents', 'agent', 'agent'],
  ['control_accounts', 'control-account', 'account_number'],
  ['customer_master', 'accounting-customer', 'customer_code'],
])(
  'an entry of %s is added, changed, kept while in use, and deleted',
  async (list, noun, column) => {
    const code = unique('P_');
    await ok(save(list, entryOf(code)));
    expect(await lastEntry()).toMatchObject({ action: `${noun}-added`, after: { code } });
    expect(await refusalOf(save(list, entryOf(code)))).toMatch(/already has the code/);
    await ok(save(list, entryOf(code, { description: 'Second' }), false));
    expect(await lastEntry()).toMatchObject({ action: `${noun}-changed` });

    const { id } = await backend.newCustomer({ [column]: code });
    expect(await ok(staff.api.from('lookups_view').select().eq('code', code))).toMatchObject([
      { list, description: 'Second', customer_count: 1 },
    ]);
    expect(await refusalOf(call('remove_lookup', { list, code }))).toBe(
      `${code} cannot be deleted: it is used by 1 customer.`,
    );

    await backend.sql(
      `update public.customers set status = 'rejected', ${column} = null where id = $1`,
      [id],
    );
    await ok(call('remove_lookup', { list, code }));
    expect(await lastEntry()).toMatchObject({ action: `${noun}-deleted`, before: { code } });
  },
);

test('a tag that has prices cannot be deleted', async () => {
  await backend.newProduct(100);
  expect(await refusalOf(call('remove_lookup', { list: 'price_tags', code: 'P_Distrib' }))).toMatch(
    /used by .*\d+ price/,
  );
});

test.each([
  ['terms', { due_rule: 'weekly' }, /cash, days or month-end/],
  ['terms', { due_after: 366 }, /days from 0 to 365/],
  ['terms', { due_rule: 'month-end', due_after: 30 }, /months from 0 to 12/],
  ['profiles', {}, /no such list/],
])('%s refuses %j', async (list, fields, message) => {
  expect(await refusalOf(save(list, entryOf(unique('P_'), fields)))).toMatch(message);
});
