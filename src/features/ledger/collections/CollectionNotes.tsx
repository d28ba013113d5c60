import { Button, Stack, Text } from '@mantine/core';
import { useState, type ReactElement } from 'react';
import { DataTable, type Column } from '@/components/DataTable';
import { Loaded } from '@/components/Loaded';
import { Money } from '@/components/Money';
import { Pager } from '@/components/Pager';
import { Panel } from '@/components/Panel';
import { formatDate, formatDateTime } from '@/lib/dates';
import { formatMoney } from '@/lib/money';
import { useUrlFilters } from '@/lib/use-url-filters';
import { NoteDialog } from './NoteDialog';
import {
  useCollectionNotes,
  useLatestReminders,
  type CollectionNote,
  type Reminder,
} from './queries';

const NOTE_COLUMNS: Column<CollectionNote>[] = [
  { heading: 'When', kind: 'title', cell: (row) => formatDateTime(row.created_at) },
  { heading: 'Note', kind: 'prose', cell: (row) => row.note },
  {
    heading: 'Promise',
    cell: ({ promised_on, promised_sen }) =>
      promised_on ? `${formatMoney(promised_sen)} by ${formatDate(promised_on)}` : '-',
  },
  { heading: 'By', kind: 'text', cell: (row) => row.author_email ?? '-' },
];

const REMINDER_COLUMNS: Column<Reminder>[] = [
  { heading: 'Day', kind: 'title', cell: (row) => formatDate(row.sent_on) },
  {
    heading: 'To',
    kind: 'text',
    cell: (row) => row.recipients.join(', ') || 'Not sent: no email address',
  },
  { heading: 'Invoices', kind: 'figure', cell: (row) => row.orders.length },
  { heading: 'Amount', kind: 'figure', cell: (row) => <Money sen={row.amount_sen} /> },
];

/** How one customer has been chased. */
export function CollectionNotes({ customerId }: { customerId: string }): ReactElement {
  const notes = useCollectionNotes(customerId, useUrlFilters().page);
  const reminders = useLatestReminders(customerId).data ?? [];
  const [isAdding, setIsAdding] = useState(false);
  return (
    <Stack>
      <Panel
        title="Notes and promises"
        action={<Button onClick={() => setIsAdding(true)}>Add a note</Button>}
      >
        <Loaded query={notes}>
          {({ rows, total }) =>
            rows.length ? (
              <>
                <DataTable
                  label="Notes"
                  columns={NOTE_COLUMNS}
                  rows={rows}
                  rowKey={({ id }) => id}
                />
                <Pager total={total} />
              </>
            ) : (
              <Text c="dimmed">No notes yet.</Text>
            )
          }
        </Loaded>
      </Panel>
      {reminders.length > 0 && (
        <Panel title="Latest reminders">
          <DataTable
            label="Reminders"
            columns={REMINDER_COLUMNS}
            rows={reminders}
            rowKey={({ sent_on }) => sent_on}
          />
        </Panel>
      )}
      <NoteDialog
        customerId={isAdding ? customerId : undefined}
        title="Add a note"
        onClose={() => setIsAdding(false)}
      />
    </Stack>
  );
}
