import { expect, test } from 'vitest';
import { everyWordPattern } from '../../../src/lib/search-pattern.ts';
import { race } from '../server/race.ts';
import { profileOf, staff } from '../support/accounts.ts';
import { backend } from '../support/backend.ts';
import { ok } from '../support/harness.ts';
import { outcome } from '../support/scenes.ts';
import { withoutStaff } from '../support/staff.ts';
import { call, lastEntry, refusalOf } from './office.ts';

const grant = (email) => call('grant_staff_access', { email });
const remove = (actor, { id }) => actor.api.rpc('remove_staff_access', { user_id: id });

/** Two new members of staff, who are the only ones until the test ends. */
async function onlyTwoStaff() {
  await withoutStaff();
  return [await backend.newStaff(), await backend.newStaff()];
}

test('access is granted by email, works at once, and ends at once', async () => {
  const user = await backend.newApplicant();
  await ok(grant(` ${user.email.toUpperCase()} `));
  expect(await lastEntry()).toMatchObject({
    action: 'staff-access-granted',
    after: { email: user.email },
  });
  expect(await profileOf(user)).toMatchObject({ is_admin: true });

  await ok(remove(staff, user));
  expect(await lastEntry()).toMatchObject({
    action: 'staff-access-removed',
    before: { email: user.email },
  });
  expect(outcome(await remove(user, staff))).toBe('403 staff_only');
});

test('only a confirmed login that is not a customer can become staff', async () => {
  const [unconfirmed, customer] = [await backend.newApplicant(), await backend.newCustomer()];
  await backend.sql('update auth.users set email_confirmed_at = null where id = $1', [
    unconfirmed.id,
  ]);

  expect(await refusalOf(grant('nobody@test.example'))).toMatch(/Nobody has signed up/);
  expect(await refusalOf(grant(unconfirmed.email))).toMatch(/not confirmed/);
  expect(await refusalOf(grant(customer.email))).toMatch(/customer's login/);
  expect(await refusalOf(grant(staff.email))).toMatch(/already has staff access/);
});

test('staff can remove themselves, unless they are the last', async () => {
  const [one, two] = await onlyTwoStaff();
  await ok(remove(one, one));

  expect(outcome(await remove(two, two))).toBe('409 last_staff');
  expect(await profileOf(two)).toMatchObject({ is_admin: true });
});

test('of two staff removing each other at once, one remains', async () => {
  const [one, two] = await onlyTwoStaff();
  const start = () => Promise.all([remove(one, two), remove(two, one)]);
  // Only a server can hold both requests until they overlap.
  const replies = await (process.env.TEST_POSTGRES_URL ? race('audit_entries', start, 2) : start());

  expect(replies.map(({ error }) => error?.hint ?? 'done').sort()).toEqual(['done', 'staff_only']);
  expect(await backend.sql('select id from public.profiles where is_admin')).toHaveLength(1);
});

test('the audit trail is searched by customer, action and value, all at once', async () => {
  const [customer, other] = [
    await backend.newCustomer({ agent: 'P_Office' }),
    await backend.newCustomer({ agent: 'P_Office' }),
  ];
  for (const { id } of [customer, other])
    await ok(call('change_customer_terms', { customer_id: id, terms: { price_tag: 'P_Promo' } }));
  const [{ business_name }] = await backend.sql(
    'select business_name from public.customers where id = $1',
    [customer.id],
  );
  const search = (...words) =>
    ok(
      staff.api
        .from('audit_trail_view')
        .select()
        .filter('search_text', 'imatch', everyWordPattern(words)),
    );

  expect(await search('TERMS', business_name, 'p_promo')).toMatchObject([
    { action: 'terms-changed', customer_id: customer.id },
  ]);
  expect(await search('p_prom.', business_name)).toEqual([]);
});
