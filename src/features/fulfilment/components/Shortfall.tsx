import { Button, Stack, Text } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { FormDialog } from '@/components/form/FormDialog';
import { Panel } from '@/components/Panel';
import { useCan } from '@/features/auth';
import type { Order } from '@/features/orders';
import { toast } from '@/lib/toast';
import { formatWeight } from '@/lib/weights';
import { useBackOrder, useShortfalls } from '../corrections';

/** What was short is dropped, unless the office sends it as a new order. */
export function Shortfall({ order }: { order: Order }): ReactNode {
  const lines = useShortfalls(order).data ?? [];
  const backOrder = useBackOrder(order);
  const [isOpen, setIsOpen] = useState(false);
  const canOrder = useCan('orders');
  if (lines.length === 0) return null;
  return (
    <Panel title="Not supplied">
      <Stack gap="xs">
        {lines.map(({ line_number, description, uom, short_quantity, short_grams }) => (
          <Text key={line_number}>
            <strong>{short_grams ? formatWeight(short_grams) : `${short_quantity} ${uom}`}</strong>{' '}
            {description}
          </Text>
        ))}
        <Text size="sm" c="dimmed">
          This is dropped and not charged, unless the office sends it later.
        </Text>
        {canOrder && (
          <Button variant="default" onClick={() => setIsOpen(true)}>
            Send it as a new order
          </Button>
        )}
      </Stack>
      <FormDialog
        opened={isOpen}
        title="Send it as a new order"
        text="It keeps this order’s prices and address, and has no delivery fee. The customer is told by mail."
        fields={[
          {
            name: 'day',
            label: 'Delivery day',
            kind: 'date',
            optional: true,
            hint: 'Leave it empty for the working day after this order’s.',
          },
        ]}
        submitLabel="Place the order"
        onSubmit={({ day }) =>
          backOrder
            .mutateAsync(day ? String(day) : undefined)
            .then(() => toast.success('The new order has been placed.'))
        }
        onClose={() => setIsOpen(false)}
      />
    </Panel>
  );
}
