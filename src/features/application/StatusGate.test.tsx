import { screen } from '@testing-library/react';
import { http, HttpResponse } from 'msw';
import { expect, test } from 'vitest';
import { renderPage } from '@/testing/render';
import { API, server } from '@/testing/server';
import { StatusGate } from './StatusGate';

test.each([
  ['rejected', /is not approved/],
  ['pending-review', /We are reviewing/],
  ['re-apply', /is applying again/],
])(
  'a colleague of a business that is %s is told so, and offered no application',
  async (status, text) => {
    server.use(
      http.all(`${API}/rest/v1/rpc/credit_status`, () =>
        HttpResponse.json({ outstanding_sen: 500 }),
      ),
    );
    const profile = { id: 'colleague', customer_id: 'founder', business_name: 'Kafe Kita', status };
    renderPage(<StatusGate />, { profile, path: '/application/rejected' });

    expect(screen.getByRole('heading')).toHaveTextContent('Kafe Kita cannot order at present');
    expect(screen.getByText(text)).toBeInTheDocument();
    expect(await screen.findByText('You owe RM5.00')).toBeInTheDocument();
  },
);
