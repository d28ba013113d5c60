import { expect, onTestFinished, test } from 'vitest';
import { backend } from '../support/backend.ts';
import { ok } from '../support/harness.ts';
import { change, outcome } from '../support/scenes.ts';

const profileOf = (user) => ok(user.api.from('profiles_view').select().eq('id', user.id).single());

async function expectNoSelfPromotion(user) {
  const other = await backend.newCustomer();
  const before = await profileOf(user);
  for (const [table, fields] of [
    ['profiles', { is_admin: !before.is_admin }],
    ['profiles', { customer_id: other.id }],
    ['profiles', { email: other.email }],
    ['customers', { status: 'approved' }],
    ['customers', { approved_credit_overdue_limit_sen: 99_999_999 }],
    ['customers', { price_tag: 'P_Promo' }],
    ['customers', { term: 'P_30Days' }],
  ]) {
    await user.api.from(table).update(fields).eq('id', user.id);
    expect(await profileOf(user), JSON.stringify(fields)).toEqual(before);
  }
}

test.each([
  ['an applicant', () => backend.newApplicant()],
  ['a rejected applicant', () => backend.newCustomer({ status: 'rejected' })],
  ['a customer', () => backend.newCustomer()],
  ['a member of staff', () => backend.newStaff()],
])(
  '%s cannot change their own status, admin flag, customer, limit, tag or term',
  async (_, make) => {
    await expectNoSelfPromotion(await make());
  },
);

test('a profile stays guarded if someone grants its columns by mistake', async () => {
  const user = await backend.newApplicant();
  await backend.sql('grant update (is_admin) on public.profiles to authenticated');
  onTestFinished(async () => {
    await backend.sql('revoke update (is_admin) on public.profiles from authenticated');
  });

  expect(
    outcome(await user.api.from('profiles').update({ is_admin: true }).eq('id', user.id)),
  ).toBe('403 forbidden');
});

test('what a user writes in their own metadata gives no rights', async () => {
  const user = await backend.newApplicant();
  await ok(user.api.auth.updateUser({ data: { is_admin: true, role: 'service_role' } }));
  await ok(user.api.auth.refreshSession());

  expect(await profileOf(user)).toMatchObject({ is_admin: false, status: 'pending-submission' });
  expect(await ok(user.api.from('customers').select())).toEqual([]);
});

test('a customer cannot approve its own address', async () => {
  const { id, api } = await backend.newCustomer();
  const address_id = await backend.newAddress(id, { is_deliverable: null });

  for (const table of ['shipping_addresses', 'shipping_addresses_view']) {
    await api.from(table).update({ is_deliverable: true }).match({ address_id });
    expect(await ok(api.from(table).select().match({ address_id }))).toMatchObject([
      { is_deliverable: null },
    ]);
  }
});

test("a customer reads only its own tag's prices, and none once it is no longer approved", async () => {
  const { id, api } = await backend.newCustomer();
  const { code } = await backend.newProduct(100);
  const direct = () => ok(api.from('product_prices').select('price_tag').eq('product_code', code));
  const embedded = api
    .from('product_sizes')
    .select('product_prices(price_tag)')
    .eq('product_code', code);

  expect(await direct()).toEqual([{ price_tag: 'P_7Days' }]);
  expect(await ok(embedded)).toEqual([{ product_prices: [{ price_tag: 'P_7Days' }] }]);
  await change('customers', { id }, { status: 'rejected' });
  expect(await direct()).toEqual([]);
});
