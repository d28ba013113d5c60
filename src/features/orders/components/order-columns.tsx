import type { Column } from '@/components/DataTable';
import { Money } from '@/components/Money';
import { formatDate } from '@/lib/dates';
import { isDelivered, isEstimate, type Order } from '../order';
import { OrderLink } from './OrderLink';
import { PaymentBadge } from './PaymentBadge';

export const orderColumns = {
  invoice: {
    heading: 'Invoice',
    kind: 'title',
    cell: (order) => <OrderLink order={order} />,
  },
  date: { heading: 'Date', cell: (order) => formatDate(order.listed_on) },
  outlet: {
    heading: 'Outlet',
    kind: 'text',
    width: '24%',
    cell: (order) => order.ship_to?.outlet_name ?? (isDelivered(order) ? 'Pick up' : '-'),
  },
  dueDate: { heading: 'Due', cell: (order) => formatDate(order.due_date) },
  status: { heading: 'Status', cell: (order) => <PaymentBadge order={order} /> },
  total: {
    heading: 'Total',
    kind: 'figure',
    cell: (order) => (
      <>
        {isEstimate(order) && 'about '}
        <Money sen={order.total_sen} />
      </>
    ),
  },
  owed: { heading: 'To pay', kind: 'figure', cell: (order) => <Money sen={order.due_sen} /> },
} satisfies Record<string, Column<Order>>;
