import { Anchor } from '@mantine/core';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import type { Column } from '@/components/DataTable';
import { Money } from '@/components/Money';
import { formatDate } from '@/lib/dates';
import { invoiceLabel, isImported, type Order } from '../order';
import { useOrderPath } from '../use-order-path';
import { PaymentBadge } from './PaymentBadge';

function InvoiceLink({ order }: { order: Order }): ReactElement {
  const to = useOrderPath()(order.order_number);
  return (
    <Anchor component={Link} to={to} inherit fw={600} textWrap="nowrap">
      {invoiceLabel(order)}
    </Anchor>
  );
}

export const orderColumns = {
  invoice: {
    heading: 'Invoice',
    kind: 'title',
    cell: (order) => <InvoiceLink order={order} />,
  },
  date: { heading: 'Date', cell: (order) => formatDate(order.invoice_date) },
  outlet: {
    heading: 'Outlet',
    kind: 'text',
    width: '24%',
    cell: (order) => order.ship_to?.outlet_name ?? (isImported(order) ? '-' : 'Pick up'),
  },
  dueDate: { heading: 'Due', cell: (order) => formatDate(order.due_date) },
  status: { heading: 'Status', cell: (order) => <PaymentBadge order={order} /> },
  total: { heading: 'Total', kind: 'figure', cell: (order) => <Money sen={order.total_sen} /> },
  owed: { heading: 'To pay', kind: 'figure', cell: (order) => <Money sen={order.due_sen} /> },
} satisfies Record<string, Column<Order>>;
