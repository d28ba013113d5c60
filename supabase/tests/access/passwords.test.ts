import { expect, test } from 'vitest';
import { followLink } from '../support/auth-mail.ts';
import { backend } from '../support/backend.ts';
import { ok, PASSWORD, unique } from '../support/harness.ts';

const NEW = 'a-new-password';

const loginWith = async (email, password) =>
  (await backend.visitor().auth.signInWithPassword({ email, password })).error?.code ?? 'in';
const needsPassword = async (api) =>
  (await ok(api.from('profiles_view').select().single())).needs_password;
const notices = (email) =>
  backend.sql("select from mail_outbox where kind = 'password-changed' and recipient = $1", [
    email,
  ]);

async function change({ api }) {
  await ok(api.auth.updateUser({ password: NEW, current_password: PASSWORD }));
  return api;
}

async function reset({ email }) {
  await ok(backend.visitor().auth.resetPasswordForEmail(email));
  const api = await followLink(email);
  await ok(api.auth.refreshSession());
  await ok(api.auth.updateUser({ password: NEW }));
  return api;
}

test.each([
  ['change', change],
  ['reset', reset],
])('a %s ends every other session at once, and is mailed', async (_, setPassword) => {
  const user = await backend.newCustomer();
  const elsewhere = await backend.logIn(user.email);

  const api = await setPassword(user);

  expect((await elsewhere.api.from('customers').select()).status).toBe(401);
  expect((await elsewhere.api.auth.refreshSession()).error).not.toBeNull();
  expect(await ok(api.from('customers').select())).toHaveLength(1);
  await ok(api.auth.refreshSession());
  expect(await loginWith(user.email, PASSWORD)).toBe('invalid_credentials');
  expect(await loginWith(user.email, NEW)).toBe('in');
  expect(await notices(user.email)).toHaveLength(1);
});

test.each([
  [undefined, 'current_password_required'],
  ['', 'current_password_required'],
  ['a-wrong-guess', 'current_password_invalid'],
])('a change with the current password %j is refused', async (current_password, code) => {
  const { api, email } = await backend.newApplicant();
  const elsewhere = await backend.logIn(email);
  // Asking for a link is not following it.
  await ok(api.auth.resetPasswordForEmail(email));

  const { error } = await api.auth.updateUser({ password: NEW, current_password });

  expect(error).toMatchObject({ status: 400, code });
  expect(await loginWith(email, PASSWORD)).toBe('in');
  await ok(elsewhere.api.auth.refreshSession());
  expect(await notices(email)).toEqual([]);
});

test('a refused new password, or a change of anything else, ends no session', async () => {
  const { api, email } = await backend.newApplicant();
  const elsewhere = await backend.logIn(email);

  const weak = await api.auth.updateUser({ password: 'short', current_password: PASSWORD });
  await ok(api.auth.updateUser({ data: { colour: 'green' } }));

  expect(weak.error.code).toBe('weak_password');
  await ok(elsewhere.api.auth.refreshSession());
  expect(await notices(email)).toEqual([]);
});

test.each([
  ['a second sign-up', (auth, email) => auth.signUp({ email, password: 'the-second-one' })],
  ['a resent link', (auth, email) => auth.resend({ type: 'signup', email })],
  ['a recovery link', (auth, email) => auth.resetPasswordForEmail(email)],
])('after %s, whoever verifies the address chooses the password', async (_, mailAgain) => {
  const email = `${unique('new-')}@test.example`;
  await ok(backend.visitor().auth.signUp({ email, password: PASSWORD }));
  await backend.skipMailPause(email);
  await ok(mailAgain(backend.visitor().auth, email));
  expect(await loginWith(email, PASSWORD)).toBe('email_not_confirmed');

  const api = await followLink(email);

  expect(await loginWith(email, PASSWORD)).toBe('invalid_credentials');
  expect(await needsPassword(api)).toBe(true);
  await ok(api.auth.updateUser({ password: NEW }));
  expect(await needsPassword(api)).toBe(false);
  expect(await loginWith(email, NEW)).toBe('in');
  expect(await notices(email)).toEqual([]);
});

test('one sign-up keeps its password', async () => {
  const email = `${unique('new-')}@test.example`;
  await ok(backend.visitor().auth.signUp({ email, password: PASSWORD }));

  expect(await needsPassword(await followLink(email))).toBe(false);
  expect(await loginWith(email, PASSWORD)).toBe('in');
});
