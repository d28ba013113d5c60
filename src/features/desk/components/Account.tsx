import { Anchor, Button, Divider, Group, Stack, Text } from '@mantine/core';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { Panel } from '@/components/Panel';
import type { Customer } from '@/features/customers';
import { CreditFigures, OrderLink } from '@/features/orders';
import { formatDate } from '@/lib/dates';
import { formatMoney } from '@/lib/money';
import { paths } from '@/lib/paths';
import { inWords } from '@/lib/words';
import { isAtCounter } from '../draft';
import { useOpenOrders } from '../queries';
import type { Editor } from '../use-drafts';

/** The customer's credit and open orders. */
export function Account({
  customer,
  editor,
}: {
  customer: Customer;
  editor: Editor;
}): ReactElement {
  const orders = useOpenOrders(customer.id).data;
  const { draft, change } = editor;
  const canAdd = !draft.addsTo && !isAtCounter(draft);
  const open = (
    <Anchor component={Link} to={paths.customer(customer.id)} size="sm">
      {customer.term_description}
    </Anchor>
  );
  return (
    <Panel title="Account" action={open}>
      <Stack gap="xs">
        <CreditFigures customerId={customer.id} />
        <Divider />
        {orders?.length === 0 && (
          <Text size="sm" c="dimmed">
            No open orders.
          </Text>
        )}
        {orders?.map(({ order_number, label, ...order }) => (
          <Group key={order_number} justify="space-between" wrap="nowrap" gap="xs" fz="sm">
            <div>
              <OrderLink order={{ order_number, label }} /> · {formatMoney(order.total_sen)}
              <Text size="xs" c="dimmed">
                {formatDate(order.delivery_date)} · {order.ship_to?.outlet_name ?? 'Pick-up'} ·{' '}
                {inWords(order.fulfilment_status ?? '')}
              </Text>
            </div>
            {canAdd && order.fulfilment_status !== 'out-for-delivery' && (
              <Button
                variant="subtle"
                size="compact-sm"
                flex="none"
                aria-label={`Add to it: #${label}`}
                onClick={() => change({ addsTo: { order_number, label } })}
              >
                Add to it
              </Button>
            )}
          </Group>
        ))}
      </Stack>
    </Panel>
  );
}
