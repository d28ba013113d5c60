import { Alert, Anchor, Button, Checkbox, Group, Stack, Text } from '@mantine/core';
import { useState, type ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { confirm } from '@/components/confirm';
import { DataTable, type Column } from '@/components/DataTable';
import { Loaded } from '@/components/Loaded';
import { formatDay } from '@/lib/dates';
import { paths } from '@/lib/paths';
import { toast } from '@/lib/toast';
import { countOf } from '@/lib/words';
import { useHolidayOrders, useMoveOffHoliday, type HolidayOrder } from '../holiday-orders';

function Booked({ day, orders }: { day: string; orders: HolidayOrder[] }): ReactElement {
  const move = useMoveOffHoliday();
  const [staying, setStaying] = useState<number[]>([]);
  const going = orders.map((one) => one.order_number).filter((one) => !staying.includes(one));
  const holiday = orders[0]?.holiday ?? '';

  async function askToMove(): Promise<void> {
    const title = `Move ${countOf(going.length, 'order')}?`;
    const text = 'Each keeps its prices, and its buyer is told the new day by mail.';
    if (!(await confirm({ title, text, confirmLabel: 'Move' }))) return;
    const reason = `We are closed for ${holiday}.`;
    // The action shows its own failure.
    const count = await move.mutateAsync({ orders: going, from_day: day, reason }).catch(() => 0);
    if (count) toast.success(`${countOf(count, 'order')} moved.`);
  }

  const columns: Column<HolidayOrder>[] = [
    {
      heading: 'Order',
      kind: 'title',
      cell: ({ order_number: number, label }) => (
        <Group gap="sm" wrap="nowrap">
          <Checkbox
            radius="sm"
            aria-label={`Move ${label}`}
            checked={going.includes(number)}
            onChange={({ currentTarget: { checked } }) =>
              setStaying(checked ? staying.filter((one) => one !== number) : [...staying, number])
            }
          />
          <Anchor component={Link} to={paths.manageOrder(number)} inherit textWrap="nowrap">
            {label}
          </Anchor>
        </Group>
      ),
    },
    {
      heading: 'Customer',
      kind: 'prose',
      cell: (order) =>
        [...new Set([order.customer_name, order.outlet_name ?? 'pick-up'])].join(', '),
    },
    { heading: 'Moves to', cell: ({ next_day }) => formatDay(next_day) },
  ];
  return (
    <Alert
      color="turmeric"
      mb="md"
      title={`${countOf(orders.length, 'order')} booked for ${holiday}, ${formatDay(day)}`}
    >
      <Stack gap="xs" align="flex-start">
        <DataTable
          label={`Orders booked for ${formatDay(day)}`}
          columns={columns}
          rows={orders}
          rowKey={(order) => order.order_number}
        />
        <Button
          disabled={going.length === 0}
          loading={move.isPending}
          onClick={() => void askToMove()}
        >
          Move and tell the buyers
        </Button>
        <Text size="sm">
          To bring deliveries forward instead, use that day’s{' '}
          <Anchor component={Link} to={paths.board(day)} inherit>
            delivery board
          </Anchor>
          .
        </Text>
      </Stack>
    </Alert>
  );
}

/** Shows nothing unless orders are booked for a holiday. */
export function HolidayOrders(): ReactElement {
  return (
    <Loaded query={useHolidayOrders()} skeleton={null}>
      {(orders) =>
        [...new Set(orders.map(({ day }) => day))].map((day) => (
          <Booked key={day} day={day} orders={orders.filter((order) => order.day === day)} />
        ))
      }
    </Loaded>
  );
}
