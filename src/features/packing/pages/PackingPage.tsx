import { Badge, Group, Stack, Title } from '@mantine/core';
import type { ReactElement } from 'react';
import { formatDay } from '@/lib/dates';
import { groupBy } from '@/lib/group-by';
import { paths } from '@/lib/paths';
import { DayOfWork } from '../components/DayOfWork';
import { ProgressLink } from '../components/ProgressLink';
import { fallsShort } from '../entries';
import { destinationOf } from '../worksheet';

export default function PackingPage(): ReactElement {
  return (
    <DayOfWork way="orders">
      {({ orders, days }, day) => (
        <Stack gap="lg">
          {groupBy(orders, (order) => order.delivery_date).map(([date, daysOrders]) => (
            <Stack key={date} gap="xs">
              <Group gap="xs">
                <Title order={2}>For {formatDay(date)}</Title>
                {days.some((one) => one.delivery_date === date && one.is_overdue) && (
                  <Badge color="red">Overdue</Badge>
                )}
              </Group>
              {daysOrders.map((order) => (
                <ProgressLink
                  key={order.order_number}
                  to={paths.packOrder(order.order_number, day)}
                  name={order.customer_name}
                  detail={[order.label, destinationOf(order)].filter(Boolean).join(' · ')}
                  lines={order.lines}
                >
                  {order.note && <Badge color="gray">Note</Badge>}
                  {order.has_weighed_lines && <Badge>Weigh</Badge>}
                  {order.lines.some(fallsShort) && <Badge color="turmeric">Short</Badge>}
                </ProgressLink>
              ))}
            </Stack>
          ))}
        </Stack>
      )}
    </DayOfWork>
  );
}
