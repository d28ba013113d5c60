import { Anchor, Group, Stack } from '@mantine/core';
import { IconReceipt } from '@tabler/icons-react';
import type { ReactElement, ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { Column } from '@/components/DataTable';
import { FilterSelect } from '@/components/FilterSelect';
import { Money } from '@/components/Money';
import { Notice } from '@/components/Notice';
import { PagedTable } from '@/components/PagedTable';
import { SearchBox } from '@/components/SearchBox';
import { useSlipUrl, type PaymentNotice } from '@/features/payments';
import { formatDate } from '@/lib/dates';
import { paths } from '@/lib/paths';
import { useUrlFilters } from '@/lib/use-url-filters';
import { inWords } from '@/lib/words';
import { NoticeActions } from './NoticeActions';
import { useNotices } from './queries';

const SHOW = [
  { value: '', label: 'Waiting' },
  { value: 'confirmed', label: 'Confirmed' },
  { value: 'declined', label: 'Declined' },
  { value: 'all', label: 'All' },
];

function SlipLink({ path }: { path: string }): ReactNode {
  const { data, isError } = useSlipUrl(path);
  if (!data) return isError ? 'Did not load' : '…';
  return (
    <Anchor href={data} target="_blank" rel="noreferrer" inherit>
      See slip
    </Anchor>
  );
}

const COLUMNS: Column<PaymentNotice>[] = [
  { heading: 'Paid on', cell: ({ paid_on }) => formatDate(paid_on) },
  {
    heading: 'Customer',
    kind: 'title',
    cell: ({ customer_id, business_name }) => (
      <Anchor component={Link} to={paths.customer(customer_id)} inherit fw={600}>
        {business_name}
      </Anchor>
    ),
  },
  { heading: 'For', kind: 'text', cell: ({ invoices }) => invoices.join(', ') },
  { heading: 'Reference', kind: 'text', cell: ({ reference }) => reference ?? '-' },
  {
    heading: 'Slip',
    cell: ({ slip_path }) => (slip_path ? <SlipLink path={slip_path} /> : 'None'),
  },
  { heading: 'Amount', kind: 'figure', cell: ({ amount_sen }) => <Money sen={amount_sen} /> },
  {
    heading: 'Outcome',
    kind: 'text',
    cell: (notice) =>
      notice.status === 'waiting' ? (
        <NoticeActions notice={notice} />
      ) : (
        [inWords(notice.status), notice.reason ?? notice.receipt_number].filter(Boolean).join(': ')
      ),
  },
];

export function Notices(): ReactElement {
  const { params, page } = useUrlFilters();
  const show = params.get('show') ?? '';
  return (
    <Stack>
      <Group gap="sm">
        <SearchBox label="Search the reported payments" placeholder="Customer or reference" />
        <FilterSelect label="Show" name="show" options={SHOW} value={show} />
      </Group>
      <PagedTable
        query={useNotices(show || 'waiting', params.get('q') ?? '', page)}
        label="Reported payments"
        columns={COLUMNS}
        rowKey={({ id }) => id}
      >
        <Notice
          icon={IconReceipt}
          title="No reported payments"
          text="When a customer says “I have paid”, it waits here until you or a bank line confirm it."
        />
      </PagedTable>
    </Stack>
  );
}
