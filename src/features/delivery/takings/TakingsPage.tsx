import { Alert, Stack, Text } from '@mantine/core';
import { IconCashOff } from '@tabler/icons-react';
import type { ReactElement, ReactNode } from 'react';
import { useParams } from 'react-router-dom';
import { DataTable, type Column } from '@/components/DataTable';
import { Loaded } from '@/components/Loaded';
import { Notice } from '@/components/Notice';
import { Page } from '@/components/Page';
import { Panel } from '@/components/Panel';
import { LinkTo } from '@/features/auth';
import { formatDateTime, formatDay } from '@/lib/dates';
import { formatMoney } from '@/lib/money';
import { paths } from '@/lib/paths';
import { countOf, inWords } from '@/lib/words';
import { CountButton } from './CountButton';
import { KINDS, useTakings, type PayingStop, type Takings } from './queries';
import { Difference, Standing } from './Standing';

function receiptOf({
  is_in_conflict,
  receipt_number,
  is_reversed,
  payment_sen,
}: PayingStop): ReactNode {
  if (is_in_conflict) return <LinkTo to={paths.stopConflicts}>In conflict</LinkTo>;
  if (!receipt_number) return payment_sen ? 'Not posted' : '-';
  return is_reversed ? `${receipt_number}, reversed` : receipt_number;
}

const STOP_COLUMNS: Column<PayingStop>[] = [
  {
    heading: 'Order',
    kind: 'title',
    cell: (stop) => <LinkTo to={paths.manageOrder(stop.order_number)}>{stop.label}</LinkTo>,
  },
  { heading: 'Customer', kind: 'text', cell: (stop) => stop.business_name },
  {
    heading: 'Paid by',
    kind: 'text',
    cell: ({ payment_method, payment_reference }) =>
      payment_method ? `${inWords(payment_method)} ${payment_reference ?? ''}` : 'Not paid',
  },
  { heading: 'Receipt', cell: receiptOf },
  { heading: 'Taken', kind: 'figure', cell: (stop) => formatMoney(stop.payment_sen) },
  { heading: 'Rounding', kind: 'figure', cell: (stop) => formatMoney(stop.rounding_sen || null) },
  { heading: 'Still owed', kind: 'figure', cell: (stop) => formatMoney(stop.due_sen || null) },
];

const totalOf = (count: Takings['counts'][number]): number =>
  count.cash_sen + count.cheques_sen + count.transfers_sen;

const COUNT_COLUMNS: Column<Takings['counts'][number]>[] = [
  { heading: 'When', kind: 'title', cell: (count) => formatDateTime(count.counted_at) },
  { heading: 'By', kind: 'text', cell: (count) => count.counted_by_email },
  { heading: 'Note', kind: 'prose', cell: (count) => count.note },
  { heading: 'Counted', kind: 'figure', cell: (count) => formatMoney(totalOf(count)) },
  {
    heading: 'Difference then',
    kind: 'figure',
    cell: (count) => <Difference sen={totalOf(count) - count.recorded_sen} />,
  },
];

function RunTakings({ takings }: { takings: Takings }): ReactElement {
  const { recorded, open_stops, stops, counts, status } = takings;
  const [latest] = counts;
  const columns: Column<(typeof KINDS)[number]>[] = [
    { heading: 'Kind', kind: 'title', cell: ({ label }) => label },
    { heading: 'Recorded', kind: 'figure', cell: ({ key }) => formatMoney(recorded[key]) },
    { heading: 'Counted', kind: 'figure', cell: ({ key }) => formatMoney(latest?.[key]) },
    {
      heading: 'Difference',
      kind: 'figure',
      cell: ({ key }) => (latest ? <Difference sen={latest[key] - recorded[key]} /> : '-'),
    },
  ];
  return (
    <Stack>
      {open_stops > 0 && (
        <Alert color="turmeric" role="note">
          Nothing has been heard of {countOf(open_stops, 'order')} on this run. Check that the
          driver’s phone has sent every stop.
        </Alert>
      )}
      <Panel title="Totals" action={<Standing status={status} />}>
        <DataTable label="Totals" columns={columns} rows={[...KINDS]} rowKey={({ key }) => key} />
      </Panel>
      <Panel title="Stops">
        {stops.length > 0 ? (
          <DataTable label="Stops" columns={STOP_COLUMNS} rows={stops} rowKey={({ id }) => id} />
        ) : (
          <Text c="dimmed">The driver has recorded no money.</Text>
        )}
      </Panel>
      {latest && (
        <Panel title="Counts">
          <DataTable label="Counts" columns={COUNT_COLUMNS} rows={counts} rowKey={({ id }) => id} />
        </Panel>
      )}
    </Stack>
  );
}

export default function TakingsPage(): ReactElement {
  const runId = Number(/^\d{1,15}$/.exec(useParams().runId ?? ''));
  const query = useTakings(runId);
  const takings = query.data;
  return (
    <Page
      title="Takings"
      section={takings?.run_name}
      intro={
        takings &&
        [takings.run_name, formatDay(takings.run_day), takings.driver_name]
          .filter(Boolean)
          .join(' · ')
      }
      crumbs={[
        { label: 'All takings', to: paths.allTakings },
        { label: takings?.run_name ?? 'Run' },
      ]}
      actions={takings && <CountButton runId={runId} takings={takings} />}
    >
      <Loaded query={query}>
        {(loaded) =>
          loaded ? (
            <RunTakings takings={loaded} />
          ) : (
            <Notice icon={IconCashOff} title="Run not found" />
          )
        }
      </Loaded>
    </Page>
  );
}
