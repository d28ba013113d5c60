import { IconPackageOff } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { DataTable, type Column } from '@/components/DataTable';
import { Loaded } from '@/components/Loaded';
import { Notice } from '@/components/Notice';
import { Pager } from '@/components/Pager';
import { Panel } from '@/components/Panel';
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
    <Loaded query={useOrders(customerId, useUrlFilters().page)}>
      {(orders) =>
        orders.rows.length ? (
          <Panel>
            <DataTable
              label="Orders"
              columns={COLUMNS}
              rows={orders.rows}
              rowKey={(order) => order.order_number}
            />
            <Pager total={orders.total} />
          </Panel>
        ) : (
          <Notice icon={IconPackageOff} title="No orders yet" />
        )
      }
    </Loaded>
  );
}
