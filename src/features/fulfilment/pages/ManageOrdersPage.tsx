import { Button, Checkbox, Group } from '@mantine/core';
import { IconChecklist, IconPackageOff } from '@tabler/icons-react';
import { useState, type ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { DataTable, type Column } from '@/components/DataTable';
import { FilterSelect } from '@/components/FilterSelect';
import { Loaded } from '@/components/Loaded';
import { Notice } from '@/components/Notice';
import { Page } from '@/components/Page';
import { Pager } from '@/components/Pager';
import { Panel } from '@/components/Panel';
import { SearchBox } from '@/components/SearchBox';
import { useCan } from '@/features/auth';
import { HeldOrdersNotice, orderColumns, selectColumn, type Order } from '@/features/orders';
import { formatDate } from '@/lib/dates';
import type { Paged } from '@/lib/paging';
import { paths } from '@/lib/paths';
import { useDay } from '@/lib/use-day';
import { useUrlFilters } from '@/lib/use-url-filters';
import { inWords } from '@/lib/words';
import { BulkActions } from '../components/BulkActions';
import { DaySelect } from '../components/DaySelect';
import { PrintButtons } from '../components/PrintButtons';
import { ProgressBadge } from '../components/ProgressBadge';
import { useStaffOrders } from '../queries';

const STATUSES = [
  { value: 'open', label: 'Open orders' },
  { value: 'to-pack', label: 'To pack today' },
  ...[
    'held',
    'received',
    'packed',
    'out-for-delivery',
    'ready-for-pick-up',
    'completed',
    'cancelled',
  ].map((value) => ({ value, label: inWords(value) })),
  { value: 'all', label: 'All orders' },
];

const COLUMNS: Column<Order>[] = [
  { heading: 'Customer', kind: 'text', cell: ({ buyer }) => buyer.name },
  { ...orderColumns.outlet, width: undefined },
  { heading: 'Process', cell: (order) => formatDate(order.processing_date) },
  { heading: 'Deliver by', cell: (order) => formatDate(order.delivery_date) },
  { heading: 'Progress', cell: (order) => <ProgressBadge status={order.fulfilment_status} /> },
  { ...orderColumns.status, heading: 'Payment' },
  orderColumns.total,
];

function OrderTable({ orders: { rows, total } }: { orders: Paged<Order> }): ReactElement {
  const [ticked, setTicked] = useState<number[]>([]);
  const movable = rows
    .filter((order) => (order.fulfilment_status ?? 'cancelled') !== 'cancelled')
    .map((order) => order.order_number);
  // Only what is in view can be moved.
  const chosen = movable.filter((number) => ticked.includes(number));
  const toggle = ({ order_number }: Order): void =>
    setTicked(
      chosen.includes(order_number)
        ? chosen.filter((number) => number !== order_number)
        : [...chosen, order_number],
    );

  const select = selectColumn({
    isChosen: (order) => chosen.includes(order.order_number),
    canChoose: (order) => movable.includes(order.order_number),
    toggle,
    pathOf: paths.manageOrder,
  });

  return (
    <Panel>
      <Group mb="sm" pl={{ sm: 8 }}>
        <Checkbox
          size="md"
          radius="sm"
          label="Select all"
          checked={chosen.length > 0 && chosen.length === movable.length}
          onChange={({ currentTarget }) => setTicked(currentTarget.checked ? movable : [])}
        />
        <BulkActions orders={rows.filter((order) => chosen.includes(order.order_number))} />
      </Group>
      <DataTable
        label="Orders"
        columns={[select, ...COLUMNS]}
        rows={rows}
        rowKey={(order) => order.order_number}
        onRowClick={toggle}
      />
      <Pager total={total} />
    </Panel>
  );
}

export default function ManageOrdersPage(): ReactElement {
  const { params, page } = useUrlFilters();
  const day = useDay();
  const canOrder = useCan('orders');
  const status = params.get('status') ?? 'open';
  const orders = useStaffOrders({ search: params.get('q') ?? '', status, day, page });
  // What is to be packed today can go out on several days.
  const firstDay = status === 'to-pack' ? '' : (orders.data?.rows[0]?.delivery_date ?? '');
  const actions = (
    <>
      {canOrder && (
        <Button component={Link} to={paths.desk} variant="default">
          Order for a customer
        </Button>
      )}
      <PrintButtons orders={[]} invoices={day} />
      <Button
        component={Link}
        to={paths.pickList(day || firstDay)}
        leftSection={<IconChecklist size={18} />}
      >
        Pick list
      </Button>
    </>
  );
  return (
    <Page title="Orders" actions={actions}>
      <HeldOrdersNotice />
      <Group mb="md" gap="sm">
        <SearchBox
          label="Search by customer or number"
          placeholder="Customer, invoice or PO number"
        />
        <DaySelect placeholder="Any delivery day" />
        <FilterSelect label="Status" name="status" options={STATUSES} value={status} />
      </Group>
      <Loaded query={orders}>
        {(loaded) =>
          loaded.rows.length ? (
            <OrderTable orders={loaded} />
          ) : (
            <Notice
              icon={IconPackageOff}
              title="No orders available"
              text="None matches these filters."
            />
          )
        }
      </Loaded>
    </Page>
  );
}
