import { screen } from '@testing-library/react';
import { http, HttpResponse } from 'msw';
import { expect, test } from 'vitest';
import { renderPage } from '@/testing/render';
import { API, server } from '@/testing/server';
import VerifyPage from './VerifyPage';

async function clickAgainst(reply, next = '') {
  server.use(http.post(`${API}/auth/v1/verify`, reply));
  const url = `/verify?token_hash=abc&type=signup&next=${encodeURIComponent(next)}`;
  const user = renderPage(<VerifyPage />, { path: '/verify', url });
  await user.click(screen.getByRole('button', { name: 'Confirm my address' }));
}

test('a lost connection is not taken for a used link', async () => {
  await clickAgainst(() => HttpResponse.error());

  expect(await screen.findByRole('alert')).toHaveTextContent('Check your connection');
  expect(screen.getByRole('button', { name: 'Confirm my address' })).toBeEnabled();
});

test.each([
  ['https://shop.example/invite/abc', '/invite/abc'],
  ['https://other.example/orders?page=2', '/orders?page=2'],
  ['https://shop.example//other.example', '/application'],
  ['https://shop.example/\\other.example', '/application'],
  ['javascript:alert(1)', '/application'],
  ['https://shop.example', '/application'],
])('a link that names %s leads on to %s', async (next, path) => {
  const used = { error_code: 'otp_expired', msg: 'Expired' };
  await clickAgainst(() => HttpResponse.json(used, { status: 403 }), next);

  expect(await screen.findByRole('link', { name: 'Continue' })).toHaveAttribute('href', path);
});
