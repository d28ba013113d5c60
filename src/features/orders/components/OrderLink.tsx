import { Anchor } from '@mantine/core';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { invoiceLabel, type Order } from '../order';
import { useOrderPath } from '../use-order-path';

export function OrderLink({
  order,
}: {
  order: Pick<Order, 'order_number' | 'label'>;
}): ReactElement {
  const to = useOrderPath()(order.order_number);
  return (
    <Anchor component={Link} to={to} inherit fw={600} textWrap="nowrap">
      {invoiceLabel(order)}
    </Anchor>
  );
}
