import { Anchor, Group, Text } from '@mantine/core';
import { IconHistory } from '@tabler/icons-react';
import type { ReactElement, ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { Column } from '@/components/DataTable';
import { Notice } from '@/components/Notice';
import { PagedTable } from '@/components/PagedTable';
import { SearchBox } from '@/components/SearchBox';
import { paths } from '@/lib/paths';
import { useUrlFilters } from '@/lib/use-url-filters';
import { Details } from './Details';
import { useAuditTrail, type AuditEntry } from './queries';

function customerOf({ customer_id, business_name, shown_customer }: AuditEntry): ReactNode {
  if (!customer_id) return '-';
  if (!business_name) return shown_customer;
  return (
    <Anchor component={Link} to={paths.customer(customer_id)} inherit>
      {shown_customer}
    </Anchor>
  );
}

// The database words every cell, and searches those same words.
const COLUMNS: Column<AuditEntry>[] = [
  {
    heading: 'When',
    cell: ({ shown_time }) => (
      <Text span inherit textWrap="nowrap">
        {shown_time}
      </Text>
    ),
  },
  { heading: 'Who', cell: ({ shown_actor }) => shown_actor },
  {
    heading: 'What',
    kind: 'title',
    cell: ({ shown_action }) => (
      <Text span inherit fw={600}>
        {shown_action}
      </Text>
    ),
  },
  { heading: 'Customer', cell: customerOf },
  { heading: 'Before and after', kind: 'prose', cell: ({ lines }) => <Details lines={lines} /> },
];

/** The whole trail, or one customer's part of it. */
export function AuditEntries({ customerId }: { customerId?: string }): ReactElement {
  const { params, page } = useUrlFilters();
  const trail = useAuditTrail(params.get('q') ?? '', page, customerId);
  const columns = COLUMNS.filter(({ cell }) => !customerId || cell !== customerOf);

  return (
    <>
      <Group mb="md">
        <SearchBox label="Search the audit trail" placeholder="Person, action, customer or date" />
      </Group>
      <PagedTable query={trail} label="Audit entries" columns={columns} rowKey={({ id }) => id}>
        <Notice
          icon={IconHistory}
          title="No entries found"
          text={params.get('q') && 'Try fewer or other words.'}
        />
      </PagedTable>
    </>
  );
}
