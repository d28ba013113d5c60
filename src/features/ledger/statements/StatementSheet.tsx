import { Anchor, Badge, Group, Text, Title } from '@mantine/core';
import { Fragment, type ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { DataTable, type Column } from '@/components/DataTable';
import { Figures, type Fact } from '@/components/Facts';
import { Money } from '@/components/Money';
import { PartyBlock, SheetRow } from '@/components/PrintSheet';
import { useOrderPath } from '@/features/orders';
import { useShopSettings } from '@/features/settings';
import { formatDate, formatMonth } from '@/lib/dates';
import { Balance } from '../Balance';
import type { AddressedStatement } from './queries';
import { ageingOf, typeOf, type Entry, type InvoiceLink } from './statement';

function InvoiceAnchor({ number, invoice_number }: InvoiceLink): ReactElement {
  return (
    <Anchor
      component={Link}
      to={useOrderPath()(number)}
      inherit
      textWrap="nowrap"
      display="inline-block"
      py={1}
    >
      #{invoice_number}
    </Anchor>
  );
}

const date: Column<Entry> = { heading: 'Date', cell: (entry) => formatDate(entry.entry_date) };
const reference: Column<Entry> = { heading: 'Reference', cell: (entry) => entry.reference ?? '-' };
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
        `${typeOf(entry)} ${entry.document_number}`
      ),
  },
  reference,
  { heading: 'Due', cell: (entry) => formatDate(entry.due_date) },
  {
    heading: 'Status',
    cell: ({ payment_status }) =>
      payment_status === 'pending-payment' ? 'unpaid' : (payment_status ?? '-'),
  },
  amount,
];

const RECEIVED_COLUMNS: Column<Entry>[] = [
  date,
  {
    heading: 'Payment',
    kind: 'title',
    cell: (entry) => (
      <>
        {typeOf(entry)}{' '}
        <Text span inherit textWrap="nowrap">
          {entry.document_number}
        </Text>
      </>
    ),
  },
  reference,
  {
    heading: 'For',
    cell: ({ applied_to }) =>
      applied_to.length
        ? applied_to.map((invoice) => (
            <Fragment key={invoice.number}>
              <InvoiceAnchor {...invoice} />{' '}
            </Fragment>
          ))
        : 'Your account',
  },
  amount,
];

function Entries({
  title,
  columns,
  entries,
}: {
  title: string;
  columns: Column<Entry>[];
  entries: Entry[];
}): ReactElement {
  return (
    <section>
      <Title order={2} size="h3" mb="xs">
        {title}
      </Title>
      {entries.length ? (
        <DataTable label={title} columns={columns} rows={entries} rowKey={({ id }) => id} />
      ) : (
        <Text c="dimmed">None this month.</Text>
      )}
    </section>
  );
}

export function StatementSheet({ statement }: { statement: AddressedStatement }): ReactElement {
  const { data: shop } = useShopSettings();
  const { entries, is_provisional } = statement;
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
      <Entries
        title="Payments due"
        columns={DUE_COLUMNS}
        entries={entries.filter(({ sum_sen }) => sum_sen > 0)}
      />
      <Entries
        title="Payments received"
        columns={RECEIVED_COLUMNS}
        entries={entries.filter(({ sum_sen }) => sum_sen < 0)}
      />
      <SheetRow>
        <PartyBlock heading="This month" party={{}}>
          <Figures
            facts={[
              ['Opening balance', <Balance sen={statement.opening_balance_sen} />],
              ['Plus total due', <Money sen={statement.total_due_sen} />],
              ['Less total received', <Money sen={statement.total_received_sen} />],
              ['Closing balance', <Balance sen={statement.closing_balance_sen} />],
            ]}
          />
        </PartyBlock>
        <PartyBlock heading={`Ageing as at ${formatDate(statement.as_at)}`} party={{}}>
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
