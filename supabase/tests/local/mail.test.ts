import { expect, test } from 'vitest';
import { followLink, latestLink, verify } from '../support/auth-mail.ts';
import { backend } from '../support/backend.ts';
import { ok, PASSWORD, unique } from '../support/harness.ts';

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
  const link = await latestLink(email);

  await ok(verify(backend.visitor(), link));
  expect((await verify(backend.visitor(), link)).error.code).toBe('otp_expired');
});

test.each([
  [
    'signup',
    (auth, email, to) =>
      auth.signUp({ email: `x${email}`, password: PASSWORD, options: { emailRedirectTo: to } }),
    'x',
  ],
  ['recovery', (auth, email, to) => auth.resetPasswordForEmail(email, { redirectTo: to }), ''],
])(
  "opening the links in a %s mail uses nothing up, since they lead to the app's page",
  async (type, ask, prefix) => {
    const user = await backend.newApplicant();
    const next = `${backend.url}/orders?a=1&type="b"`;
    await ok(ask(backend.visitor().auth, user.email, next));
    const [{ text, html }] = await backend.mailTo(prefix + user.email);
    const link = await latestLink(prefix + user.email);

    for (const [url] of `${text} ${html.replaceAll('&amp;', '&')}`.matchAll(/http:[^\s"]+/g)) {
      expect(url).toBe(link.href);
      await fetch(url, { redirect: 'manual' });
    }

    expect(link.origin + link.pathname).toBe(`${backend.url}/verify`);
    expect(Object.fromEntries(link.searchParams)).toMatchObject({ type, next });
    // The markup comes from supabase/templates.
    expect(html).toContain('#33372e');
    await ok(verify(backend.visitor(), link));
  },
);

test('a link straight to Auth, as earlier mail has, still resets a password', async () => {
  const { email } = await backend.newApplicant();
  const api = backend.visitor();
  await ok(api.auth.resetPasswordForEmail(email));
  const token = (await latestLink(email)).searchParams.get('token_hash');

  const reply = await fetch(`${backend.url}/auth/v1/verify?type=recovery&token=${token}`, {
    redirect: 'manual',
  });

  const handed = new URLSearchParams(new URL(reply.headers.get('location')).hash.slice(1));
  await ok(api.auth.setSession(Object.fromEntries(handed)));
  await ok(api.auth.updateUser({ password: 'a-new-password' }));
});
