import { focusManager } from '@tanstack/react-query';
import { act, screen } from '@testing-library/react';
import { http, HttpResponse } from 'msw';
import { Link } from 'react-router-dom';
import { expect, test } from 'vitest';
import { renderPage } from '@/testing/render';
import { API, server } from '@/testing/server';
import { PricesPanel } from './PricesPanel';

test("a typed price is guarded on leaving, and is not saved over a colleague's unseen", async () => {
  const price = { uom: 'PKT', price_tag: 'P_A', price_sen: 1000 };
  const sent = [];
  server.use(
    http.get(`${API}/rest/v1/price_tags`, () => HttpResponse.json([{ code: 'P_A' }])),
    http.get(`${API}/rest/v1/product_sizes`, () =>
      HttpResponse.json([{ uom: 'PKT', is_active: true }]),
    ),
    http.get(`${API}/rest/v1/product_prices`, () => HttpResponse.json([price])),
    http.post(`${API}/rest/v1/rpc/set_product_prices`, async ({ request }) => {
      sent.push(await request.json());
      return new HttpResponse(null, { status: 204 });
    }),
  );
  const user = renderPage(
    <>
      <PricesPanel code="A" />
      <Link to="/elsewhere">Away</Link>
    </>,
  );
  await user.clear(await screen.findByLabelText('PKT for P_A'));
  await user.keyboard('11');
  await user.click(screen.getByText('Away'));
  await user.click(await screen.findByText('Keep editing'));

  price.price_sen = 1050;
  act(() => focusManager.onFocus());
  expect(await screen.findByRole('alert')).toHaveTextContent(
    'PKT for P_A is now RM10.50. Yours is RM11.00.',
  );
  await user.click(screen.getByText('Save prices'));
  await user.click(screen.getByText('Keep mine'));
  await user.click(screen.getByText('Save prices'));

  await screen.findByText('The prices have been saved.');
  expect(sent).toMatchObject([
    { prices: [{ price_sen: 1100 }], expected: { 'PKT for P_A': 1050 } },
  ]);
});
