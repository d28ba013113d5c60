import { Stack } from '@mantine/core';
import { IconReceipt } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { useNavigate } from 'react-router-dom';
import { DataTable } from '@/components/DataTable';
import { Loaded } from '@/components/Loaded';
import { Notice } from '@/components/Notice';
import { Page } from '@/components/Page';
import { Pager } from '@/components/Pager';
import { Panel } from '@/components/Panel';
import { WithSidebar } from '@/components/WithSidebar';
import { FailedPayment, PendingPayments } from '@/features/payments';
import { formatMonth, parseMonth } from '@/lib/dates';
import { groupBy } from '@/lib/group-by';
import type { Paged } from '@/lib/paging';
import { ButtonTo, useCustomerId, useIsBuyer } from '@/features/auth';
import { paths } from '@/lib/paths';
import { useUrlFilters } from '@/lib/use-url-filters';
import { CreditFigures } from '../components/CreditFigures';
import { MonthPicker } from '../components/MonthPicker';
import { orderColumns } from '../components/order-columns';
import { WaitingOrders } from '../components/WaitingOrders';
import type { Order } from '../order';
import { useOrders } from '../queries';

const { invoice, date, outlet, dueDate, status, total } = orderColumns;

function OrdersByMonth({ orders }: { orders: Paged<Order> }): ReactElement {
  const navigate = useNavigate();
  if (orders.rows.length === 0) {
    return (
      <Notice
        icon={IconReceipt}
        title="No orders available"
        link={{ to: paths.market, label: 'Go to the market' }}
      />
    );
  }
  return (
    <Stack>
      {groupBy(orders.rows, formatMonth).map(([month, rows]) => (
        <Panel key={month} title={month}>
          <DataTable
            label={`Orders of ${month}`}
            columns={[invoice, date, outlet, dueDate, status, total]}
            rows={rows}
            rowKey={(order) => order.order_number}
            onRowClick={(order) => void navigate(paths.order(order.order_number))}
            even
          />
        </Panel>
      ))}
      <Pager total={orders.total} />
    </Stack>
  );
}

export default function OrdersPage(): ReactElement {
  const { params, page } = useUrlFilters();
  const orders = useOrders(useCustomerId(), page, parseMonth(params.get('month')));
  const isBuyer = useIsBuyer();
  const sidebar = (
    <>
      {!isBuyer && (
        <Panel title="Your account">
          <CreditFigures />
        </Panel>
      )}
      {(params.has('month') || orders.data?.total !== 0) && (
        <Panel title="Jump to a month">
          <MonthPicker />
        </Panel>
      )}
    </>
  );
  return (
    <Page
      title="All your orders"
      actions={<ButtonTo to={paths.outstandingOrders()}>Outstanding Orders</ButtonTo>}
    >
      <PendingPayments />
      <FailedPayment />
      <WaitingOrders />
      <WithSidebar sidebar={sidebar} sidebarFirst>
        <Loaded query={orders}>{(data) => <OrdersByMonth orders={data} />}</Loaded>
      </WithSidebar>
    </Page>
  );
}
