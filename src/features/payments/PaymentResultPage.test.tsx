import { screen } from '@testing-library/react';
import { http, HttpResponse } from 'msw';
import { expect, test } from 'vitest';
import { renderPage } from '@/testing/render';
import { API, server } from '@/testing/server';
import PaymentResultPage from './PaymentResultPage';

const PAYMENT = {
  payment_id: 'BKL00001',
  type: 'pay-now',
  status: 'paid',
  cart_id: 'cart',
  orders: [7],
  amount_sen: 5000,
  excess_sen: 0,
  made_order: true,
  receipt_entry_id: 1,
  draft: { delivery_date: '2027-01-06' },
};
const ORDER = {
  label: 'IVP-00007',
  payment_status: 'paid',
  due_sen: 0,
  delivery_date: '2027-01-06',
};
const CANCELLED = { payment_status: 'cancelled' };
const LATE = { made_order: false, excess_sen: 5000 };

test.each([
  {
    what: 'reversed',
    order: { due_sen: 5000 },
    reversals: [{ entry_date: '2027-01-09', reference: 'Charged back' }],
    says: /Payment reversed.*on 09\/01\/2027.*RM50\.00 is owed on #IVP-00007.*Charged back/,
    never: /received/,
  },
  {
    what: 'late for a cancelled order',
    payment: LATE,
    order: CANCELLED,
    says: /#IVP-00007 has been cancelled.*credited to your account/,
    never: /gone to that order/,
  },
  {
    what: 'late for a paid order',
    payment: LATE,
    says: /no second order.*RM50\.00 of it was no longer owed/,
    never: /gone to that order/,
  },
  {
    what: 'for an order cancelled since',
    order: CANCELLED,
    says: /has been cancelled/,
    never: /has been placed/,
  },
  {
    what: 'pending for a cancelled order',
    payment: { status: 'pending', receipt_entry_id: null },
    order: CANCELLED,
    says: /Nothing is owed on #IVP-00007/,
    never: /place/,
  },
  {
    what: 'short of the credit that it counted on, and past the cut-off',
    payment: { draft: { delivery_date: '2027-01-05', credit_sen: 900 } },
    order: { due_sen: 400 },
    says: /RM4\.00 is still to pay.*the day is now Wednesday 06\/01\/2027/,
    never: /paid from your account/,
  },
])('a payment that is $what says so', async ({ payment, order, reversals = [], says, never }) => {
  const rows = (name, all) => http.get(`${API}/rest/v1/${name}`, () => HttpResponse.json(all));
  server.use(
    rows('payments', [{ ...PAYMENT, ...payment }]),
    rows('orders_view', [{ ...ORDER, ...order }]),
    rows('ledger_entries', reversals),
  );
  renderPage(<PaymentResultPage />);
  const { textContent } = (await screen.findByRole('heading')).parentElement;

  expect(textContent).toMatch(says);
  expect(textContent).not.toMatch(never);
});
