import type { ReactElement } from 'react';
import { Figures } from '@/components/Facts';
import { Money } from '@/components/Money';
import type { Order } from '../order';

interface Props {
  order: Pick<Order, 'subtotal_sen' | 'delivery_fee_sen' | 'total_sen'>;
  isEstimate?: boolean;
}

export function OrderTotals({ order, isEstimate }: Props): ReactElement {
  return (
    <Figures
      facts={[
        ['Subtotal', <Money sen={order.subtotal_sen} />],
        ['Shipping', order.delivery_fee_sen ? <Money sen={order.delivery_fee_sen} /> : 'Free'],
        ['Taxes', 'Free'],
        [isEstimate ? 'Estimated total' : 'Total', <Money sen={order.total_sen} />],
      ]}
    />
  );
}
