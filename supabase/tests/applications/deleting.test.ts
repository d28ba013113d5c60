import { expect, test } from 'vitest';
import { applicantWhoIs, auditOf, staff } from '../support/accounts.ts';
import { answersFor, applicationOf, bucketOf, outlet, upload } from '../support/applications.ts';
import { backend } from '../support/backend.ts';
import { ok } from '../support/harness.ts';
import { bookkeeperFor, cartWorth, outcome } from '../support/scenes.ts';

const remove = (user) => staff.api.rpc('delete_user', { user_id: user.id });
const rowsOf = (table, where) => ok(staff.api.from(table).select().match(where));
const filesOf = (user) => ok(bucketOf(staff).list(user.id));

test('a user without money goes entirely, and the job removes their files', async () => {
  const bystander = await applicantWhoIs('pending-review', 'horeca');
  const user = await applicantWhoIs('approved', 'horeca');
  await cartWorth(user, 100);

  expect(await ok(remove(user))).toBe(false);
  expect(await applicationOf(user, staff)).toBeNull();
  expect(await rowsOf('customers', { id: user.id })).toEqual([]);
  for (const table of [
    ...Object.keys(answersFor('horeca')),
    'forms_user_documents',
    'forms_horeca_staff_form',
  ]) {
    expect(await rowsOf(table, { user_id: user.id }), table).toEqual([]);
  }
  expect((await auditOf(user)).at(-1)).toMatchObject({
    action: 'user-deleted',
    actor_id: staff.id,
    before: { email: user.email },
  });
  expect(outcome(await remove(user))).toBe('404 user_not_found');

  expect(await filesOf(user)).toHaveLength(1);
  await backend.runJob('remove-files');
  expect(await filesOf(user)).toEqual([]);
  expect(await filesOf(bystander)).toHaveLength(1);
});

test('a customer with an order stays on the books, and its old token opens nothing', async () => {
  const user = await applicantWhoIs('approved', 'horeca');
  await user.order({ cart_id: await cartWorth(user, 1000) });
  const cart_id = await cartWorth(user, 1000);

  expect(await ok(remove(user))).toBe(true);
  expect(await rowsOf('orders_view', { customer_id: user.id })).toMatchObject([{ due_sen: 1000 }]);
  await expect(backend.logIn(user.email)).rejects.toThrow('invalid_credentials');
  for (const table of ['orders_view', 'customers', 'shipping_addresses', 'products_view']) {
    expect((await user.api.from(table).select()).data ?? [], table).toEqual([]);
  }
  for (const { status } of [
    await user.order({ cart_id }),
    await user.api.rpc('save_address', { address: outlet() }),
    await user.api.rpc('start_application', { category: 'retail' }),
  ]) {
    expect([401, 403]).toContain(status);
  }
  expect((await bucketOf(user).download(user.document.path)).data).toBeNull();
  await expect(upload(user)).rejects.toThrow();
});

test('a receipt alone keeps a customer on the books', async () => {
  const user = await applicantWhoIs('approved');
  await ok((await bookkeeperFor(user)).receive(500));

  expect(await ok(remove(user))).toBe(true);
  expect(await rowsOf('ledger_entries', { customer_id: user.id })).toHaveLength(1);
});

test('staff can delete a colleague but not themselves', async () => {
  const colleague = await backend.newStaff();

  expect(outcome(await remove(staff))).toBe('409 own_login');
  await ok(remove(colleague));
  expect([401, 403]).toContain(
    (await colleague.api.rpc('delete_user', { user_id: staff.id })).status,
  );
});
