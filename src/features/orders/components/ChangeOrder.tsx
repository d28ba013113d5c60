import { Button, Group, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { Loaded, SkeletonRows } from '@/components/Loaded';
import { Panel } from '@/components/Panel';
import { confirm } from '@/components/confirm';
import { useProfile } from '@/features/auth';
import { presetCheckout } from '@/lib/checkout-answers';
import { formatDateTime } from '@/lib/dates';
import { paths } from '@/lib/paths';
import { toast } from '@/lib/toast';
import { useChangeWindow, useWithdrawOrder } from '../changes';
import type { Order } from '../order';

const CHANGE = {
  title: 'Change this order',
  text: 'It is cancelled, and its items go back into your cart at today’s prices. Nothing will be sent until you check out again.',
  confirmLabel: 'Change order',
};
const CANCEL = {
  title: 'Cancel this order',
  text: 'Nothing will be sent, and its invoice is credited in full.',
  confirmLabel: 'Yes, cancel the order',
  isDestructive: true,
};

export function ChangeOrder({ order }: { order: Order }): ReactNode {
  const navigate = useNavigate();
  const userId = useProfile().id;
  const changeWindow = useChangeWindow(order.order_number);
  const withdraw = useWithdrawOrder(order.order_number);

  async function ask(toCart: boolean): Promise<void> {
    if (!(await confirm(toCart ? CHANGE : CANCEL))) return;
    // The action shows its own failure.
    const refill = await withdraw.mutateAsync(toCart).catch(() => undefined);
    if (refill === null) toast.success('Your order has been cancelled.');
    if (!refill) return;
    const answers = {
      poReference: order.po_reference ?? '',
      note: order.note ?? '',
      deliveryDate: order.delivery_date ?? '',
    };
    presetCheckout(userId, order.shipping_address_id, answers);
    await navigate(paths.cart, { state: { refill } });
  }

  if (['completed', 'cancelled', null].includes(order.fulfilment_status)) return null;
  return (
    <Panel title="Need to change it?">
      <Loaded query={changeWindow} skeleton={<SkeletonRows count={1} height={80} />}>
        {({ refusal, closes_at }) =>
          refusal ?? (
            <>
              <Text>You can until {formatDateTime(closes_at)}, unless we pack it sooner.</Text>
              <Group gap="xs" mt="sm">
                <Button
                  variant="default"
                  disabled={withdraw.isPending}
                  onClick={() => void ask(true)}
                >
                  Change order
                </Button>
                <Button
                  variant="subtle"
                  color="red"
                  disabled={withdraw.isPending}
                  onClick={() => void ask(false)}
                >
                  Cancel order
                </Button>
              </Group>
            </>
          )
        }
      </Loaded>
    </Panel>
  );
}
