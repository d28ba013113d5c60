import { Divider, Stack, Text } from '@mantine/core';
import type { ReactElement, ReactNode } from 'react';
import { Figures } from '@/components/Facts';
import { Money } from '@/components/Money';
import { Panel } from '@/components/Panel';
import { PaymentsReceived } from '@/features/payments';
import { formatDate } from '@/lib/dates';
import { formatMoney } from '@/lib/money';
import { isDelivered, isEstimate, isImported, type OrderInFull } from '../order';
import { useRelated } from '../related';
import { OrderLink } from './OrderLink';
import { OrderTotals } from './OrderTotals';
import { PaymentBadge } from './PaymentBadge';

/** The children, a way to pay, show while anything is owed. */
export function PaymentSummary({
  order,
  children,
}: {
  order: OrderInFull;
  children: ReactNode;
}): ReactElement {
  const { passed_on_sen = 0, reversed_sen = 0 } = order.balance ?? {};
  const unpaidNotes = useRelated(order).data?.debitNotes.filter(({ due_sen }) => due_sen > 0);
  return (
    <Panel title="Payment summary" action={<PaymentBadge order={order} />}>
      <Stack>
        {isDelivered(order) ? (
          <OrderTotals order={order} isEstimate={isEstimate(order)} />
        ) : (
          <Figures
            plain
            facts={[
              [isImported(order) ? 'Brought forward' : 'Total', <Money sen={order.total_sen} />],
            ]}
          />
        )}
        {order.payment_status === 'not-invoiced' && order.invoice_at !== 'checkout' && (
          <Text size="sm" c="dimmed">
            It is invoiced once it is {order.invoice_at === 'delivery' ? 'handed over' : 'packed'},
            for what was supplied{order.has_weighed_lines && ', at the packed weight'}.
          </Text>
        )}
        <PaymentsReceived orderNumber={order.order_number} />
        {passed_on_sen > 0 && (
          <Text size="sm">
            {formatMoney(passed_on_sen)} of its credit notes went to the account, as that much had
            been paid.
          </Text>
        )}
        {reversed_sen > 0 && (
          <Text size="sm">{formatMoney(reversed_sen)} that was paid on it has been reversed.</Text>
        )}
        {unpaidNotes?.map((note) => (
          <Text key={note.order_number} size="sm">
            {formatMoney(note.due_sen)} is still to pay on its debit note{' '}
            <OrderLink order={{ ...note, label: note.invoice_number }} />.
          </Text>
        ))}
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
