import { screen } from '@testing-library/react';
import { http, HttpResponse } from 'msw';
import { expect, test } from 'vitest';
import { renderPage } from '@/testing/render';
import { API, server } from '@/testing/server';
import CartPage from '../pages/CartPage';
import { CreditRefusal } from './CreditRefusal';

const QUOTE = {
  credit_refusal: 'Over the limit.',
  credit_refusal_code: 'credit_limit',
  total_sen: 64_740,
  over_limit_sen: 14_740,
  past_due_sen: 0,
  credit_warning_codes: [],
};

test.each([
  [
    { outstanding_sen: 0 },
    'You can take RM147.40 off this order or pay for this order now.',
    false,
  ],
  [{ outstanding_sen: 14_739 }, 'You can take RM147.40 off', false],
  [{ outstanding_sen: 14_740 }, 'You can pay RM147.40 of what you owe, take RM147.40 off', true],
  [{ outstanding_sen: 90_000, total_sen: 100 }, 'you owe or pay for this order now.', true],
  [{ outstanding_sen: 90_000, past_due_sen: 20_000 }, 'pay RM200.00 of what you owe or pay', true],
])('with %o it says by how much, and only what would help', (quote, advice, offersToPay) => {
  renderPage(<CreditRefusal quote={{ ...QUOTE, ...quote }} />);

  expect(screen.getByRole('alert')).toHaveTextContent(/^Over the limit\..*RM147\.40 over/);
  expect(screen.getByRole('alert')).toHaveTextContent(advice);
  expect(screen.queryByRole('link', { name: 'Pay outstanding orders' }) !== null).toBe(offersToPay);
});

test('the cart says it before checkout does', async () => {
  const line = { code: 'A', uom: 'PKT', description: 'Samosa', quantity: 1, is_available: true };
  server.use(
    http.get(`${API}/rest/v1/payments`, () => HttpResponse.json([])),
    http.get(`${API}/rest/v1/cart_items_view`, () => HttpResponse.json([line])),
    http.post(`${API}/rest/v1/rpc/quote_checkout`, () => HttpResponse.json(QUOTE)),
  );
  const profile = {
    id: 'user-1',
    customer_id: 'user-1',
    status: 'approved',
    approved_credit_overdue_limit_sen: 50_000,
  };
  renderPage(<CartPage />, { profile });

  expect(await screen.findByText(/RM147\.40 over your limit/)).toBeVisible();
});
