import { Alert, Anchor } from '@mantine/core';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { OrderLink, useOrder } from '@/features/orders';
import { formatDay } from '@/lib/dates';
import { formatMoney } from '@/lib/money';
import { paths } from '@/lib/paths';

/** What to read back to the caller. */
export function Placed({ orderNumber }: { orderNumber: number }): ReactElement {
  const order = useOrder(String(orderNumber)).data;
  const status = order?.fulfilment_status;
  return (
    <Alert role="status" color={status === 'held' ? 'turmeric' : undefined} p="sm" mb="sm">
      {order ? (
        <>
          <OrderLink order={order} /> for {order.buyer.name}, {formatMoney(order.total_sen)},{' '}
          {status === 'completed' && 'is paid and invoiced. '}
          {status === 'held' && 'is held for accounts. '}
          {status !== 'completed' &&
            status !== 'held' &&
            `is placed for ${formatDay(order.delivery_date ?? '')}. `}
          {order.invoice_number && (
            <Anchor component={Link} to={paths.invoice(orderNumber)} inherit>
              Print the invoice
            </Anchor>
          )}
        </>
      ) : (
        'The order is placed.'
      )}
    </Alert>
  );
}
