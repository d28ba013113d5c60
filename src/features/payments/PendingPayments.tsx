import { Alert, Anchor } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { formatMoney } from '@/lib/money';
import { paths } from '@/lib/paths';
import { usePendingPayments } from './queries';

/** Shown wherever a buyer might otherwise order or pay a second time. */
export function PendingPayments(): ReactNode {
  return usePendingPayments().data?.map(({ payment_id, amount_sen, type }) => (
    <Alert
      key={payment_id}
      color="turmeric"
      mb="md"
      title={`Your payment of ${formatMoney(amount_sen)} is waiting for your bank`}
    >
      {type === 'pay-now'
        ? 'Its order will be placed once the bank confirms it.'
        : 'Its invoices stay unpaid until the bank confirms it.'}{' '}
      <Anchor component={Link} to={paths.payment(payment_id)} inherit>
        See payment {payment_id}
      </Anchor>
    </Alert>
  ));
}
