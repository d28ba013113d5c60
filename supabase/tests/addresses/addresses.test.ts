import { expect, test } from 'vitest';
import {
  addressesOf,
  applicantWhoIs,
  auditOf,
  decideAddress,
  editAddress,
  outboxOf,
  staff,
} from '../support/accounts.ts';
import { outlet } from '../support/applications.ts';
import { backend } from '../support/backend.ts';
import { ok } from '../support/harness.ts';
import { cartWorth, ordersOf, outcome } from '../support/scenes.ts';

const add = (user, address) => user.api.rpc('save_address', { address });
const remove = (user, { address_id }) => user.api.rpc('delete_address', { address_id });
const orderTo = async (user, shipping_address_id) =>
  user.order({ cart_id: await cartWorth(user, 100), shipping_address_id });

/** A customer and its one address, which is deliverable. */
async function customerWithAddress() {
  const user = await backend.newCustomer();
  return { user, address: (await addressesOf(user))[0] };
}

test('a new address is tidied, waits for review whatever it claims, and takes orders once approved', async () => {
  const user = await backend.newCustomer();
  const address_id = await ok(
    add(
      user,
      outlet(' Ampang ', {
        address_line_2: ' ',
        is_deliverable: true,
        is_main_business_address: true,
      }),
    ),
  );
  const [address] = await addressesOf(user);

  expect(address).toMatchObject({
    ...outlet('Ampang'),
    address_id,
    address_line_2: null,
    is_deliverable: null,
    is_main_business_address: false,
  });
  expect(await outboxOf(user)).toMatchObject([{ kind: 'address-review' }]);
  expect(
    await ok(staff.api.from('address_accounts_view').select().eq('id', user.id)),
  ).toMatchObject([{ pending_count: 1 }]);
  expect((await orderTo(user, address_id)).status).toBe(409);
  await ok(decideAddress(address, true));
  expect((await orderTo(user, address_id)).status).toBe(200);
});

test('every field but the second line is required, and none may be overlong', async () => {
  const user = await backend.newCustomer();

  for (const field of Object.keys(outlet())) {
    expect(outcome(await add(user, { ...outlet(), [field]: ' ' })), field).toBe('400 incomplete');
    expect(outcome(await add(user, { ...outlet(), [field]: 'x'.repeat(201) })), field).toBe(
      '400 too_long',
    );
  }
});

test.each([...Object.keys(outlet()), 'address_line_2'])(
  'changing %s needs a new review',
  async (field) => {
    const { user, address } = await customerWithAddress();
    await ok(editAddress(user, address, { [field]: '50000' }));

    expect(await addressesOf(user)).toMatchObject([{ [field]: '50000', is_deliverable: null }]);
    expect(await outboxOf(user)).toMatchObject([{ kind: 'address-review' }]);
  },
);

test('saving an address unchanged keeps its approval and tells nobody', async () => {
  const { user, address } = await customerWithAddress();
  await ok(editAddress(user, address, { city: ` ${address.city} `, address_line_2: '' }));

  expect(await addressesOf(user)).toEqual([address]);
  expect(await outboxOf(user)).toEqual([]);
});

test("names are unique, and only the main address may bear the business's", async () => {
  const user = await applicantWhoIs('approved', 'horeca', {
    forms_business_registration: { business_name: 'Kafe Utama' },
  });
  const [bangsar, , main] = await addressesOf(user);

  expect(outcome(await add(user, outlet(' bangsar')))).toBe('409 name_taken');
  expect(outcome(await editAddress(user, bangsar, { outlet_name: 'CHERAS' }))).toBe(
    '409 name_taken',
  );
  await ok(editAddress(user, main, { outlet_name: 'Head office' }));
  expect(outcome(await add(user, outlet('kafe utama')))).toBe('409 name_taken');
  await ok(editAddress(user, main, { outlet_name: 'Kafe Utama' }));
  await ok(add(await backend.newCustomer(), outlet('Bangsar')));
});

test('a deleted address stays on record, frees its name and cannot be used', async () => {
  const { user, address } = await customerWithAddress();
  await orderTo(user, address.address_id);
  await ok(remove(user, address));

  expect(await ok(user.api.from('shipping_addresses_view').select())).toMatchObject([
    { is_deleted: true },
  ]);
  await orderTo(user, address.address_id);
  expect(await ordersOf(user)).toHaveLength(1);
  expect(
    [
      await editAddress(user, address, { city: 'Klang' }),
      await remove(user, address),
      await decideAddress(address, false),
    ].map(outcome),
  ).toEqual(Array(3).fill('404 address_not_found'));
  await ok(add(user, outlet(address.outlet_name)));
});

test('staff cannot approve an address that changed after they read it', async () => {
  const { user, address } = await customerWithAddress();
  await ok(editAddress(user, address, { city: 'Kuching' }));

  expect(outcome(await decideAddress(address, true))).toBe('409 stale');
  expect(await addressesOf(user)).toMatchObject([{ is_deliverable: null }]);
});

test('a decision is audited and mailed once, however often it is repeated', async () => {
  const { user, address } = await customerWithAddress();
  await ok(decideAddress(address, false));
  await ok(decideAddress(address, false));

  expect(outcome(await decideAddress(address, null))).toBe('400 invalid_decision');
  expect(await auditOf(user)).toMatchObject([
    {
      action: 'address-rejected',
      actor_id: staff.id,
      before: { is_deliverable: true },
      after: { is_deliverable: false },
    },
  ]);
  expect(await outboxOf(user)).toMatchObject([{ kind: 'address-rejected', recipient: user.email }]);
});

test('one customer cannot flood staff with mail', async () => {
  const { user, address } = await customerWithAddress();
  for (let floor = 1; floor <= 22; floor++)
    await ok(editAddress(user, address, { address_line_2: `Floor ${floor}` }));

  expect(await outboxOf(user)).toHaveLength(20);
});
