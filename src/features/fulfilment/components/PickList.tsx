import { Group, Stack, Text, Title } from '@mantine/core';
import type { ReactNode } from 'react';
import { DataTable, type Column } from '@/components/DataTable';
import { Loaded } from '@/components/Loaded';
import { byStorage, orderedAmountOf } from '@/features/packing';
import { formatDateTime, formatDay } from '@/lib/dates';
import { countOf } from '@/lib/words';
import { usePickList, type PickLine } from '../queries';
import { PrintButtons } from './PrintButtons';

function stillToPack(line: PickLine): string {
  if (line.to_pack === 0) return line.is_loose ? '0 kg' : `0 ${line.uom}`;
  return orderedAmountOf({ ...line, quantity: line.to_pack, grams: line.to_pack_grams });
}

// The widths line up the tables of each storage.
const COLUMNS: Column<PickLine>[] = [
  {
    heading: 'Item',
    kind: 'title',
    cell: (line) => (
      <>
        {line.description}
        {line.notes.map(({ note, ...amount }, index) => (
          <Text key={index} fz="0.875em" fw={400}>
            {orderedAmountOf({ ...line, ...amount })}: “{note}”
          </Text>
        ))}
      </>
    ),
  },
  { heading: 'Code', cell: (line) => line.code, width: '13%' },
  { heading: 'Orders', kind: 'figure', cell: (line) => line.order_count, width: '8%' },
  { heading: 'Total', kind: 'figure', cell: orderedAmountOf, width: '22%' },
  {
    heading: 'Still to pack',
    kind: 'figure',
    cell: (line) => <strong>{stillToPack(line)}</strong>,
    width: '22%',
  },
  { heading: 'Picked', kind: 'wide', cell: () => <span aria-hidden>☐</span>, width: '8%' },
];

/** Of a day, or of one of its runs. */
export function PickList({ day, runId }: { day: string; runId?: number }): ReactNode {
  const query = usePickList(day, runId);
  return (
    <Loaded query={query}>
      {({ orders, lines }) => (
        <>
          <Group justify="space-between">
            <Text>
              {countOf(orders.length, 'order')} {day && 'for '}
              <strong>{day ? formatDay(day) : 'to pack today'}</strong>, as at{' '}
              {formatDateTime(new Date(query.dataUpdatedAt))}
            </Text>
            {!runId && (
              <Group gap="xs" className="no-print">
                <PrintButtons orders={orders} invoices={(orders.length > 0 && day) || orders} />
              </Group>
            )}
          </Group>
          {byStorage(lines).map(({ heading, items }) => (
            <Stack key={heading ?? ''} gap="xs">
              {heading && <Title order={2}>{heading}</Title>}
              <DataTable
                label={heading ? `Pick list: ${heading}` : 'Pick list'}
                columns={COLUMNS}
                rows={items}
                rowKey={({ code, uom, is_loose, description }) =>
                  `${code} ${uom} ${is_loose} ${description}`
                }
              />
            </Stack>
          ))}
        </>
      )}
    </Loaded>
  );
}
