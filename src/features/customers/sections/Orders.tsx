import { IconPackageOff } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import type { Column } from '@/components/DataTable';
import { Notice } from '@/components/Notice';
import { PagedTable } from '@/components/PagedTable';
import { orderColumns, useOrders, type Order } from '@/features/orders';
import { useUrlFilters } from '@/lib/use-url-filters';

const { invoice, date, outlet, status, total, owed } = orderColumns;

const COLUMNS: Column<Order>[] = [
  invoice,
  date,
  { ...outlet, width: undefined },
  { heading: 'Placed by', kind: 'text', cell: (order) => order.placed_by_email ?? '-' },
  status,
  total,
  owed,
];

export function Orders({ customerId }: { customerId: string }): ReactElement {
  return (
    <PagedTable
      query={useOrders(customerId, useUrlFilters().page)}
      label="Orders"
      columns={COLUMNS}
      rowKey={(order) => order.order_number}
    >
      <Notice icon={IconPackageOff} title="No orders yet" />
    </PagedTable>
  );
}
