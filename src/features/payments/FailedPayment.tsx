import { Alert, Anchor } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { formatMoney } from '@/lib/money';
import { paths } from '@/lib/paths';
import { useFailedPayment } from './queries';

/** Tells of a payment that waited at the bank and then failed, since its payer left long before. */
export function FailedPayment(): ReactNode {
  const payment = useFailedPayment().data;
  if (!payment) return null;
  return (
    <Alert
      color="red"
      mb="md"
      title={`Your payment of ${formatMoney(payment.amount_sen)} did not go through`}
    >
      It was {payment.status === 'expired' ? 'not approved in time' : payment.status} at your bank,
      and paid nothing.{' '}
      <Anchor component={Link} to={paths.payment(payment.payment_id)} inherit>
        See payment {payment.payment_id}
      </Anchor>
    </Alert>
  );
}
