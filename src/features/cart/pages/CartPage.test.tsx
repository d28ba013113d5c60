import { screen, waitFor } from '@testing-library/react';
import { http, HttpResponse } from 'msw';
import { beforeEach, expect, test } from 'vitest';
import { renderPage } from '@/testing/render';
import { API, server } from '@/testing/server';
import CartPage from './CartPage';

const line = {
  code: 'A',
  uom: 'PKT',
  description: 'Samosa',
  quantity: 2,
  price_sen: 500,
  line_total_sen: 1000,
  cart_total_sen: 1000,
  is_available: true,
  picture_url: null,
};
const cartOf = (...lines) =>
  http.get(`${API}/rest/v1/cart_items_view`, () => HttpResponse.json(lines));
const fault = () => HttpResponse.json({ code: 'XX000', message: 'boom' }, { status: 500 });

beforeEach(() => server.use(http.get(`${API}/rest/v1/payments`, () => HttpResponse.json([]))));

test('a change that fails to save is reported and undone', async () => {
  server.use(cartOf(line), http.post(`${API}/rest/v1/rpc/change_cart_item`, fault));
  const user = renderPage(<CartPage />);
  await user.click(await screen.findByRole('button', { name: /^Increase/ }));
  await screen.findByText('Error occurred');
  await waitFor(() => expect(screen.getByRole('textbox')).toHaveValue('2'));
});

test('a cart that fails to load can be tried again, and marks what is unavailable', async () => {
  server.use(
    http.get(`${API}/rest/v1/cart_items_view`, fault, { once: true }),
    cartOf(line, { ...line, code: 'B', is_available: false, line_total_sen: null }),
  );
  const user = renderPage(<CartPage />);
  await user.click(await screen.findByRole('button', { name: 'Try again' }));
  expect(await screen.findByText('Out of stock')).toBeInTheDocument();
  expect(screen.getByText(/leaves out 1 unavailable item/)).toBeInTheDocument();
});
