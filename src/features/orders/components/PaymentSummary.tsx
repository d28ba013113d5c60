import { Divider, Stack } from '@mantine/core';
import type { ReactElement, ReactNode } from 'react';
import { Figures } from '@/components/Facts';
import { Money } from '@/components/Money';
import { Panel } from '@/components/Panel';
import { PaymentsReceived } from '@/features/payments';
import { formatDate } from '@/lib/dates';
import { isImported, type Order } from '../order';
import { OrderTotals } from './OrderLines';
import { PaymentBadge } from './PaymentBadge';

/** The children, a way to pay, show while anything is owed. */
export function PaymentSummary({
  order,
  children,
}: {
  order: Order;
  children: ReactNode;
}): ReactElement {
  return (
    <Panel title="Payment summary" action={<PaymentBadge order={order} />}>
      <Stack>
        {isImported(order) ? (
          <Figures plain facts={[['Brought forward', <Money sen={order.total_sen} />]]} />
        ) : (
          <OrderTotals order={order} />
        )}
        <PaymentsReceived orderNumber={order.order_number} />
        {order.due_sen > 0 && (
          <>
            <Divider />
            <Figures
              plain
              facts={[
                [
                  'Still to pay',
                  <strong>
                    <Money sen={order.due_sen} />
                  </strong>,
                ],
                ['Due', formatDate(order.due_date)],
              ]}
            />
            {children}
          </>
        )}
      </Stack>
    </Panel>
  );
}
