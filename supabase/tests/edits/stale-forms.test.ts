import { expect, onTestFinished, test } from 'vitest';
import { addressesOf, editAddress, staff } from '../support/accounts.ts';
import { BANK_ACCOUNT, fillApplication, outlet } from '../support/applications.ts';
import { backend } from '../support/backend.ts';
import { ok, unique } from '../support/harness.ts';
import { outcome } from '../support/scenes.ts';
import { EDITORS } from './editors.ts';

/** Actions that sound like edits and take no `expected`, and why they need none. */
const EXEMPT = {
  change_cart_item: 'Sets or steps one quantity, with no form',
  change_order: 'An order never changes: a second change finds it replaced, and is refused',
  change_prices: 'Takes the fingerprint of its preview',
  quote_order_change: 'Only reads',
  rename_product: 'A product that a colleague has renamed is no longer found by its old code',
  rename_product_size: 'Likewise',
  save_brand: 'A brand is only its name, and `old_name` is the name that was read',
  save_worksheet: 'A draft, saved line by line as it is typed: it touches only the lines named',
  set_customer_hold: 'One switch, saved as it is pressed',
  set_stock: 'A count is of the shelf, whatever the figure was',
  set_product_picture: 'One picture, saved as it is chosen',
};

test('every action that edits a stored record takes `expected`, and is tried below', async () => {
  const actions = await backend.sql(`
    select proname::text as name, coalesce('expected' = any (proargnames), false) as is_checked from pg_proc
    where pronamespace = 'public'::regnamespace and has_function_privilege('authenticated', oid, 'execute')
      and (proname ~ '^(change|edit|rename|save|set|update)_' or 'changes' = any (proargnames))`);
  const named = (isChecked) =>
    actions
      .filter(({ is_checked }) => is_checked === isChecked)
      .map(({ name }) => name)
      .sort();
  expect(named(false)).toEqual(Object.keys(EXEMPT).sort());
  // Only an empty shop's numbering can be changed, so starting/numbering.test.ts tries that.
  expect(named(true)).toEqual([...Object.keys(EDITORS), 'change_numbering'].sort());
});

test.each(Object.keys(EDITORS))('%s never undoes a change that it has not seen', async (action) => {
  const { field, other, read, save, restore } = await EDITORS[action]();
  if (restore) onTestFinished(restore);
  const [name, theirs, mine] = field;
  const opened = await read();
  const asOpened = { [name]: opened[name] };
  await ok(save({ [name]: theirs }, asOpened));

  if (other) {
    const [otherName, value] = other;
    const both = { [name]: mine, [otherName]: value };
    const refused = await save(both, { ...asOpened, [otherName]: opened[otherName] });
    expect(outcome(refused)).toBe('409 edit_conflict');
    expect((await read())[otherName]).toEqual(opened[otherName]);

    await ok(save({ [otherName]: value }, { [otherName]: opened[otherName] }));
    expect((await read())[otherName]).toEqual(value);
  }
  expect(outcome(await save({ [name]: mine }, asOpened))).toBe('409 edit_conflict');
  // Wanting what the colleague wanted is no conflict.
  await ok(save({ [name]: theirs }, asOpened));
  expect((await read())[name]).toEqual(theirs);

  await ok(save({ [name]: mine }, { [name]: theirs }));
  expect((await read())[name]).toEqual(mine);
  await ok(save({ [name]: theirs }));
  expect((await read())[name]).toEqual(theirs);

  for (const expected of [{ made_up: 1 }, 1, [1]])
    expect(outcome(await save({ [name]: mine }, expected))).toBe('400 invalid');
});

test('a conflict over the bank account names the field, and no number reaches the error or the trail', async () => {
  const { bank_account_number: opened } = await ok(
    staff.api.from('office_settings').select().single(),
  );
  const save = (bank_account_number, expected) =>
    staff.api.rpc('change_settings', { changes: { bank_account_number }, expected });
  onTestFinished(() => ok(save(opened)));

  await ok(save('7001 2345', { bank_account_number: opened }));
  const { error } = await save('8001 2345', { bank_account_number: opened });

  expect(error.message).toBe(
    'Nothing was saved, because someone else has just changed this: bank account number.',
  );
  const trail = await ok(staff.api.from('audit_entries').select().eq('action', 'settings-changed'));
  expect(JSON.stringify([error, trail])).not.toContain('001 2345');
});

