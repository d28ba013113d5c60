import { Anchor, Button, Text } from '@mantine/core';
import { useState, type ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { DataTable, type Column } from '@/components/DataTable';
import { FormDialog } from '@/components/form/FormDialog';
import { Loaded } from '@/components/Loaded';
import { Money } from '@/components/Money';
import { Pager } from '@/components/Pager';
import { Panel } from '@/components/Panel';
import { formatDate } from '@/lib/dates';
import { formatMoney } from '@/lib/money';
import { paths } from '@/lib/paths';
import { toast } from '@/lib/toast';
import { useUrlFilters } from '@/lib/use-url-filters';
import { typeOf } from '../statements/statement';
import { useLedger, useReverseEntry, type LedgerEntry } from './queries';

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

export function Ledger({ customerId }: { customerId: string }): ReactElement {
  const ledger = useLedger(customerId, useUrlFilters().page);
  const reverse = useReverseEntry();
  const [doomed, setDoomed] = useState<LedgerEntry>();
  const canReverse = ({ id, kind }: LedgerEntry): boolean =>
    ['receipt', 'refund'].includes(kind) &&
    !ledger.data?.rows.some((entry) => entry.reverses_entry_id === id);

  const columns: Column<LedgerEntry>[] = [
    { heading: 'Date', cell: (entry) => formatDate(entry.entry_date) },
    { heading: 'Number', kind: 'title', cell: documentOf },
    { heading: 'Type', cell: typeOf },
    { heading: 'Reference', cell: (entry) => entry.reference ?? '-' },
    { heading: 'Amount', kind: 'figure', cell: (entry) => <Money sen={entry.amount_sen} /> },
    {
      heading: 'Action',
      kind: 'figure',
      cell: (entry) =>
        canReverse(entry) ? (
          <Button
            variant="subtle"
            color="red"
            size="compact-sm"
            aria-label={`Reverse ${entry.document_number}`}
            onClick={() => setDoomed(entry)}
          >
            Reverse
          </Button>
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
              <DataTable label="Ledger" columns={columns} rows={rows} rowKey={({ id }) => id} />
            ) : (
              <Text c="dimmed">No entries yet.</Text>
            )}
            <Pager total={total} />
          </>
        )}
      </Loaded>
      <FormDialog
        opened={doomed !== undefined}
        title={`Reverse ${doomed?.document_number ?? ''}`}
        text={`A new entry dated today undoes these ${formatMoney(Math.abs(doomed?.amount_sen ?? 0))}${doomed?.kind === 'receipt' ? ', and the invoices that it paid are owed again' : ''}. No money is sent.`}
        fields={[
          { name: 'reason', label: 'Reason, shown to the customer', maxLength: 300, wide: true },
        ]}
        submitLabel="Reverse"
        onSubmit={async ({ reason }) => {
          if (doomed) await reverse.mutateAsync({ entry: doomed, reason: String(reason) });
          toast.success('The entry has been reversed.');
        }}
        onClose={() => setDoomed(undefined)}
      />
    </Panel>
  );
}
