import { screen } from '@testing-library/react';
import { http, HttpResponse } from 'msw';
import { expect, test } from 'vitest';
import { renderPage } from '@/testing/render';
import { API, server } from '@/testing/server';
import { beginRecovery } from '../tab-memory';
import LoginPage from './LoginPage';
import SignupPage from './SignupPage';
import UpdatePasswordPage from './UpdatePasswordPage';

async function signUpAgainst(status, msg) {
  server.use(http.post(`${API}/auth/v1/signup`, () => HttpResponse.json({ msg }, { status })));
  const user = renderPage(<SignupPage />, { profile: null });
  await user.type(screen.getByLabelText('Email'), 'a@b.example');
  await user.type(screen.getByLabelText('Password'), 'password');
  await user.type(screen.getByLabelText('Confirm password'), 'password{Enter}');
  return (await screen.findByText(msg)).closest('[role=alert]');
}

test("a rate-limited sign-up shows only the server's message and keeps the form", async () => {
  expect(await signUpAgainst(429, 'Too many tries')).not.toHaveTextContent('Error signing up.');
  expect(screen.getByLabelText('Email')).toHaveValue('a@b.example');
});

test('any other refused sign-up says so first', async () => {
  expect(await signUpAgainst(422, 'Signups not allowed')).toHaveTextContent('Error signing up.');
});

test('login moves the focus to the empty field, and reports a lost connection', async () => {
  server.use(http.post(`${API}/auth/v1/token`, () => HttpResponse.error()));
  const user = renderPage(<LoginPage />, { profile: null });
  await user.type(screen.getByLabelText('Email'), 'a@b.example{Enter}');
  await screen.findByText('Please enter your password.');
  expect(screen.getByLabelText('Password')).toHaveFocus();
  await user.keyboard('password{Enter}');
  expect(await screen.findByText(/Check your connection/)).toBeInTheDocument();
});

test('a server fault on updating the password apologises', async () => {
  const session = {
    access_token: 'a',
    refresh_token: 'r',
    expires_at: Date.now(),
    user: { id: 'u' },
  };
  localStorage.setItem('sb-127-auth-token', JSON.stringify(session));
  server.use(
    http.put(`${API}/auth/v1/user`, () => HttpResponse.json({ msg: 'boom' }, { status: 500 })),
  );
  beginRecovery();
  const user = renderPage(<UpdatePasswordPage />);
  await user.type(screen.getByLabelText('New Password'), 'password{Enter}');
  expect(await screen.findByText(/^Oops, it seems like something went wrong/)).toBeInTheDocument();
});
