import { Group, Stack, Text } from '@mantine/core';
import { IconCircleCheck } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { Facts } from '@/components/Facts';
import { Loaded } from '@/components/Loaded';
import { Notice } from '@/components/Notice';
import { Page } from '@/components/Page';
import { Pager } from '@/components/Pager';
import { Panel } from '@/components/Panel';
import { LinkTo } from '@/features/auth';
import { OrderLink, useHeldOrders, whyHeld, type HeldOrder } from '@/features/orders';
import { formatDate, formatDateTime, formatDay } from '@/lib/dates';
import { formatMoney } from '@/lib/money';
import { paths } from '@/lib/paths';
import { useUrlFilters } from '@/lib/use-url-filters';
import { countOf } from '@/lib/words';
import { HoldDecision } from '../components/HoldDecision';

function habitOf({ paid_count, late_count, mean_days_late }: HeldOrder): string {
  if (paid_count === 0) return 'No invoice paid in full';
  const lateness = mean_days_late
    ? `${late_count} late by ${countOf(mean_days_late, 'day')} on average`
    : 'none late';
  return `${countOf(paid_count, 'invoice')} paid, ${lateness}`;
}

function Held({ order }: { order: HeldOrder }): ReactElement {
  const { verdict, last_paid_on } = order;
  return (
    <Panel title={order.business_name} action={<HoldDecision order={order} />}>
      <Stack gap="sm">
        <Text>
          <OrderLink order={order} />, <b>{formatMoney(order.total_sen)}</b>, for{' '}
          {order.outlet_name ?? 'pick-up'} on {formatDay(order.delivery_date)}. {whyHeld(verdict)}{' '}
          {order.is_on_hold && 'The account is on hold.'}
        </Text>
        <Facts
          tight
          facts={[
            ['Owes', formatMoney(verdict.outstanding_sen)],
            verdict.estimates_sen > 0 && ['Not yet invoiced', formatMoney(verdict.estimates_sen)],
            ['Limit', formatMoney(verdict.limit_sen)],
            [
              'Last payment',
              last_paid_on
                ? `${formatMoney(order.last_paid_sen)} on ${formatDate(last_paid_on)}`
                : 'None',
            ],
            ['In the past year', habitOf(order)],
            ['Held since', formatDateTime(order.date_created)],
          ]}
        />
        <Group>
          <LinkTo to={paths.customer(order.customer_id)}>Open the account</LinkTo>
        </Group>
      </Stack>
    </Panel>
  );
}

export default function HeldOrdersPage(): ReactElement {
  const query = useHeldOrders(useUrlFilters().page);
  return (
    <Page
      title="Held orders"
      intro="They are over the limit or from an overdue account. A payment that clears the cause releases one by itself."
      crumbs={[{ label: 'Orders', to: paths.manageOrders }, { label: 'Held' }]}
    >
      <Loaded query={query}>
        {({ rows, total }) =>
          rows.length ? (
            <Stack>
              {rows.map((order) => (
                <Held key={order.order_number} order={order} />
              ))}
              <Pager total={total} />
            </Stack>
          ) : (
            <Notice icon={IconCircleCheck} title="No order is held" />
          )
        }
      </Loaded>
    </Page>
  );
}
