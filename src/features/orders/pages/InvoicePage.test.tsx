import { screen } from '@testing-library/react';
import { http, HttpResponse } from 'msw';
import { expect, test } from 'vitest';
import { renderPage } from '@/testing/render';
import { API, server } from '@/testing/server';
import InvoicePage from './InvoicePage';

const ORDER = {
  order_number: 7,
  invoice_number: 'IVP-00007',
  customer_id: '0b9c7a52-1111-4222-8333-444455556666',
  origin: 'card',
  payment_status: 'paid',
  due_date: '2027-01-04',
  total_sen: 5000,
  due_sen: 0,
  po_reference: null,
  buyer: { name: 'Kafe', customer_code: '300-K001' },
  seller: { name: 'Shop', phone_numbers: [], bank_account_number: '1234 5678' },
};
const BALANCE = { credited_sen: 0, paid_sen: 0, passed_on_sen: 0, reversed_sen: 0 };

async function printed(order, balance) {
  const rows = (view, ...all) => http.get(`${API}/rest/v1/${view}`, () => HttpResponse.json(all));
  server.use(
    rows('printed_invoices_view', { ...ORDER, lines: [], ...order, ...BALANCE, ...balance }),
  );
  renderPage(<InvoicePage />, { path: '/:orderNumber', url: '/7' });
  return (await screen.findByRole('article')).textContent;
}

test.each([
  ['cancelled', 'Cancelled'],
  ['credited', 'Credited in full'],
])('a %s invoice says so, and asks for no money', async (payment_status, title) => {
  const text = await printed({ payment_status }, { credited_sen: 5000 });

  expect(text).toContain(`${title}Nothing is payable`);
  expect(text).not.toMatch(/1234 5678|Due date|Paid online/);
});

test('an invoice whose card payment was reversed is payable, and not paid online', async () => {
  const text = await printed(
    { payment_status: 'pending-payment', due_sen: 4000 },
    { credited_sen: 1000, reversed_sen: 5000 },
  );

  expect(text).toMatch(/1234 5678.*Less credit notesRM10\.00Due at [\d/]+RM40\.00/);
  expect(text).not.toContain('Paid online');
});

test('a paid invoice has no bank details, and its customer number is the account code', async () => {
  const text = await printed({}, { paid_sen: 5000 });

  expect(text).toMatch(/Paid online.*Customer number 300-K001/);
  expect(text).not.toMatch(/1234 5678|0b9c7a52/);
});
