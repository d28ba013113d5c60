import { Anchor, Button, Group, Stack } from '@mantine/core';
import { IconCashOff, IconDownload } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { DataTable, type Column } from '@/components/DataTable';
import { Facts, type Fact } from '@/components/Facts';
import { Loaded } from '@/components/Loaded';
import { Money } from '@/components/Money';
import { Notice } from '@/components/Notice';
import { Page } from '@/components/Page';
import { Pager } from '@/components/Pager';
import { Panel } from '@/components/Panel';
import { downloadCsv } from '@/lib/csv';
import { formatDate } from '@/lib/dates';
import { rowsOnPage } from '@/lib/paging';
import { paths } from '@/lib/paths';
import { useDay } from '@/lib/use-day';
import { useUrlFilters } from '@/lib/use-url-filters';
import { DayField } from '../ageing/DayField';
import {
  BANDS,
  reportRows,
  useAgeingReport,
  type Aged,
  type AgedAgent,
  type AgedCustomer,
  type AgeingReport,
} from '../ageing/report';
import { AgentFilter } from '../AgentFilter';
import { useAgentName } from '../agents';
import { Balance } from '../Balance';
import { ReceivablesNav } from '../ReceivablesNav';

const FIGURES: Column<Aged>[] = [
  ...BANDS.map(([band, heading]): Column<Aged> => ({
    heading,
    kind: 'figure',
    cell: (row) => <Money sen={row[band] || null} />,
  })),
  {
    heading: 'Balance',
    kind: 'figure',
    cell: (row) => (
      <strong>
        <Balance sen={row.balance_sen} />
      </strong>
    ),
  },
];

const CUSTOMER: Column<AgedCustomer> = {
  heading: 'Customer',
  kind: 'title',
  width: '25%',
  cell: ({ customer_id, business_name }) => (
    <Anchor component={Link} to={paths.customer(customer_id)} inherit fw={600}>
      {business_name ?? 'Not provided'}
    </Anchor>
  ),
};

function Report({ report }: { report: AgeingReport }): ReactElement {
  const { as_at, total, agents, customers } = report;
  const { page } = useUrlFilters();
  const nameOf = useAgentName();
  const agent: Column<AgedAgent> = {
    heading: 'Agent',
    kind: 'title',
    width: '25%',
    cell: (row) => nameOf(row.agent),
  };
  if (customers.length === 0) {
    return <Notice icon={IconCashOff} title={`Nothing was owed on ${formatDate(as_at)}`} />;
  }
  return (
    <Stack>
      <Panel title={`As at ${formatDate(as_at)}`}>
        <Facts
          tight
          facts={[
            ['Total balance', <Balance sen={total.balance_sen} />],
            ...BANDS.map(([band, label]): Fact => [label, <Money sen={total[band]} />]),
            total.unapplied_credit_sen > 0 && [
              'Less in credit',
              <Money sen={total.unapplied_credit_sen} />,
            ],
          ]}
        />
      </Panel>
      {agents.length > 1 && (
        <Panel title="By agent">
          <DataTable
            label="By agent"
            even
            columns={[agent, ...FIGURES]}
            rows={agents}
            rowKey={(row) => row.agent ?? ''}
          />
        </Panel>
      )}
      <Panel title="By customer">
        <DataTable
          label="By customer"
          even
          columns={[CUSTOMER, ...FIGURES]}
          rows={rowsOnPage(customers, page)}
          rowKey={(row) => row.customer_id}
        />
        <Pager total={customers.length} />
      </Panel>
    </Stack>
  );
}

export default function AgeingPage(): ReactElement {
  const agent = useUrlFilters().params.get('agent') ?? '';
  const query = useAgeingReport(useDay(), agent);
  const report = query.data;
  return (
    <Page title="Ageing report">
      <ReceivablesNav />
      <Group gap="sm" mb="md" align="flex-start">
        <DayField />
        <AgentFilter />
        <Button
          variant="default"
          size="md"
          leftSection={<IconDownload size={18} />}
          disabled={!report?.customers.length}
          onClick={() =>
            report &&
            downloadCsv(
              `${['Receivables', report.as_at, agent].join(' ').trim()}.csv`,
              reportRows(report),
            )
          }
        >
          Download CSV
        </Button>
      </Group>
      <Loaded query={query}>{(loaded) => <Report report={loaded} />}</Loaded>
    </Page>
  );
}
