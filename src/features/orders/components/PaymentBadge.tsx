import { Badge } from '@mantine/core';
import type { ReactElement } from 'react';
import type { Order } from '../order';

export function PaymentBadge({
  order,
}: {
  order: Pick<Order, 'payment_status' | 'is_past_due' | 'is_replaced'> &
    Partial<Pick<Order, 'fulfilment_status'>>;
}): ReactElement {
  const { payment_status: status, is_past_due } = order;
  if (order.is_replaced) return <Badge color="gray">changed</Badge>;
  if (order.fulfilment_status === 'held') return <Badge color="red">held</Badge>;
  if (is_past_due) return <Badge color="red">unpaid, past due</Badge>;
  if (status === 'pending-payment') return <Badge color="turmeric">unpaid</Badge>;
  return <Badge color={status === 'paid' ? 'pandan' : 'gray'}>{status.replaceAll('-', ' ')}</Badge>;
}
