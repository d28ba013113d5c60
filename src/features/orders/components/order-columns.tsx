import { Anchor } from '@mantine/core';
import { Link } from 'react-router-dom';
import type { Column } from '@/components/DataTable';
import { Money } from '@/components/Money';
import { formatDate } from '@/lib/dates';
import { paths } from '@/lib/paths';
import { invoiceLabel, type Order } from '../order';
import { PaymentBadge } from './PaymentBadge';

export const orderColumns = {
  invoice: {
    heading: 'Invoice',
    kind: 'title',
    cell: (order) => (
      <Anchor
        component={Link}
        to={paths.order(order.order_number)}
        inherit
        fw={600}
        textWrap="nowrap"
      >
        {invoiceLabel(order)}
      </Anchor>
    ),
  },
  date: { heading: 'Date', cell: (order) => formatDate(order.invoice_date) },
  outlet: {
    heading: 'Outlet',
    width: '24%',
    cell: (order) => order.ship_to?.outlet_name ?? 'Pick up',
  },
  dueDate: { heading: 'Due', cell: (order) => formatDate(order.due_date) },
  status: { heading: 'Status', cell: (order) => <PaymentBadge order={order} /> },
  total: { heading: 'Total', kind: 'figure', cell: (order) => <Money sen={order.total_sen} /> },
  owed: { heading: 'To pay', kind: 'figure', cell: (order) => <Money sen={order.due_sen} /> },
} satisfies Record<string, Column<Order>>;
