import { Anchor, Badge, Group, Text } from '@mantine/core';
import { IconPackageOff } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import type { Column } from '@/components/DataTable';
import { Notice } from '@/components/Notice';
import { Page } from '@/components/Page';
import { PagedTable } from '@/components/PagedTable';
import { SearchBox } from '@/components/SearchBox';
import { measureOf } from '@/features/orders';
import { formatDate } from '@/lib/dates';
import { paths } from '@/lib/paths';
import { formatPhone } from '@/lib/phones';
import { useUrlFilters } from '@/lib/use-url-filters';
import { useBatchReceipts, type BatchReceipt } from '../queries';

const beneath = (text: string): ReactElement => (
  <Text size="xs" c="dimmed" fw={400}>
    {text}
  </Text>
);

const COLUMNS: Column<BatchReceipt>[] = [
  {
    heading: 'Customer',
    kind: 'title',
    cell: (row) => (
      <>
        {row.customer_name}
        {row.outlet_name !== row.customer_name && beneath(row.outlet_name ?? 'Pick-up')}
      </>
    ),
  },
  {
    heading: 'Contact',
    kind: 'text',
    cell: ({ person_in_charge, phone_number }) => (
      <>
        <div>{person_in_charge}</div>
        {phone_number && (
          <Anchor href={`tel:${encodeURIComponent(phone_number)}`} inherit textWrap="nowrap">
            {formatPhone(phone_number)}
          </Anchor>
        )}
      </>
    ),
  },
  {
    heading: 'Product',
    kind: 'text',
    cell: (row) => (
      <>
        {row.description}
        {beneath(row.code)}
      </>
    ),
  },
  { heading: 'Supplied', cell: (row) => measureOf(row) },
  { heading: 'Batch', kind: 'text', cell: (row) => row.batch },
  { heading: 'Expiry', cell: (row) => formatDate(row.expires_on) },
  { heading: 'Delivery', cell: (row) => formatDate(row.delivery_date) },
  {
    heading: 'Order',
    cell: ({ order_number, label, fulfilment_status }) => (
      <Group gap={4}>
        <Anchor component={Link} to={paths.manageOrder(order_number)} inherit textWrap="nowrap">
          {label}
        </Anchor>
        {fulfilment_status === 'cancelled' && <Badge color="red">Cancelled</Badge>}
      </Group>
    ),
  },
];

export default function BatchesPage(): ReactElement {
  const { params, page } = useUrlFilters();
  const search = (params.get('q') ?? '').trim();
  return (
    <Page
      title="Who received this batch?"
      crumbs={[{ label: 'Packing', to: paths.packing() }, { label: 'Batches' }]}
    >
      <Group mb="md">
        <SearchBox label="Search by batch" placeholder="Any part of a batch number" />
      </Group>
      <PagedTable
        label="Goods with a batch"
        query={useBatchReceipts(search, page)}
        columns={COLUMNS}
        rowKey={(row) => `${row.order_number} ${row.line_number}`}
      >
        <Notice
          icon={IconPackageOff}
          title={search ? 'No such batch has been packed' : 'No batches yet'}
          text="A batch is listed here once a packer has noted it and finished the order."
        />
      </PagedTable>
    </Page>
  );
}
