import { Button, Group, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { Loaded, SkeletonRows } from '@/components/Loaded';
import { Panel } from '@/components/Panel';
import { confirm } from '@/components/confirm';
import { formatDateTime } from '@/lib/dates';
import { paths } from '@/lib/paths';
import { toast } from '@/lib/toast';
import { useChangeWindow, useWithdrawOrder } from '../changes';
import type { Order } from '../order';

export function ChangeOrder({ order }: { order: Order }): ReactNode {
  const changeWindow = useChangeWindow(order.order_number);
  const withdraw = useWithdrawOrder(order.order_number);

  async function cancel(): Promise<void> {
    const isSure = await confirm({
      title: 'Cancel this order',
      text: `Nothing will be sent, and ${order.invoice_number ? 'its invoice is credited in full' : 'nothing is charged'}.`,
      confirmLabel: 'Yes, cancel the order',
      isDestructive: true,
    });
    // The action shows its own failure.
    if (isSure) {
      await withdraw.mutateAsync().then(
        () => toast.success('Your order has been cancelled.'),
        () => undefined,
      );
    }
  }

  if (['completed', 'cancelled', null].includes(order.fulfilment_status)) return null;
  return (
    <Panel title="Need to change it?">
      <Loaded query={changeWindow} skeleton={<SkeletonRows count={1} height={80} />}>
        {({ refusal, can_change, closes_at }) =>
          can_change ? (
            <>
              <Text>
                {order.fulfilment_status === 'held'
                  ? 'You can while it is held.'
                  : `You can until ${formatDateTime(closes_at)}, unless we pack it sooner.`}{' '}
                {refusal}
              </Text>
              <Group gap="xs" mt="sm">
                <Button
                  component={Link}
                  to={paths.changeOrder(order.order_number)}
                  variant="default"
                >
                  Change order
                </Button>
                {!refusal && (
                  <Button
                    variant="subtle"
                    color="red"
                    disabled={withdraw.isPending}
                    onClick={() => void cancel()}
                  >
                    Cancel order
                  </Button>
                )}
              </Group>
            </>
          ) : (
            refusal
          )
        }
      </Loaded>
    </Panel>
  );
}
