// The access table for a customer's further logins: invited, turned away and removed.
import { expect, test } from 'vitest';
import { applicantWhoIs, profileOf, staff } from '../support/accounts.ts';
import { applicationOf, bucketOf, fillApplication } from '../support/applications.ts';
import { backend } from '../support/backend.ts';
import { ok } from '../support/harness.ts';
import { at, cartOf, cartWorth, outcome } from '../support/scenes.ts';
import { invite, invitedTo, newAccount } from '../support/trade.ts';
import { setScene } from './scene.ts';
import { RELATIONS } from './table.ts';

const accept = async (user, token) => outcome(await user.api.rpc('accept_invitation', { token }));
const read = (token) => ok(backend.visitor().rpc('read_invitation', { token }));
const remove = (user) => ok(staff.api.rpc('remove_login', { user_id: user.id }));

/** Every table and view in which the user finds something of the scene's customer. */
async function readableBy(user, scene) {
  const names = [];
  for (const [name, { row, read }] of Object.entries(RELATIONS)) {
    if (read.includes('applicant')) continue;
    const { data } = await user.api.from(name).select().match(row(scene)).limit(1);
    if (data?.length) names.push(name);
  }
  return names;
}

const statementFor = (user, { customer }) =>
  ok(user.api.rpc('get_statement', { customer_id: customer.id, year: 2026, month: 1 }));

test('two logins share all but their carts, favourites, profiles and application', async () => {
  const scene = await setScene();
  const colleague = await invitedTo(scene.customer);

  const shared = await readableBy(colleague, scene);

  const own = /^(cart|favourites|profiles|forms_)/;
  expect(shared).toEqual(
    (await readableBy(scene.customer, scene)).filter((name) => !own.test(name)),
  );
  expect(shared).toEqual(expect.arrayContaining(['orders_view', 'statement_of_accounts_view']));
  expect(await statementFor(colleague, scene)).toEqual(await statementFor(scene.customer, scene));
  expect(await profileOf(colleague)).toMatchObject({ status: 'approved', price_tag: 'P_7Days' });
  expect(await cartWorth(colleague, 100)).not.toBe(scene.cart);
  expect(await cartOf(colleague)).toHaveLength(1);
});

test('a removed login loses everything at once, on the token that it already has', async () => {
  const scene = await setScene();
  const colleague = await invitedTo(scene.customer);
  const cart_id = await cartWorth(colleague, 100);

  await remove(colleague);

  expect(await readableBy(colleague, scene)).toEqual([]);
  expect(await statementFor(colleague, scene)).toBeNull();
  expect(outcome(await colleague.order({ cart_id }))).toBe('403 not_approved');
  expect(outcome(await colleague.api.rpc('start_invoice_payment', { orders: [scene.order] }))).toBe(
    '404 customer_not_found',
  );
});

test('a removed applicant loses the forms and files that it gave, until it is invited back', async () => {
  const scene = await setScene();
  const founder = scene.customer;
  const [{ form_url }] = await ok(founder.api.from('forms_user_documents').select());
  const before = await readableBy(founder, scene);

  await remove(founder);

  expect(
    (await readableBy(founder, scene)).filter((name) => !/^(profiles|favourites)/.test(name)),
  ).toEqual(['forms_applications', 'forms_applications_view']);
  expect((await bucketOf(founder).download(form_url)).data).toBeNull();
  await bucketOf(founder).remove([form_url]);
  await accept(founder, await invite(founder.id));
  expect(await readableBy(founder, scene)).toEqual(
    before.filter((name) => !name.startsWith('cart')),
  );
  expect((await bucketOf(founder).download(form_url)).data).not.toBeNull();
});

test('a removed applicant cannot get its account back, and staff keep its application', async () => {
  const founder = await applicantWhoIs('approved');

  await remove(founder);

  expect(outcome(await founder.api.rpc('start_application', { category: 'retail' }))).toBe(
    '403 login_removed',
  );
  expect(await ok(founder.api.from('customers').select())).toEqual([]);
  expect((await applicationOf(founder, staff)).summary).toMatchObject({
    status: 'approved',
    category: 'retail',
    customer_id: founder.id,
  });
  expect(await accept(founder, await invite(founder.id))).toBe('204');
  expect(await profileOf(founder)).toMatchObject({ status: 'approved', customer_id: founder.id });
});

test.each([
  ['used', async (token) => accept(await backend.newApplicant(), token)],
  ['expired', () => at('2027-03-08 10:00')],
  [
    'withdrawn',
    async (_token, customer_id) => {
      const row = staff.api.from('invitations').select('id').match({ customer_id }).single();
      await ok(staff.api.rpc('withdraw_invitation', await ok(row)));
    },
  ],
])('an invitation that is %s gives nothing', async (status, spoil) => {
  await at('2027-03-01 10:00');
  const customer = await newAccount();
  const token = await invite(customer.id);
  const user = await backend.newApplicant();
  await at('2027-03-08 09:59');
  expect(await read(token)).toEqual({ status: 'open', business_name: customer.name, email: null });

  await spoil(token, customer.id);

  expect(await read(token)).toEqual({ status });
  expect(await accept(user, token)).toBe(`410 invitation_${status}`);
  expect(await profileOf(user)).toMatchObject({ customer_id: null });
});

test('the invitation that a removed login came by does not let it back in', async () => {
  const token = await invite((await newAccount()).id);
  const user = await backend.newApplicant();
  expect([await accept(user, token), await accept(user, token)]).toEqual(['204', '204']);

  await remove(user);

  expect(await accept(user, token)).toBe('410 invitation_used');
});

test('a mailed invitation works for that address alone, and a made-up token for nobody', async () => {
  const [invited, stranger] = [await backend.newApplicant(), await backend.newApplicant()];
  const token = await invite((await newAccount()).id, ` ${invited.email.toUpperCase()} `);

  expect(await accept(stranger, token)).toBe('403 wrong_email');
  expect(await accept(invited, 'f'.repeat(32))).toBe('404 invitation_not_found');
  expect(await accept(invited, token)).toBe('204');
});

test('an unfinished application gives way to an invitation', async () => {
  const customer = await newAccount();
  const user = await fillApplication(backend, 'retail');

  expect(await accept(user, await invite(customer.id))).toBe('204');

  expect(await profileOf(user)).toMatchObject({ status: 'approved', customer_id: customer.id });
  expect(await ok(staff.api.from('customers').select().eq('id', user.id))).toEqual([]);
});
