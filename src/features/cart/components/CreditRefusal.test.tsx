import { screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { renderPage } from '@/testing/render';
import { CreditRefusal } from './CreditRefusal';

const QUOTE = {
  credit_refusal: 'Over the limit.',
  credit_refusal_code: 'credit_limit',
  total_sen: 64_740,
  over_limit_sen: 14_740,
  past_due_sen: 0,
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
