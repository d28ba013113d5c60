import { expect, test } from 'vitest';
import { backend } from '../support/backend.ts';
import { ok, PASSWORD, unique } from '../support/harness.ts';

/** Follows the link in the latest mail to this address, and returns what it hands to the app. */
async function followLink(email) {
  const { text, html } = (await backend.mailTo(email)).at(-1);
  const [link] = text.match(/http:\S+verify\S+/);
  // The markup comes from supabase/templates, in the shop's green.
  expect(html.replaceAll('&amp;', '&')).toContain(`href="${link}"`);
  expect(html).toContain('#1f5138');
  expect(new URL(link).origin).toBe(backend.url);
  const reply = await fetch(link, { redirect: 'manual' });
  return Object.fromEntries(
    new URLSearchParams(new URL(reply.headers.get('location')).hash.slice(1)),
  );
}

test('a new user can log in only after following the link in the mailbox', async () => {
  const email = `${unique('new-')}@test.example`;
  await ok(backend.visitor().auth.signUp({ email, password: PASSWORD }));
  await expect(backend.logIn(email)).rejects.toThrow('email_not_confirmed');
  expect(await (await fetch(`${backend.url}/local/mail`)).text()).toContain(email);

  await followLink(email);
  const { api } = await backend.logIn(email);
  expect(await ok(api.from('profiles_view').select())).toMatchObject([
    { email, status: 'pending-submission' },
  ]);
});

test('a recovery link works once', async () => {
  const { email } = await backend.newApplicant();
  await ok(backend.visitor().auth.resetPasswordForEmail(email));

  expect(await followLink(email)).toMatchObject({
    type: 'recovery',
    access_token: expect.any(String),
  });
  expect(await followLink(email)).not.toHaveProperty('access_token');
});