test('an address keeps what an edit does not name, but a whole one with no second line has none', async () => {
  const user = await backend.newCustomer();
  const address_id = await backend.newAddress(user.id, { address_line_2: 'Level 2', state: '' });
  const save = (address) => user.api.rpc('save_address', { address_id, address });
  const read = async () => (await addressesOf(user)).find((row) => row.address_id === address_id);

  await ok(save({ city: 'Klang' }));
  expect(await read()).toMatchObject({
    city: 'Klang',
    address_line_2: 'Level 2',
    is_deliverable: null,
  });
  expect(outcome(await save({ city: ' ' }))).toBe('400 incomplete');

  await ok(save(outlet()));
  expect(await read()).toMatchObject({ address_line_2: null });
});

test('staff who edit an address do not approve a change to it that they have not seen', async () => {
  const user = await backend.newCustomer();
  const [opened] = await addressesOf(user);
  const save = (person_in_charge, { address_id, version }) =>
    staff.api.rpc('save_address', {
      customer_id: user.id,
      address_id,
      address: { person_in_charge },
      expected: { version },
    });
  await ok(editAddress(user, opened, { city: 'Kuantan' }));

  await ok(save('Bala', opened));
  const [fresh] = await addressesOf(user);
  expect(fresh).toMatchObject({ city: 'Kuantan', person_in_charge: 'Bala', is_deliverable: null });

  await ok(save('Chong', fresh));
  expect(await addressesOf(user)).toMatchObject([{ is_deliverable: true }]);
});

test('adding a holiday does not rename one, and renaming does not bring one back', async () => {
  const day = '2002-03-03';
  const save = (name, read) =>
    staff.api.rpc('save_holiday', { day, name, expected: { name: read } });
  await ok(save('Theirs', null));
  expect((await save('Mine', null)).error.message).toBe('03/03/2002 is already a holiday: Theirs.');
  await ok(staff.api.rpc('remove_holiday', { day }));
  expect(outcome(await save('Mine', 'Theirs'))).toBe('404 holiday_not_found');
});

test('a brand that a colleague has renamed is not renamed again', async () => {
  const old_name = unique('Brand ');
  await ok(staff.api.rpc('save_brand', { name: old_name }));
  const rename = (name) => staff.api.rpc('save_brand', { old_name, name });
  await ok(rename(`${old_name} A`));
  expect(outcome(await rename(`${old_name} B`))).toBe('404 brand_not_found');
});

test('a profile and an application can be changed no further than their tables allow', async () => {
  const [user, stranger] = [
    await fillApplication(backend, 'horeca'),
    await fillApplication(backend, 'horeca'),
  ];
  const change = (form, changes, more) =>
    user.api.rpc('change_application_form', { form, changes, ...more });
  const [{ outlet_information_id: outlet_id }] = await ok(
    stranger.api.from('forms_outlet_information').select(),
  );

  expect((await user.api.rpc('change_profile', { changes: { is_admin: true } })).status).toBe(403);
  expect(outcome(await change('profiles', { first_name: 'A' }))).toBe('400 unknown_form');
  expect(outcome(await change('forms_banking_details', { user_id: stranger.id }))).toBe(
    '400 invalid',
  );
  expect(outcome(await change('forms_outlet_information', { city: 'A' }, { outlet_id }))).toBe(
    '404 not_found',
  );

  await ok(change('forms_banking_details', { branch: ' Klang ' }));
  expect(await ok(user.api.from('forms_banking_details').select())).toMatchObject([
    { branch: 'Klang', a_c_no: BANK_ACCOUNT },
  ]);
  await ok(user.api.rpc('submit_application'));
  expect(outcome(await change('forms_banking_details', { branch: 'Ipoh' }))).toBe(
    '409 application_locked',
  );
});
