import { expect, test } from 'vitest';
import { applicantWhoIs, documentsOf, staff } from '../support/accounts.ts';
import {
  addDocument,
  applicationOf,
  bucketOf,
  decide,
  STAFF_FORM,
} from '../support/applications.ts';
import { backend } from '../support/backend.ts';
import { ok } from '../support/harness.ts';
import { outcome } from '../support/scenes.ts';
import { invite, invitedTo, newAccount } from '../support/trade.ts';

const opens = async (user, { path }) => (await bucketOf(user).download(path)).data !== null;
const namesFor = async (user) => (await documentsOf(user)).map(({ file_name }) => file_name).sort();
const filedUnder = async ({ id }) =>
  (await ok(staff.api.from('forms_user_documents').select().eq('customer_id', id))).map(
    ({ file_name }) => file_name,
  );
const removeLogin = ({ id }) => ok(staff.api.rpc('remove_login', { user_id: id }));
const join = async (user, { id }) =>
  ok(user.api.rpc('accept_invitation', { token: await invite(id) }));

test("a colleague's upload reaches the business and staff, and the application's papers stay private", async () => {
  const founder = await applicantWhoIs('approved', 'horeca');
  const colleague = await invitedTo(founder);
  const file = await addDocument(colleague, 'Halal.png');
  const stranger = await backend.newCustomer();

  expect(await namesFor(founder)).toEqual(['Halal.png', 'SSM.png']);
  expect(await namesFor(colleague)).toEqual(['Halal.png']);
  expect(await namesFor(stranger)).toEqual([]);
  expect(await filedUnder(founder)).toEqual(['Halal.png']);
  expect(await Promise.all([founder, staff, stranger].map((user) => opens(user, file)))).toEqual([
    true,
    true,
    false,
  ]);
  expect(await opens(colleague, founder.document)).toBe(false);
  expect(outcome(await stranger.api.rpc('remove_document', { form_id: file.form_id }))).toBe(
    '409 file_locked',
  );
});

test.each([
  [
    'starting an application',
    (user) => ok(user.api.rpc('start_application', { category: 'horeca' })),
  ],
  ['joining another business', async (user) => join(user, await newAccount())],
])("a removed colleague does not get the company's files back by %s", async (_, moveOn) => {
  const founder = await backend.newCustomer();
  const colleague = await invitedTo(founder);
  const file = await addDocument(colleague, 'Bank.png');
  await removeLogin(colleague);

  await moveOn(colleague);

  expect(await namesFor(colleague)).toEqual([]);
  expect(await opens(colleague, file)).toBe(false);
  expect((await applicationOf(colleague, staff)).document_count).toBe(0);
  expect(outcome(await colleague.api.rpc('remove_document', { form_id: file.form_id }))).toBe(
    '409 file_locked',
  );
  await bucketOf(colleague).remove([file.path]);
  await addDocument(colleague, 'Bank.png');
  await colleague.api.rpc('start_application', { category: 'retail' });
  expect(await opens(founder, file)).toBe(true);

  await ok(founder.api.rpc('remove_document', { form_id: file.form_id }));
  expect(await opens(colleague, file)).toBe(false);
  expect(
    outcome(await colleague.api.rpc('add_document', { path: file.path, file_name: 'Again.png' })),
  ).toBe('404 file_not_found');
  await backend.runJob('remove-files');
  expect(await opens(staff, file)).toBe(false);
});

test('a removed applicant who joins another business uploads for that one alone', async () => {
  const founder = await applicantWhoIs('approved', 'horeca');
  const other = await newAccount();
  await removeLogin(founder);
  await join(founder, other);

  await addDocument(founder, 'New.png');

  expect(await namesFor(founder)).toEqual(['New.png']);
  expect(await opens(founder, founder.document)).toBe(false);
  expect(await filedUnder(other)).toEqual(['New.png']);
});

test('files follow a business that an approval joins to an existing customer', async () => {
  const founder = await applicantWhoIs('approved', 'horeca');
  const existing = await newAccount();
  await addDocument(await invitedTo(founder), 'Halal.png');
  await ok(decide(staff, founder, 'pending-review'));

  await ok(
    decide(staff, founder, 'approved', {
      staff_form: { ...STAFF_FORM, customer_code: existing.code },
    }),
  );

  expect(await filedUnder(existing)).toEqual(['Halal.png']);
});
