import { expect, test } from 'vitest';
import { answersFor, applicationOf, fillApplication, outlet } from '../support/applications.ts';
import { backend } from '../support/backend.ts';
import { ok } from '../support/harness.ts';
import { at, outcome } from '../support/scenes.ts';

const edit = (user, table, fields) => user.api.from(table).update(fields).eq('user_id', user.id);
const addOutlet = (user, name) => user.api.from('forms_outlet_information').insert(outlet(name));

test.each(['horeca', 'retail'])('no required %s field can be left blank', async (category) => {
  const user = await fillApplication(backend, category);

  for (const [table, answers] of Object.entries(answersFor(category))) {
    for (const [field, value] of Object.entries([answers].flat()[0])) {
      const blank = typeof value === 'string' && !field.startsWith('date') ? ' \t\n' : null;
      const { error } = await edit(user, table, { [field]: blank });
      expect(error?.code, `${table}.${field}`).toBe('23502');
    }
  }
});

test('answers are trimmed, and a blank optional one is stored as none', async () => {
  const user = await fillApplication(backend, 'retail', {
    forms_retail_information: { person_in_charge: '  Siti  Aminah\n', address_line_2: '  ' },
  });

  expect((await applicationOf(user)).forms_retail_information).toMatchObject({
    person_in_charge: 'Siti  Aminah',
    address_line_2: null,
  });
});

test.each([
  ['horeca', 'forms_business_registration'],
  ['retail', 'forms_retail_information'],
])('a %s applicant without a TIN gets the general one', async (category, table) => {
  const user = await fillApplication(backend, category);
  const tin = async () => (await applicationOf(user))[table].tin_number;
  expect(await tin()).toBe('EI00000000010');

  await ok(edit(user, table, { tin_number: 'C22222222220' }));
  expect(await tin()).toBe('C22222222220');
  await ok(edit(user, table, { tin_number: ' ' }));
  expect(await tin()).toBe('EI00000000010');
});

test('malformed answers are refused', async () => {
  const user = await fillApplication(backend, 'horeca');

  for (const [fields, code] of [
    [{ business_email: 'nobody' }, '23514'],
    [{ paid_up_capital_sen: -1 }, '23514'],
    [{ type_of_business: 'Guild' }, '23514'],
    [{ business_name: 'x'.repeat(201) }, '22001'],
  ]) {
    expect((await edit(user, 'forms_business_registration', fields)).error?.code).toBe(code);
  }
});

test('the business and its outlets all have different names, whatever the case', async () => {
  const user = await fillApplication(backend, 'horeca', {
    forms_business_registration: { business_name: 'Kafe Satu' },
  });
  const rename = (from, outlet_name) =>
    edit(user, 'forms_outlet_information', { outlet_name }).eq('outlet_name', from);

  expect(
    [
      await addOutlet(user, ' BANGSAR '),
      await addOutlet(user, 'kafe satu'),
      await rename('Cheras', 'bangsar'),
      await edit(user, 'forms_business_registration', { business_name: 'cheras' }),
    ].map(outcome),
  ).toEqual(Array(4).fill('409 name_taken'));
  await ok(rename('Cheras', 'CHERAS'));
  expect((await applicationOf(user)).outlets).toMatchObject([
    { outlet_name: 'Bangsar' },
    { outlet_name: 'CHERAS' },
  ]);
});

test("the date of a signature is the shop's, not the applicant's", async () => {
  await at('2026-03-02 10:00');
  const user = await fillApplication(backend, 'horeca', {
    forms_terms_and_conditions: { date_signed: '2001-01-01' },
    forms_data_protection: { is_signed: false, date_signed: '2001-01-01' },
  });
  const application = await applicationOf(user);

  expect(new Date(application.forms_terms_and_conditions.date_signed)).toEqual(
    new Date('2026-03-02T02:00Z'),
  );
  expect(application.forms_data_protection.date_signed).toBeNull();
});

test("an applicant cannot read, write or take over another's open form", async () => {
  const table = 'forms_outlet_information';
  const owner = await fillApplication(backend, 'horeca');
  const other = await fillApplication(backend, 'horeca', { [table]: [outlet('Ampang')] });
  const before = await applicationOf(owner);

  expect(await applicationOf(owner, other)).toBeNull();
  expect(await ok(other.api.from(table).select().eq('user_id', owner.id))).toEqual([]);
  await other.api.from(table).insert({ ...outlet(), user_id: owner.id });
  await other.api.from(table).upsert({ ...before.outlets[0], user_id: other.id });
  await other.api.from(table).update({ city: 'Ipoh' }).eq('user_id', owner.id);
  await other.api.from(table).delete().eq('user_id', owner.id);
  await edit(other, table, { user_id: owner.id });
  expect(await applicationOf(owner)).toEqual(before);
});
