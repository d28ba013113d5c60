import type { ReactElement } from 'react';
import { Facts } from '@/components/Facts';
import { Panel } from '@/components/Panel';
import { formatDateTime, formatDay } from '@/lib/dates';
import { formatPhone } from '@/lib/phones';
import type { Order } from '../order';
import { useRelated } from '../related';
import { useApprover } from '../requests';
import { OrderLink } from './OrderLink';

export function OrderDetails({ order }: { order: Order }): ReactElement {
  const { ship_to, processing_date, delivery_date, po_reference, note, allows_substitutes } = order;
  const { replaces, backOrderOf, backOrder, companions = [] } = useRelated(order).data ?? {};
  const approver = useApprover(order).data?.decided_by_email;
  return (
    <Panel title="Order details">
      <Facts
        facts={[
          ['Ordered', formatDateTime(order.date_created)],
          order.invoice_at !== 'checkout' &&
            order.invoice_number !== null && ['Ordered as', `#${order.ordered_as}`],
          processing_date !== null && ['Processing day', formatDay(processing_date)],
          delivery_date !== null && [
            ship_to ? 'Delivery by' : 'Ready by',
            formatDay(delivery_date),
          ],
          ship_to
            ? ['Deliver to', `${ship_to.outlet_name}\n${ship_to.address}`]
            : ['Pick up at', order.seller.address],
          ship_to !== null && [
            'Contact',
            `${ship_to.person_in_charge}\n${formatPhone(ship_to.phone_number)}`,
          ],
          order.placed_by_email !== null && [
            'Placed by',
            order.is_placed_by_staff
              ? `${order.seller.name} staff\n${order.placed_by_email}`
              : order.placed_by_email,
          ],
          Boolean(approver) && ['Approved by', approver],
          po_reference !== null && ['Purchase-order reference', po_reference],
          note !== null && ['Note', note],
          allows_substitutes !== null && [
            'Substitutes',
            allows_substitutes ? 'Welcome' : 'Not wanted',
          ],
          companions.length > 0 && [
            'Travels with',
            companions.map((other) => (
              <div key={other.order_number}>
                <OrderLink order={other} />
              </div>
            )),
          ],
          replaces !== undefined && ['Changed from', <OrderLink order={replaces} />],
          backOrderOf !== undefined && [
            'Makes up the shortfall of',
            <OrderLink order={backOrderOf} />,
          ],
          backOrder !== undefined && [
            'Shortfall follows as',
            <>
              <OrderLink order={backOrder} />
              {backOrder.payment_status === 'cancelled' &&
                `, which was ${backOrder.is_replaced ? 'changed' : 'cancelled'}`}
            </>,
          ],
        ]}
      />
    </Panel>
  );
}
