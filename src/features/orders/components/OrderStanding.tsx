import { Alert } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Order } from '../order';
import { useRelated } from '../related';
import { OrderLink } from './OrderLink';

/** Says so when the order has been cancelled, or changed into another. */
export function OrderStanding({ order }: { order: Order }): ReactNode {
  const { data, isPending } = useRelated(order);
  if (order.payment_status !== 'cancelled' || isPending) return null;
  return data?.replacedBy ? (
    <Alert color="gray" title="This order has been changed." mb="md" role="status">
      It is now <OrderLink order={data.replacedBy} />.
    </Alert>
  ) : (
    <Alert color="gray" title="This order has been cancelled." mb="md" role="status" />
  );
}
