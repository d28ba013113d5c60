import { Anchor, Button, Group, Text } from '@mantine/core';
import { useState, type ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { DataTable, type Column } from '@/components/DataTable';
import { FormDialog } from '@/components/form/FormDialog';
import { Loaded } from '@/components/Loaded';
import { Money } from '@/components/Money';
import { Pager } from '@/components/Pager';
import { Panel } from '@/components/Panel';
import { useCan } from '@/features/auth';
import { BounceButton } from '@/features/bank';
import { formatDate } from '@/lib/dates';
import { entryName, isAdjustment } from '@/lib/entry-names';
import { formatMoney } from '@/lib/money';
import { paths } from '@/lib/paths';
import { toast } from '@/lib/toast';
import { useUrlFilters } from '@/lib/use-url-filters';
import { undoingOf, useLedger, useReverseEntry, type LedgerEntry } from './queries';

function documentOf({
  id,
  kind,
  order_number,
  document_number,
}: LedgerEntry): ReactElement | string {
  if (order_number === null) return document_number;
  return (
    <Anchor
      component={Link}
      to={kind === 'invoice' ? paths.manageOrder(order_number) : paths.creditNote(id)}
      inherit
    >
      {document_number}
    </Anchor>
  );
}

const verbFor = (entry?: LedgerEntry): string => (entry?.is_imported ? 'Withdraw' : 'Reverse');

function consequenceOf({ kind, amount_sen, is_imported }: LedgerEntry): string {
  const undone = `A new entry dated today undoes these ${formatMoney(Math.abs(amount_sen))}`;
  if (isAdjustment(kind)) return `${undone}, and the invoices that it cleared are owed again.`;
  const owed = kind === 'refund' ? '' : ', and the invoices that it paid are owed again';
  const rest = is_imported
    ? 'The accounting system is not told. It can then be imported again at the right amount.'
    : 'No money is sent.';
  return `${undone}${owed}. ${rest}`;
}

export function Ledger({ customerId }: { customerId: string }): ReactElement {
  const ledger = useLedger(customerId, useUrlFilters().page);
  const keepsBooks = useCan('books');
  const reverse = useReverseEntry();
  const [doomed, setDoomed] = useState<LedgerEntry>();
  const canReverse = (entry: LedgerEntry): boolean =>
    undoingOf(entry) !== undefined &&
    !ledger.data?.rows.some(({ reverses_entry_id }) => reverses_entry_id === entry.id);

  const columns: Column<LedgerEntry>[] = [
    { heading: 'Date', cell: (entry) => formatDate(entry.entry_date) },
    { heading: 'Number', kind: 'title', cell: documentOf },
    { heading: 'Type', cell: (entry) => entryName(entry, entry.amount_sen) },
    { heading: 'Reference', kind: 'text', cell: (entry) => entry.reference ?? '-' },
    { heading: 'Amount', kind: 'figure', cell: (entry) => <Money sen={entry.amount_sen} /> },
    {
      heading: 'Action',
      kind: 'figure',
      cell: (entry) =>
        canReverse(entry) ? (
          <Group gap={0} justify="flex-end" wrap="nowrap">
            {entry.kind === 'receipt' && entry.method === 'cheque' && (
              <BounceButton entryId={entry.id} receipt={entry.document_number} />
            )}
            <Button
              variant="subtle"
              color="red"
              size="compact-sm"
              aria-label={`${verbFor(entry)} ${entry.document_number}`}
              onClick={() => setDoomed(entry)}
            >
              {verbFor(entry)}
            </Button>
          </Group>
        ) : (
          '-'
        ),
    },
  ];

  return (
    <Panel title="Ledger">
      <Loaded query={ledger}>
        {({ rows, total }) => (
          <>
            {rows.length ? (
              <DataTable
                label="Ledger"
                columns={keepsBooks ? columns : columns.slice(0, -1)}
                rows={rows}
                rowKey={({ id }) => id}
              />
            ) : (
              <Text c="dimmed">No entries yet.</Text>
            )}
            <Pager total={total} />
          </>
        )}
      </Loaded>
      <FormDialog
        opened={doomed !== undefined}
        title={`${verbFor(doomed)} ${doomed?.document_number ?? ''}`}
        text={doomed ? consequenceOf(doomed) : ''}
        fields={[
          { name: 'reason', label: 'Reason, shown to the customer', maxLength: 300, wide: true },
        ]}
        submitLabel={verbFor(doomed)}
        onSubmit={async ({ reason }) => {
          if (doomed) await reverse.mutateAsync({ entry: doomed, reason: String(reason) });
          toast.success(`The entry has been ${doomed?.is_imported ? 'withdrawn' : 'reversed'}.`);
        }}
        onClose={() => setDoomed(undefined)}
      />
    </Panel>
  );
}
