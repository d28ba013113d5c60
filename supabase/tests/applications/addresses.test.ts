import { expect, test } from 'vitest';
import {
  addressesOf,
  applicantWhoIs,
  decideAddress,
  editAddress,
  staff,
} from '../support/accounts.ts';
import { answersFor, decide, outlet } from '../support/applications.ts';
import { ok } from '../support/harness.ts';

/** Approved, with the deliverable addresses Bangsar, Cheras and (the main one) Kafe Utama. */
async function deliverableCustomer() {
  const user = await applicantWhoIs('approved', 'horeca', {
    forms_business_registration: { business_name: 'Kafe Utama' },
  });
  for (const address of await addressesOf(user)) await ok(decideAddress(address, true));
  return user;
}

async function undoAndApprove(user) {
  await ok(decide(staff, user, 'pending-review'));
  await ok(decide(staff, user, 'approved'));
}

async function reapplyWith(user, makeChanges) {
  await ok(decide(staff, user, 'rejected'));
  await ok(user.api.rpc('reapply'));
  await makeChanges(() => user.api.from('forms_outlet_information'));
  await ok(user.api.rpc('submit_application'));
  await ok(decide(staff, user, 'approved'));
}

const decisionsOf = async (user) =>
  (await addressesOf(user)).map((address) => [address.outlet_name, address.is_deliverable]);

test('approval makes the main address and one for each outlet, all to be reviewed', async () => {
  const user = await applicantWhoIs('approved', 'horeca');
  const pending = { is_deliverable: null, is_main_business_address: false };

  expect(await addressesOf(user)).toMatchObject([
    { ...outlet('Bangsar'), ...pending },
    { ...outlet('Cheras'), ...pending },
    { is_deliverable: null, is_main_business_address: true, person_in_charge: 'Tan Ah Kow' },
  ]);
  expect(await addressesOf(await applicantWhoIs('approved', 'retail'))).toEqual([]);
});

test('approve, undo, approve leaves one set of addresses and keeps the decisions', async () => {
  const user = await deliverableCustomer();
  await ok(decideAddress((await addressesOf(user))[1], false));
  const before = await addressesOf(user);
  await undoAndApprove(user);

  expect(await addressesOf(user)).toEqual(before);
});

test('approving again brings back nothing that the customer renamed or removed', async () => {
  const user = await deliverableCustomer();
  const [bangsar, cheras] = await addressesOf(user);
  await ok(editAddress(user, bangsar, { outlet_name: 'Bangsar South' }));
  await ok(user.api.rpc('delete_address', { address_id: cheras.address_id }));
  await undoAndApprove(user);

  expect(await decisionsOf(user)).toEqual([
    ['Bangsar South', null],
    ['Kafe Utama', true],
  ]);
});

test('after a re-application, only changed and new outlets need review', async () => {
  const user = await deliverableCustomer();
  const [bangsar] = await addressesOf(user);
  await reapplyWith(user, async (outlets) => {
    await ok(outlets().update({ outlet_name: 'Brickfields' }).eq('outlet_name', 'Bangsar'));
    await ok(outlets().insert(outlet('Ampang')));
  });

  expect(await decisionsOf(user)).toEqual([
    ['Ampang', null],
    ['Brickfields', null],
    ['Cheras', true],
    ['Kafe Utama', true],
  ]);
  expect((await addressesOf(user))[1].address_id).toBe(bangsar.address_id);
});

test('an outlet left out of a re-application loses its address, until it is given again', async () => {
  const user = await deliverableCustomer();
  await reapplyWith(user, (outlets) => ok(outlets().delete().eq('outlet_name', 'Cheras')));
  expect(await decisionsOf(user)).toEqual([
    ['Bangsar', true],
    ['Kafe Utama', true],
  ]);

  await reapplyWith(user, (outlets) => ok(outlets().insert(outlet('Cheras'))));
  expect(await decisionsOf(user)).toEqual([
    ['Bangsar', true],
    ['Cheras', null],
    ['Kafe Utama', true],
  ]);
});

test('re-applying as retail keeps only the addresses that the customer added or edited', async () => {
  const user = await deliverableCustomer();
  await ok(editAddress(user, (await addressesOf(user))[0], { city: 'Klang' }));
  await ok(user.api.rpc('save_address', { address: outlet('Ampang') }));
  await reapplyWith(user, async () => {
    await ok(user.api.rpc('start_application', { category: 'retail' }));
    await ok(
      user.api
        .from('forms_retail_information')
        .insert(answersFor('retail').forms_retail_information),
    );
  });

  expect(await decisionsOf(user)).toEqual([
    ['Ampang', null],
    ['Bangsar', null],
  ]);
});

test('a business that takes the name of one of its addresses still has one main address', async () => {
  const user = await deliverableCustomer();
  await ok(user.api.rpc('save_address', { address: outlet('Kafe Baharu') }));
  await reapplyWith(user, () =>
    ok(
      user.api
        .from('forms_business_registration')
        .update({ business_name: 'Kafe Baharu' })
        .eq('user_id', user.id),
    ),
  );

  expect(
    (await addressesOf(user)).filter((address) => address.is_main_business_address),
  ).toMatchObject([{ outlet_name: 'Kafe Baharu' }]);
});
