import { Badge, Group } from '@mantine/core';
import { IconBrandWhatsapp } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import type { Column } from '@/components/DataTable';
import { FilterSelect } from '@/components/FilterSelect';
import { Notice } from '@/components/Notice';
import { PagedTable } from '@/components/PagedTable';
import { OrderLink } from '@/features/orders';
import { formatDateTime } from '@/lib/dates';
import { formatPhone } from '@/lib/phones';
import { useUrlFilters } from '@/lib/use-url-filters';
import { inWords } from '@/lib/words';
import { useNotices, type SentNotice } from '../notices';

const KINDS: Record<string, string> = {
  short: 'Packed short',
  ready: 'Ready to collect',
  stopped: 'Answer to STOP',
  resumed: 'Answer to START',
};
const COLOURS: Record<string, string> = { failed: 'red', delivered: 'pandan', read: 'pandan' };

const COLUMNS: Column<SentNotice>[] = [
  { heading: 'Customer', kind: 'title', cell: ({ business_name }) => business_name },
  { heading: 'To', cell: ({ phone }) => formatPhone(phone) },
  { heading: 'Notice', cell: ({ kind }) => KINDS[kind] ?? inWords(kind) },
  {
    heading: 'Order',
    cell: ({ order_number, order_label }) =>
      order_number && <OrderLink order={{ order_number, label: order_label ?? '' }} />,
  },
  { heading: 'When', cell: ({ created_at }) => formatDateTime(created_at) },
  {
    heading: 'Status',
    cell: ({ status, last_error }) => (
      <Badge color={COLOURS[status] ?? 'gray'}>
        {status === 'queued' && last_error ? 'Trying again' : inWords(status)}
      </Badge>
    ),
  },
];

const SHOWN = [
  { value: '', label: 'All notices' },
  { value: 'failed', label: 'Those that failed' },
];

export function SentNotices(): ReactElement {
  const { params, page } = useUrlFilters();
  const onlyFailed = params.get('show') === 'failed';
  return (
    <>
      <Group mb="sm">
        <FilterSelect label="Show" name="show" options={SHOWN} value={onlyFailed ? 'failed' : ''} />
      </Group>
      <PagedTable
        label="WhatsApp notices"
        query={useNotices(onlyFailed, page)}
        columns={COLUMNS}
        rowKey={({ id }) => id}
        detail={({ last_error }) => last_error}
      >
        <Notice
          icon={IconBrandWhatsapp}
          color="pandan"
          title={onlyFailed ? 'No notice has failed' : 'No notice has been sent'}
          text="Customers agree to notices in their profile, or you record it on their page."
        />
      </PagedTable>
    </>
  );
}
