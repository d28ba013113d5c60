import { Button, Group, Text, Title } from '@mantine/core';
import type { ReactElement, ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { DataTable, type Column } from '@/components/DataTable';
import { Loaded } from '@/components/Loaded';
import { PrintSheet } from '@/components/PrintSheet';
import { formatDate, formatDateTime, formatDay } from '@/lib/dates';
import { paths } from '@/lib/paths';
import { countOf } from '@/lib/words';
import { DaySelect, useDay } from '../components/DaySelect';
import { usePickList, type PickLine } from '../queries';

const COLUMNS: Column<PickLine>[] = [
  { heading: 'Item', kind: 'title', cell: (line) => line.description },
  { heading: 'Code', cell: (line) => line.code },
  { heading: 'Orders', kind: 'figure', cell: (line) => line.order_count },
  { heading: 'Total', kind: 'figure', cell: (line) => `${line.quantity} ${line.uom}` },
  {
    heading: 'Still to pack',
    kind: 'figure',
    cell: (line) => <strong>{`${line.to_pack} ${line.uom}`}</strong>,
  },
  { heading: 'Picked', kind: 'wide', cell: () => <span aria-hidden>☐</span> },
];

function PickList({ day }: { day: string }): ReactNode {
  const query = usePickList(day);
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
            {orders.length > 0 && (
              <Button
                component={Link}
                to={paths.deliveryNotes(orders)}
                variant="default"
                className="no-print"
              >
                Delivery notes
              </Button>
            )}
          </Group>
          {lines.length > 0 && (
            <DataTable
              label="Pick list"
              columns={COLUMNS}
              rows={lines}
              rowKey={({ code, uom }) => `${code} ${uom}`}
            />
          )}
        </>
      )}
    </Loaded>
  );
}

export default function PickListPage(): ReactElement {
  const day = useDay();
  return (
    <PrintSheet title={`Pick list ${day && formatDate(day)}`} backTo={paths.manageOrders}>
      <Group justify="space-between">
        <Title c="pandan.8">Pick List</Title>
        <div className="no-print">
          <DaySelect placeholder="To pack today" />
        </div>
      </Group>
      <PickList day={day} />
    </PrintSheet>
  );
}
