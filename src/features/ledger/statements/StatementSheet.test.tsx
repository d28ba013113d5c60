import { screen } from '@testing-library/react';
import { http, HttpResponse } from 'msw';
import { expect, test } from 'vitest';
import { renderPage } from '@/testing/render';
import { API, server } from '@/testing/server';
import { statementRows } from './statement-rows';
import { StatementSheet } from './StatementSheet';

const link = (number) => ({ number, invoice_number: `IVP-${number}` });
const entry = (id, kind, document_number, sum_sen, more) => ({
  ...{ id, kind, document_number, sum_sen, entry_date: '2027-03-02', applied_to: [] },
  ...{ number: null, invoice_number: null, method: null, ...more },
});
const open = (number, invoice_date, total_sen, open_sen) => ({
  ...{ ...link(number), invoice_date, due_date: invoice_date, total_sen, open_sen },
  is_from_earlier: invoice_date < '2027-03-01',
});

const STATEMENT = {
  year: 2027,
  month: 3,
  as_at: '2027-03-31',
  customer: { name: 'Kafe' },
  opening_balance_sen: 45_495,
  closing_balance_sen: 45_895,
  ageing: {},
  totals: {
    invoices_sen: 1000,
    receipts_sen: 70,
    receipts_reversed_sen: 70,
    credit_notes_sen: 600,
  },
  entries: [
    entry(1, 'invoice', 'IVP-3', 1000, {
      ...link(3),
      payment_status: 'pending-payment',
      open_sen: 400,
    }),
    entry(2, 'credit-note', 'CNP-1', -600, { ...link(2), applied_to: [link(3)] }),
    entry(3, 'receipt', 'OR-1', -70, { method: 'cheque', is_reversed: true }),
    entry(4, 'reversal', 'OR-1-R', 70, { method: 'cheque' }),
  ],
  open_invoices: [open(1, '2027-01-10', 60_000, 45_495), open(3, '2027-03-02', 1000, 400)],
};

test('the sheet names each entry, and shows what is left of every open invoice', () => {
  server.use(http.get(`${API}/rest/v1/shop_settings`, () => HttpResponse.json({})));
  renderPage(<StatementSheet statement={STATEMENT} />);
  const table = (name) => screen.getByRole('table', { name });

  expect(table('Payments due')).toHaveTextContent(/RM4\.00 left.*Payment reversed OR-1-R/);
  expect(screen.getByText(/^RM454\.95 from earlier months is still to pay/)).toBeVisible();
  expect(table('Payments received')).toHaveTextContent(
    /Credit note CNP-1-#IVP-2 used for #IVP-3.*Cheque OR-1-Reversed/,
  );
  expect(table(/^Open invoices/)).toHaveTextContent(/#IVP-1.*past dueRM600\.00RM454\.95/);
  expect(screen.getByText('Less total received').nextSibling).toHaveTextContent('RM0.70');
  expect(screen.getByText('Less credit notes').nextSibling).toHaveTextContent('RM6.00');
});

test('a split statement’s CSV names each invoice’s outlet, and ends with their balances', () => {
  const outlets = [
    { name: 'Ampang', closing_sen: 45_495, orders: [1] },
    { name: 'Bangi', closing_sen: 400, orders: [3] },
  ];
  const rows = statementRows({ ...STATEMENT, outlets }).filter((cells) => cells.at(-1));
  expect(rows.map((cells) => [cells[1], cells[2] || cells[7], cells.at(-1)].join())).toEqual([
    'Type,Number,Outlet',
    'Invoice,IVP-3,Bangi',
    'Open invoice,IVP-1,Ampang',
    'Open invoice,IVP-3,Bangi',
    'Outlet balance,454.95,Ampang',
    'Outlet balance,4.00,Bangi',
  ]);
});

test('the CSV says the same', () => {
  expect(statementRows(STATEMENT).map(String)).toEqual(
    expect.arrayContaining([
      '02/03/2027,Credit note,CNP-1,,,,6.00,458.95,IVP-2 (used for IVP-3)',
      '02/03/2027,Cheque,OR-1,,,,0.70,458.25,Reversed',
      '02/03/2027,Payment reversed,OR-1-R,,,0.70,,458.95,',
      '10/01/2027,Open invoice,IVP-1,Left of 600.00,10/01/2027,,,454.95,',
    ]),
  );
});
