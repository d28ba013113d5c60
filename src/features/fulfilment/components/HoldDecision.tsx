import { Button, Group, type GroupProps } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { FormDialog } from '@/components/form/FormDialog';
import { useCan } from '@/features/auth';
import type { Order } from '@/features/orders';
import { formatMoney } from '@/lib/money';
import { toast } from '@/lib/toast';
import { useDeclineOrder, useReleaseOrder } from '../queries';

type Props = GroupProps & { order: Pick<Order, 'order_number' | 'label' | 'total_sen'> };

export function HoldDecision({
  order: { order_number, label, total_sen },
  ...group
}: Props): ReactNode {
  const [release, decline] = [useReleaseOrder(order_number), useDeclineOrder(order_number)];
  const [task, setTask] = useState<'release' | 'decline'>();
  const REASON = { name: 'reason', maxLength: 300, wide: true };
  if (!useCan('credit')) return null;
  return (
    <Group gap="xs" {...group}>
      <Button aria-label={`Release #${label}`} onClick={() => setTask('release')}>
        Release
      </Button>
      <Button
        variant="light"
        color="red"
        aria-label={`Decline #${label}`}
        onClick={() => setTask('decline')}
      >
        Decline
      </Button>
      <FormDialog
        opened={task === 'release'}
        title={`Release #${label}`}
        text={`${formatMoney(total_sen)} more goes on credit. If its day can no longer be met it moves to the next, and the customer is told.`}
        fields={[{ ...REASON, label: 'Reason, for staff only', optional: true }]}
        submitLabel="Release"
        onSubmit={({ reason }) =>
          release
            .mutateAsync(reason?.toString())
            .then(() => toast.success(`#${label} has been released.`))
        }
        onClose={() => setTask(undefined)}
      />
      <FormDialog
        opened={task === 'decline'}
        title={`Decline #${label}`}
        text="The order is cancelled, nothing is charged, and the customer is told by mail."
        fields={[{ ...REASON, label: 'Reason, shown to the customer' }]}
        submitLabel="Decline"
        onSubmit={({ reason }) =>
          decline
            .mutateAsync(String(reason))
            .then(() => toast.success(`#${label} has been declined.`))
        }
        onClose={() => setTask(undefined)}
      />
    </Group>
  );
}
