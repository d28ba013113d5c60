import { Anchor, Group, Text } from '@mantine/core';
import { IconHistory } from '@tabler/icons-react';
import type { ReactElement, ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { DataTable, type Column } from '@/components/DataTable';
import { Loaded } from '@/components/Loaded';
import { Notice } from '@/components/Notice';
import { Pager } from '@/components/Pager';
import { Panel } from '@/components/Panel';
import { SearchBox } from '@/components/SearchBox';
import { formatDateTime } from '@/lib/dates';
import { paths } from '@/lib/paths';
import { useUrlFilters } from '@/lib/use-url-filters';
import { inWords } from '@/lib/words';
import { Details } from './Details';
import { useAuditTrail, type AuditEntry } from './queries';

function customerOf({ customer_id, business_name }: AuditEntry): ReactNode {
  if (!customer_id) return '-';
  if (!business_name) return 'Unnamed or deleted';
  return (
    <Anchor component={Link} to={paths.customer(customer_id)} inherit>
      {business_name}
    </Anchor>
  );
}

const COLUMNS: Column<AuditEntry>[] = [
  {
    heading: 'When',
    cell: ({ happened_at }) => (
      <Text span inherit textWrap="nowrap">
        {formatDateTime(happened_at)}
      </Text>
    ),
  },
  { heading: 'Who', cell: ({ actor_email }) => actor_email ?? 'The system' },
  {
    heading: 'What',
    kind: 'title',
    cell: ({ action }) => (
      <Text span inherit fw={600}>
        {inWords(action)}
      </Text>
    ),
  },
  { heading: 'Customer', cell: customerOf },
  { heading: 'Before and after', kind: 'prose', cell: (entry) => <Details entry={entry} /> },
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
      <Loaded query={trail}>
        {({ rows, total }) =>
          rows.length ? (
            <Panel>
              <DataTable
                label="Audit entries"
                columns={columns}
                rows={rows}
                rowKey={({ id }) => id}
              />
              <Pager total={total} />
            </Panel>
          ) : (
            <Notice
              icon={IconHistory}
              title="No entries found"
              text={params.get('q') && 'Try fewer or other words.'}
            />
          )
        }
      </Loaded>
    </>
  );
}
