import { Button, Group, Text } from '@mantine/core';
import type { ReactElement } from 'react';
import { useCan } from '@/features/auth';
import type { Order } from '@/features/orders';
import { toast } from '@/lib/toast';
import { countOf } from '@/lib/words';
import { useMoveOrders } from '../queries';
import { PrintButtons } from './PrintButtons';

const MOVES = { packed: 'Packed', dispatched: 'Out or ready', completed: 'Completed' };

function outcomeOf(moved: number, left: number, label: string): string {
  const outcome = `${countOf(moved, 'order')} marked as ${label.toLowerCase()}.`;
  return left ? `${outcome} ${left} had already got that far.` : outcome;
}

const numbersOf = (orders: Order[]): number[] => orders.map(({ order_number }) => order_number);

export function BulkActions({ orders }: { orders: Order[] }): ReactElement {
  const move = useMoveOrders();
  const dispatches = useCan('dispatch');
  const toWeigh = orders.filter(
    (order) => order.has_weighed_lines && order.fulfilment_status === 'received',
  );
  const movable = numbersOf(orders.filter((order) => !toWeigh.includes(order)));

  function mark(status: string, label: string): void {
    if (toWeigh.length > 0) {
      const labels = toWeigh.map((order) => order.label).join(', ');
      toast.warning(`Left out, to be weighed on the packing screen: ${labels}.`);
    }
    if (movable.length === 0) return;
    move.mutate(
      { orders: movable, status },
      { onSuccess: (moved) => toast.success(outcomeOf(moved, movable.length - moved, label)) },
    );
  }

  return (
    <Group gap="xs" ml={{ sm: 'auto' }}>
      <Text size="sm" c="dimmed" w={{ base: '100%', sm: 'auto' }}>
        {dispatches
          ? `Mark ${countOf(orders.length, 'order')} as`
          : countOf(orders.length, 'order')}
      </Text>
      {dispatches &&
        Object.entries(MOVES).map(([status, label]) => (
          <Button
            key={status}
            size="xs"
            disabled={orders.length === 0}
            loading={move.isPending && move.variables.status === status}
            onClick={() => mark(status, label)}
          >
            {label}
          </Button>
        ))}
      <PrintButtons
        size="xs"
        orders={numbersOf(orders)}
        invoices={numbersOf(orders.filter((order) => order.invoice_number))}
      />
    </Group>
  );
}
