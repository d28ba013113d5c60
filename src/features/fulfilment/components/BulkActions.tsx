import { Button, Group, Text } from '@mantine/core';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { paths } from '@/lib/paths';
import { toast } from '@/lib/toast';
import { countOf } from '@/lib/words';
import { useMoveOrders } from '../queries';

const MOVES = { packed: 'Packed', dispatched: 'Out or ready', completed: 'Completed' };

function outcomeOf(moved: number, left: number, label: string): string {
  const outcome = `${countOf(moved, 'order')} marked as ${label.toLowerCase()}.`;
  return left ? `${outcome} ${left} had already got that far.` : outcome;
}

export function BulkActions({ orders }: { orders: number[] }): ReactElement {
  const move = useMoveOrders();
  const isIdle = orders.length === 0;
  return (
    <Group gap="xs" ml={{ sm: 'auto' }}>
      <Text size="sm" c="dimmed" w={{ base: '100%', sm: 'auto' }}>
        Mark {countOf(orders.length, 'order')} as
      </Text>
      {Object.entries(MOVES).map(([status, label]) => (
        <Button
          key={status}
          size="xs"
          disabled={isIdle}
          loading={move.isPending && move.variables.status === status}
          onClick={() =>
            move.mutate(
              { orders, status },
              {
                onSuccess: (moved) => toast.success(outcomeOf(moved, orders.length - moved, label)),
              },
            )
          }
        >
          {label}
        </Button>
      ))}
      {!isIdle && (
        <Button component={Link} to={paths.deliveryNotes(orders)} size="xs" variant="default">
          Delivery notes
        </Button>
      )}
    </Group>
  );
}
