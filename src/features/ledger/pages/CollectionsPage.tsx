import { Anchor, Button, Group, Stack, Text } from '@mantine/core';
import { IconCircleCheck } from '@tabler/icons-react';
import { useState, type ReactElement } from 'react';
import { Link } from 'react-router-dom';
import type { Column } from '@/components/DataTable';
import { FilterSelect } from '@/components/FilterSelect';
import { Money } from '@/components/Money';
import { Notice } from '@/components/Notice';
import { Page } from '@/components/Page';
import { PagedTable } from '@/components/PagedTable';
import { SearchBox } from '@/components/SearchBox';
import { paths } from '@/lib/paths';
import { formatPhone } from '@/lib/phones';
import { useUrlFilters } from '@/lib/use-url-filters';
import { countOf } from '@/lib/words';
import { AgentFilter } from '../AgentFilter';
import { NoteDialog } from '../collections/NoteDialog';
import { useDebtors, type Debtor } from '../collections/queries';
import { Standing } from '../collections/Standing';
import { ReceivablesNav } from '../ReceivablesNav';

const SHOW = [
  { value: '', label: 'All who are overdue' },
  { value: 'to-call', label: 'To call' },
  { value: 'waiting', label: 'Promised' },
  { value: 'broken', label: 'Promise missed' },
];

const COLUMNS: Column<Debtor>[] = [
  {
    heading: 'Customer',
    kind: 'title',
    width: '27%',
    cell: ({ customer_id, business_name, person_in_charge, phone_number }) => (
      <>
        <Anchor component={Link} to={paths.customer(customer_id, 'collection')} inherit fw={600}>
          {business_name ?? 'Not provided'}
        </Anchor>
        <Text size="sm" c="dimmed" fw={400}>
          {person_in_charge}{' '}
          {phone_number && (
            <Anchor href={`tel:${phone_number}`} inherit display="inline-block" py={2}>
              {formatPhone(phone_number)}
            </Anchor>
          )}
        </Text>
      </>
    ),
  },
  { heading: 'Latest', kind: 'prose', cell: (row) => <Standing debtor={row} /> },
  {
    heading: 'Overdue',
    kind: 'figure',
    cell: (row) => (
      <strong>
        <Money sen={row.past_due_sen} />
      </strong>
    ),
  },
  { heading: 'Oldest', kind: 'figure', cell: (row) => countOf(row.days_overdue, 'day') },
  { heading: 'Balance', kind: 'figure', cell: (row) => <Money sen={row.balance_sen} /> },
];

export default function CollectionsPage(): ReactElement {
  const { params, page } = useUrlFilters();
  const [search = '', show = '', agent = ''] = ['q', 'show', 'agent'].map(
    (name) => params.get(name) ?? '',
  );
  const list = useDebtors({ search, show, agent, page });
  const [noted, setNoted] = useState<Debtor>();
  const action: Column<Debtor> = {
    heading: 'Action',
    kind: 'figure',
    cell: (row) => (
      <Button
        variant="light"
        size="compact-sm"
        aria-label={`Add a note on ${row.business_name}`}
        onClick={() => setNoted(row)}
      >
        Add a note
      </Button>
    ),
  };
  return (
    <Page title="Collections">
      <ReceivablesNav />
      <Stack>
        <Group gap="sm">
          <SearchBox label="Search by name or code" placeholder="Name or accounting code" />
          <FilterSelect label="Show" name="show" options={SHOW} value={show} />
          <AgentFilter />
        </Group>
        <PagedTable
          query={list}
          label="Collections"
          columns={[...COLUMNS, action]}
          rowKey={(row) => row.customer_id}
        >
          <Notice
            icon={IconCircleCheck}
            color="pandan"
            title={search || show || agent ? 'No customers found' : 'Nobody is overdue'}
          />
        </PagedTable>
      </Stack>
      <NoteDialog
        customerId={noted?.customer_id}
        title={`Note on ${noted?.business_name ?? 'a customer'}`}
        onClose={() => setNoted(undefined)}
      />
    </Page>
  );
}
