import { IconCash } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import type { Column } from '@/components/DataTable';
import { FilterSelect } from '@/components/FilterSelect';
import { Notice } from '@/components/Notice';
import { Page } from '@/components/Page';
import { PagedTable } from '@/components/PagedTable';
import { LinkTo } from '@/features/auth';
import { formatDate } from '@/lib/dates';
import { formatMoney } from '@/lib/money';
import { paths } from '@/lib/paths';
import { useUrlFilters } from '@/lib/use-url-filters';
import { KINDS, useAllTakings, type RunTakings } from './queries';
import { Difference, Standing, STATUSES } from './Standing';

const recordedSen = (run: RunTakings): number => KINDS.reduce((sum, { key }) => sum + run[key], 0);
const countedSen = (run: RunTakings): number =>
  KINDS.reduce((sum, { key }) => sum + (run[`counted_${key}`] ?? 0), 0);

const COLUMNS: Column<RunTakings>[] = [
  {
    heading: 'Run',
    kind: 'title',
    cell: (run) => (
      <LinkTo to={paths.runTakings(run.run_id)}>
        {run.run_name}, {formatDate(run.run_day)}
      </LinkTo>
    ),
  },
  { heading: 'Driver', kind: 'text', cell: (run) => run.driver_name ?? '-' },
  { heading: 'Status', cell: ({ status }) => <Standing status={status} /> },
  { heading: 'Note', kind: 'prose', cell: (run) => run.note },
  { heading: 'Recorded', kind: 'figure', cell: (run) => formatMoney(recordedSen(run)) },
  {
    heading: 'Difference',
    kind: 'figure',
    cell: (run) =>
      run.status === 'to-count' ? '-' : <Difference sen={countedSen(run) - recordedSen(run)} />,
  },
];

export default function AllTakingsPage(): ReactElement {
  const { params, page } = useUrlFilters();
  const status = STATUSES.find(({ value }) => value === params.get('status'))?.value ?? '';
  const query = useAllTakings(status, page);
  const options = [
    { value: '', label: 'All runs' },
    ...STATUSES.map(({ value, label }) => ({ value, label })),
  ];
  return (
    <Page
      title="All takings"
      intro="The money that drivers recorded on each run, against what was counted in."
      actions={<FilterSelect label="Status" name="status" options={options} value={status} />}
    >
      <PagedTable query={query} label="Runs" columns={COLUMNS} rowKey={(run) => run.run_id}>
        <Notice
          icon={IconCash}
          title="No takings here"
          text="A run is listed once its driver records a payment."
        />
      </PagedTable>
    </Page>
  );
}
