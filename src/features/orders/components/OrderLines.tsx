import type { ReactElement } from 'react';
import { DataTable, type Column } from '@/components/DataTable';
import { Figures } from '@/components/Facts';
import { Money } from '@/components/Money';
import type { Order, OrderLine } from '../order';

const COLUMNS: Column<OrderLine>[] = [
  { heading: 'Item', kind: 'title', cell: (line) => line.description },
  { heading: 'Code', cell: (line) => line.code ?? '-' },
  { heading: 'Quantity', kind: 'figure', cell: (line) => `${line.quantity} ${line.uom ?? ''}` },
  { heading: 'Unit price', kind: 'figure', cell: (line) => <Money sen={line.price_sen} /> },
  { heading: 'Amount', kind: 'figure', cell: (line) => <Money sen={line.line_total_sen} /> },
];

const INVOICE_COLUMNS: Column<OrderLine>[] = [
  { heading: 'No.', kind: 'wide', cell: (line) => line.line_number },
  ...COLUMNS.toSpliced(2, 0, {
    heading: 'Classification',
    cell: (line) => line.irbm_classification,
  }),
];

export function OrderLines({
  lines,
  forInvoice,
}: {
  lines: OrderLine[];
  forInvoice?: boolean;
}): ReactElement {
  const columns = forInvoice ? INVOICE_COLUMNS : COLUMNS;
  return (
    <DataTable
      label="Order lines"
      columns={columns}
      rows={lines}
      rowKey={(line) => line.line_number}
    />
  );
}

type Totals = Pick<Order, 'subtotal_sen' | 'delivery_fee_sen' | 'total_sen'>;

export function OrderTotals({ order }: { order: Totals }): ReactElement {
  return (
    <Figures
      facts={[
        ['Subtotal', <Money sen={order.subtotal_sen} />],
        ['Shipping', order.delivery_fee_sen ? <Money sen={order.delivery_fee_sen} /> : 'Free'],
        ['Taxes', 'Free'],
        ['Total', <Money sen={order.total_sen} />],
      ]}
    />
  );
}
