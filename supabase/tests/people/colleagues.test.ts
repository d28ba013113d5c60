import { beforeEach, expect, test } from 'vitest';
import { auditOf, outboxOf, profileOf, staff } from '../support/accounts.ts';
import { backend } from '../support/backend.ts';
import { ok, unique } from '../support/harness.ts';
import { dropWaitingMail, lettersTo } from '../support/mail.ts';
import { orderItems, pack } from '../support/packing.ts';
import { cartOf, newColleague, ordersOf, outcome } from '../support/scenes.ts';
import { newAccount, staffCartWorth } from '../support/trade.ts';

beforeEach(dropWaitingMail);

const invite = (manager, { email }, access?) =>
  manager.api.rpc('invite_to_customer', { customer_id: manager.id, email, access });
const changeLogin = ({ api }, { id }, changes) => api.rpc('change_login', { user_id: id, changes });

test('a manager invites a buyer for an outlet and an amount, changes them and removes them', async () => {
  const [manager, user] = [await backend.newCustomer(), await backend.newApplicant()];
  const access = {
    customer_role: 'buyer',
    outlet_ids: [manager.addressId],
    order_limit_sen: 25_000,
  };

  const token = await ok(invite(manager, user, access));
  expect(await lettersTo(user, /^Order from/)).toEqual([
    expect.stringMatching(/for Outlet .*above RM250.00 waits/),
  ]);
  await ok(user.api.rpc('accept_invitation', { token }));
  expect(await ok(manager.api.rpc('list_logins'))).toMatchObject([
    { customer_role: 'manager' },
    access,
  ]);

  await ok(changeLogin(manager, user, { customer_role: 'manager' }));
  expect(await profileOf(user)).toMatchObject({
    customer_role: 'manager',
    outlet_ids: null,
    order_limit_sen: null,
  });
  await ok(manager.api.rpc('remove_login', { user_id: user.id }));
  expect(await profileOf(user)).toMatchObject({ customer_id: null, customer_role: null });
  expect((await auditOf(manager)).map(({ action }) => action)).toEqual([
    'invitation-made',
    'login-added',
    'login-changed',
    'login-removed',
  ]);
});

test('bad access is refused by name, and the last manager stays', async () => {
  const [manager, other] = [await backend.newCustomer(), await backend.newCustomer()];
  const buyer = await backend.newBuyer(manager);

  const replies = [
    await changeLogin(manager, buyer, { outlet_ids: [other.addressId] }),
    await changeLogin(manager, buyer, { outlet_ids: [] }),
    await changeLogin(manager, buyer, { order_limit_sen: -1 }),
    await changeLogin(manager, buyer, { customer_role: 'owner' }),
    await changeLogin(manager, buyer, { is_admin: true }),
    await invite(manager, { email: 'a@test.example' }, { order_limit_sen: 1 }),
    await invite(manager, {}),
    await changeLogin(manager, manager, { customer_role: 'buyer' }),
    await manager.api.rpc('remove_login', { user_id: manager.id }),
    await changeLogin(buyer, buyer, { customer_role: 'manager' }),
  ];

  expect(replies.map(outcome)).toEqual([
    '404 address_not_found',
    '400 no_outlets',
    '400 invalid_amount',
    '400 invalid_role',
    '400 invalid',
    '400 invalid_role',
    '400 invalid_email',
    '409 last_manager',
    '409 last_manager',
    '403 managers_only',
  ]);
});

test("a manager's invitations end with their being one, and tell nothing of other customers", async () => {
  const [founder, other, user] = [
    await backend.newCustomer(),
    await backend.newCustomer(),
    await backend.newApplicant(),
  ];
  const manager = await newColleague(founder);
  await ok(invite(founder, other));
  const token = await ok(invite(founder, user));

  await ok(changeLogin(manager, founder, { customer_role: 'buyer' }));

  expect(outcome(await user.api.rpc('accept_invitation', { token }))).toBe(
    '410 invitation_withdrawn',
  );
});

test('buyers at two outlets have a cart each, and see only the orders of their own outlet', async () => {
  const manager = await backend.newCustomer();
  const outlets = [manager.addressId, await backend.newAddress(manager.id)];
  const [one, two] = await Promise.all(
    outlets.map((id) => backend.newBuyer(manager, { outlet_ids: [id] })),
  );
  const product = await backend.newProduct(1000);
  await two.addToCart({ ...product, quantity: 7 });

  await orderItems(one, [{ ...product, quantity: 2 }], { shipping_address_id: outlets[0] });
  await orderItems(manager, [{ ...product, quantity: 3 }], { shipping_address_id: outlets[1] });

  expect(await cartOf(two)).toMatchObject([{ quantity: 7 }]);
  expect(await ordersOf(one)).toMatchObject([
    { placed_by_email: one.email, total_sen: 2000, due_sen: null },
  ]);
  expect(await ordersOf(two)).toMatchObject([{ placed_by_email: manager.email }]);
  expect(await ordersOf(manager)).toMatchObject([{ due_sen: 2000 }, { due_sen: 3000 }]);
  expect(await ok(one.api.from('shipping_addresses').select('address_id'))).toEqual([
    { address_id: outlets[0] },
  ]);
  expect(await ok(one.api.rpc('quote_checkout'))).toMatchObject({
    outstanding_sen: null,
    past_due_sen: null,
  });
});

test('a statement is mailed to managers and not to buyers', async () => {
  const manager = await backend.newCustomer();
  await backend.newBuyer(manager);
  await manager.orderWorth(100);
  const [{ year, month }] = await ordersOf(manager);

  expect(
    await ok(staff.api.rpc('mail_statement', { customer_id: manager.id, year, month })),
  ).toEqual([manager.email]);
});

test('a customer with an address and no login gets its confirmation and invoice, with no link to log in', async () => {
  const email = `${unique('ap-')}@test.example`;
  const customer = await newAccount({ email: `Accounts <${email}>; boss@test.example` });
  await ok(
    staff.api.rpc('change_customer_terms', {
      customer_id: customer.id,
      terms: { invoice_at: 'packing' },
    }),
  );

  await ok(
    pack(
      staff,
      await ok(staff.api.rpc('place_order', { cart_id: await staffCartWorth(customer, 500) })),
    ),
  );

  expect((await outboxOf(customer)).map(({ recipient }) => recipient)).toEqual([email, email]);
  expect(await lettersTo({ email }, /./)).toEqual(
    Array(2).fill(expect.not.stringContaining('/orders/')),
  );
  expect((await backend.mailTo(email)).flatMap(({ attachments = [] }) => attachments)).toHaveLength(
    1,
  );
});
