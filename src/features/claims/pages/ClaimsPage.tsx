import { Group, Stack, Text } from '@mantine/core';
import { IconReceiptRefund } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { useNavigate } from 'react-router-dom';
import type { Column } from '@/components/DataTable';
import { FilterSelect } from '@/components/FilterSelect';
import { Money } from '@/components/Money';
import { Notice } from '@/components/Notice';
import { Page } from '@/components/Page';
import { PagedTable } from '@/components/PagedTable';
import { SearchBox } from '@/components/SearchBox';
import { LinkTo } from '@/features/auth';
import { useShopSettings } from '@/features/settings';
import { formatDate } from '@/lib/dates';
import { paths } from '@/lib/paths';
import { useUrlFilters } from '@/lib/use-url-filters';
import { measure, ORIGINS, type Claim } from '../claim';
import { ClaimBadge } from '../components/ClaimBadge';
import { useClaims } from '../queries';

const SHOW = [
  { value: '', label: 'Waiting' },
  { value: 'goods', label: 'Goods coming back' },
  { value: 'approved', label: 'Approved' },
  { value: 'declined', label: 'Declined' },
  { value: 'all', label: 'All' },
];

const COLUMNS: Column<Claim>[] = [
  {
    heading: 'Claim',
    kind: 'title',
    cell: ({ id, claim_number }) => <LinkTo to={paths.claim(id)}>{claim_number}</LinkTo>,
  },
  { heading: 'Made', cell: ({ created_at }) => formatDate(created_at) },
  { heading: 'Customer', kind: 'text', cell: ({ business_name }) => business_name },
  { heading: 'Invoice', cell: ({ invoice_number }) => invoice_number },
  {
    heading: 'For',
    kind: 'prose',
    cell: ({ lines, origin }) => (
      <>
        <Text inherit lineClamp={2}>
          {lines.map((line) => `${measure(line, line.claimed)} ${line.description}`).join(', ')}
        </Text>
        <Text size="sm" c="dimmed" lineClamp={1}>
          {origin === 'door'
            ? ORIGINS.door
            : [...new Set(lines.map(({ reason }) => reason))].join(', ')}
        </Text>
      </>
    ),
  },
  { heading: 'Claimed', kind: 'figure', cell: ({ amount_sen }) => <Money sen={amount_sen} /> },
  { heading: 'Status', cell: (claim) => <ClaimBadge claim={claim} /> },
];

export default function ClaimsPage(): ReactElement {
  const navigate = useNavigate();
  const { params, page } = useUrlFilters();
  const [show, search] = [params.get('show') ?? '', params.get('q') ?? ''];
  const isOff = useShopSettings().data?.claim_days === 0;
  return (
    <Page
      title="Claims"
      intro="Goods that were missing, spoiled or refused. An invoice gets no reminders while its claim waits."
    >
      <Stack>
        <Group gap="sm">
          <SearchBox label="Search the claims" placeholder="Customer, invoice or claim" />
          <FilterSelect label="Show" name="show" options={SHOW} value={show} />
        </Group>
        <PagedTable
          query={useClaims(show || 'waiting', search, page)}
          label="Claims"
          columns={COLUMNS}
          rowKey={({ id }) => id}
          onRowClick={({ id }) => void navigate(paths.claim(id))}
        >
          <Notice
            icon={IconReceiptRefund}
            title={show || search ? 'Nothing matches' : 'Nothing is waiting'}
            text={
              isOff &&
              'Buyers cannot claim online. An owner can allow it in Settings, under Ordering.'
            }
          />
        </PagedTable>
      </Stack>
    </Page>
  );
}
