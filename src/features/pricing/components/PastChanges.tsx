import { Badge, Group } from '@mantine/core';
import type { ReactElement } from 'react';
import { confirm } from '@/components/confirm';
import type { Column } from '@/components/DataTable';
import { PagedTable } from '@/components/PagedTable';
import { RowButton } from '@/components/RowButton';
import { formatDate } from '@/lib/dates';
import { useUrlFilters } from '@/lib/use-url-filters';
import { inWords } from '@/lib/words';
import { useCancelChange, usePastChanges, type PastChange } from '../bulk-changes';

const COLOURS: Record<string, string> = {
  waiting: 'turmeric',
  applied: 'pandan',
  cancelled: 'gray',
};

export function PastChanges(): ReactElement {
  const query = usePastChanges(useUrlFilters().page);
  const cancel = useCancelChange();

  async function askToCancel({ id, summary }: PastChange): Promise<void> {
    const text = `${summary}. Orders already placed at the new prices keep them.`;
    if (
      await confirm({
        title: 'Withdraw this change?',
        text,
        confirmLabel: 'Withdraw',
        isDestructive: true,
      })
    )
      cancel.mutate(id);
  }

  const columns: Column<PastChange>[] = [
    { heading: 'Change', kind: 'title', cell: ({ summary }) => summary },
    { heading: 'From', cell: ({ takes_effect_on }) => formatDate(takes_effect_on) },
    {
      heading: 'Prices',
      kind: 'figure',
      cell: ({ price_count }) => price_count.toLocaleString('en'),
    },
    { heading: 'By', kind: 'wide', cell: ({ created_by_email }) => created_by_email },
    {
      heading: 'Status',
      cell: (change) => (
        <Group gap={4}>
          <Badge color={COLOURS[change.status]}>{inWords(change.status)}</Badge>
          {change.status === 'waiting' && (
            <RowButton
              verb="Withdraw"
              subject={change.summary}
              onClick={() => void askToCancel(change)}
            />
          )}
        </Group>
      ),
    },
  ];
  return (
    <PagedTable label="Changes made" query={query} columns={columns} rowKey={({ id }) => id}>
      {null}
    </PagedTable>
  );
}
