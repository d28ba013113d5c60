import { Button } from '@mantine/core';
import type { ReactElement } from 'react';
import { useNavigate } from 'react-router-dom';
import { confirm } from '@/components/confirm';
import { useProfile } from '@/features/auth';
import { useCart } from '@/features/cart';
import { presetCheckout } from '@/lib/checkout-answers';
import { paths } from '@/lib/paths';
import { countOf } from '@/lib/words';
import { useOrderAgain } from '../changes';
import type { Order } from '../order';

export function OrderAgainButton({ order }: { order: Order }): ReactElement {
  const navigate = useNavigate();
  const userId = useProfile().id;
  const inCart = useCart().data?.length;
  const again = useOrderAgain(order.order_number);

  async function start(): Promise<void> {
    const text = `Your cart already has ${countOf(inCart ?? 0, 'item')}. This order's quantities will be added to them.`;
    if (inCart && !(await confirm({ title: 'Add to your cart', text, confirmLabel: 'Add them' })))
      return;
    again.mutate(undefined, {
      onSuccess(refill) {
        presetCheckout(userId, order.shipping_address_id);
        void navigate(paths.checkout, { state: { refill } });
      },
    });
  }

  return (
    <Button
      flex="none"
      loading={again.isPending}
      onClick={({ detail }) => void (detail < 2 && start())}
    >
      Order again
    </Button>
  );
}
