import { Alert, Anchor } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { formatMoney } from '@/lib/money';
import { paths } from '@/lib/paths';
import { usePendingPayments } from './queries';
import { describePending, describeWait } from './wording';

/** Shown wherever a buyer might otherwise order or pay a second time. */
export function PendingPayments(): ReactNode {
  return usePendingPayments().data?.map((payment) => (
    <Alert
      key={payment.payment_id}
      color="turmeric"
      mb="md"
      title={`Your payment of ${formatMoney(payment.amount_sen)} is waiting for ${payment.waits_until ? 'approval at ' : ''}your bank`}
    >
      {describeWait(payment)} {describePending(payment)}{' '}
      <Anchor component={Link} to={paths.payment(payment.payment_id)} inherit>
        See payment {payment.payment_id}
      </Anchor>
    </Alert>
  ));
}
