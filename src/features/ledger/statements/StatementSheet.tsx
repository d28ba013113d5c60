import { Anchor, Badge, Group, Text, Title } from '@mantine/core';
import { Fragment, type ReactElement, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { DataTable, type Column } from '@/components/DataTable';
import { Figures, type Fact } from '@/components/Facts';
import { Money } from '@/components/Money';
import { PartyBlock, SheetRow } from '@/components/PrintSheet';
import { useOrderPath } from '@/features/orders';
import { useShopSettings } from '@/features/settings';
import { formatDate, formatMonth } from '@/lib/dates';
import { formatMoney } from '@/lib/money';
import { Balance } from '../Balance';
import type { AddressedStatement } from './queries';
import {
  ageingOf,
  purposeOf,
  totalsOf,
  typeOf,
  type Entry,
  type InvoiceLink,
  type OpenInvoice,
} from './statement';

function InvoiceAnchor({ number, invoice_number }: InvoiceLink): ReactElement {
  return (
    <Anchor component={Link} to={useOrderPath()(number)} inherit display="inline-block" py={1}>
      #{invoice_number}
    </Anchor>
  );
}

const anchors = (invoices: InvoiceLink[]): ReactNode =>
  invoices.map((invoice) => (
    <Fragment key={invoice.number}>
      <InvoiceAnchor {...invoice} />{' '}
    </Fragment>
  ));

const named = (entry: Entry): ReactElement => (
  <>
    {typeOf(entry)}{' '}
    <Text span inherit display="inline-block">
      {entry.document_number}
    </Text>
  </>
);

function statusOf({ payment_status, open_sen, sum_sen, is_reversed }: Entry): string {
  if (payment_status !== 'pending-payment')
    return payment_status ?? (is_reversed ? 'reversed' : '-');
  return open_sen === sum_sen ? 'unpaid' : `${formatMoney(open_sen)} left`;
}

function purpose(entry: Entry): ReactNode {
  if (entry.is_reversed) return 'Reversed';
  const { invoices, usedFor } = purposeOf(entry);
  if (invoices.length === 0) return 'Your account';
  return (
    <>
      {anchors(invoices)}
      {usedFor.length > 0 && (
        <Text inherit c="dimmed">
          used for {anchors(usedFor)}
        </Text>
      )}
    </>
  );
}

const date: Column<Entry> = { heading: 'Date', cell: (entry) => formatDate(entry.entry_date) };
const reference: Column<Entry> = {
  heading: 'Reference',
  kind: 'text',
  cell: (entry) => entry.reference ?? '-',
};
const amount: Column<Entry> = {
  heading: 'Amount',
  kind: 'figure',
  cell: (entry) => <Money sen={Math.abs(entry.sum_sen)} />,
};

const DUE_COLUMNS: Column<Entry>[] = [
  date,
  {
    heading: 'Invoice',
    kind: 'title',
    cell: (entry) =>
      entry.number ? (
        <InvoiceAnchor number={entry.number} invoice_number={entry.document_number} />
      ) : (
        named(entry)
      ),
  },
  reference,
  { heading: 'Due', cell: (entry) => formatDate(entry.due_date) },
  { heading: 'Status', cell: statusOf },
  amount,
];

const RECEIVED_COLUMNS: Column<Entry>[] = [
  date,
  { heading: 'Payment or credit', kind: 'title', cell: named },
  reference,
  { heading: 'For', kind: 'text', cell: purpose },
  amount,
];

const openColumns = (asAt: string): Column<OpenInvoice>[] => [
  { heading: 'Date', cell: (invoice) => formatDate(invoice.invoice_date) },
  { heading: 'Invoice', kind: 'title', cell: (invoice) => <InvoiceAnchor {...invoice} /> },
  {
    heading: 'Due',
    cell: ({ due_date }) => `${formatDate(due_date)}${due_date < asAt ? ', past due' : ''}`,
  },
  { heading: 'Amount', kind: 'figure', cell: (invoice) => <Money sen={invoice.total_sen} /> },
  { heading: 'Left to pay', kind: 'figure', cell: (invoice) => <Money sen={invoice.open_sen} /> },
];

interface TableProps<Row> {
  title: string;
  columns: Column<Row>[];
  rows: Row[];
  rowKey: (row: Row) => number;
  /** Shown above the rows, or in their place. */
  note?: string;
}

function Table<Row>({ title, note, ...table }: TableProps<Row>): ReactElement {
  const text = note ?? (table.rows.length === 0 && 'None this month.');
  return (
    <section>
      <Title order={2} size="h3" mb="xs">
        {title}
      </Title>
      {text && (
        <Text inherit c="dimmed" mb="xs">
          {text}
        </Text>
      )}
      {table.rows.length > 0 && <DataTable label={title} {...table} />}
    </section>
  );
}

export function StatementSheet({ statement }: { statement: AddressedStatement }): ReactElement {
  const { data: shop } = useShopSettings();
  const { entries, open_invoices, as_at, is_provisional } = statement;
  const earlierSen = open_invoices
    .filter(({ is_from_earlier }) => is_from_earlier)
    .reduce((sum, { open_sen }) => sum + open_sen, 0);
  return (
    <>
      <div>
        <Group justify="space-between" align="baseline" gap="xs">
          <Title c="pandan.8">Statement of Accounts</Title>
          <Text fz="xl" fw={700}>
            {formatMonth(statement)}
          </Text>
        </Group>
        {is_provisional && (
          <Group gap="xs" mt="xs" c="dimmed">
            <Badge color="turmeric">Provisional</Badge> It becomes final seven days after the month
            ends.
          </Group>
        )}
      </div>
      <SheetRow>
        <PartyBlock heading="From" party={{ ...shop, name: shop?.company_name }} />
        <PartyBlock heading="To" party={statement.customer} />
      </SheetRow>
      <Table
        title="Payments due"
        columns={DUE_COLUMNS}
        rows={entries.filter(({ sum_sen }) => sum_sen > 0)}
        rowKey={({ id }) => id}
        note={
          earlierSen > 0
            ? `${formatMoney(earlierSen)} from earlier months is still to pay, and is listed under Open invoices.`
            : undefined
        }
      />
      <Table
        title="Payments received"
        columns={RECEIVED_COLUMNS}
        rows={entries.filter(({ sum_sen }) => sum_sen < 0)}
        rowKey={({ id }) => id}
      />
      {open_invoices.length > 0 && (
        <Table
          title={`Open invoices as at ${formatDate(as_at)}`}
          columns={openColumns(as_at)}
          rows={open_invoices}
          rowKey={({ number }) => number}
        />
      )}
      <SheetRow>
        <PartyBlock heading="This month" party={{}}>
          <Figures
            facts={[
              ['Opening balance', <Balance sen={statement.opening_balance_sen} />],
              ...totalsOf(statement).map(([label, sen]): Fact => [label, <Money sen={sen} />]),
              ['Closing balance', <Balance sen={statement.closing_balance_sen} />],
            ]}
          />
        </PartyBlock>
        <PartyBlock heading={`Ageing as at ${formatDate(as_at)}`} party={{}}>
          <Figures
            plain
            facts={ageingOf(statement).map(([label, sen]): Fact => [
              label,
              <Money sen={Math.abs(sen)} />,
            ])}
          />
        </PartyBlock>
      </SheetRow>
    </>
  );
}
