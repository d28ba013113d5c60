import { Text, Title } from '@mantine/core';
import type { ReactElement } from 'react';
import { Loaded } from '@/components/Loaded';
import { PrintSheet } from '@/components/PrintSheet';
import { formatDate, formatDateTime, formatDay } from '@/lib/dates';
import { paths } from '@/lib/paths';
import { useDay } from '@/lib/use-day';
import { formatWeight } from '@/lib/weights';
import { countOf } from '@/lib/words';
import { orderedAmountOf } from '../amounts';
import classes from '../components/Packing.module.css';
import { StorageSections } from '../components/StorageSections';
import { useWorksheet } from '../use-worksheet';
import {
  destinationOf,
  isShort,
  productKey,
  productsOf,
  quantityGoing,
  type WorkLine,
  type WorkProduct,
} from '../worksheet';

/** A shortage that was shared out before printing. */
function shareOf(line: WorkLine): string | undefined {
  if (isShort(line)) return `Send ${quantityGoing(line) || 'none'}`;
  return line.entry?.share_grams ? `Send ${formatWeight(line.entry.share_grams)}` : undefined;
}

function ProductTable({ description, code, total, rows }: WorkProduct): ReactElement {
  return (
    <table className={classes.sheet} style={{ breakInside: rows.length < 10 ? 'avoid' : 'auto' }}>
      <caption>
        <strong>{description}</strong> · {code} · {orderedAmountOf(total)}
      </caption>
      <thead>
        <tr>
          <th style={{ width: '32%' }}>Order</th>
          <th style={{ width: '21%' }}>Ordered</th>
          <th style={{ width: '27%' }}>
            {total.grams ? 'Weights (kg)' : 'Tick, or how many went'}
          </th>
          <th>Batch, expiry</th>
        </tr>
      </thead>
      <tbody>
        {rows.map(({ order, line }) => (
          <tr key={`${order.order_number} ${line.line_number}`}>
            <td>
              <strong>{order.customer_name}</strong>
              <div>
                {[
                  order.label,
                  destinationOf(order),
                  order.allows_substitutes === false && 'No substitutes',
                ]
                  .filter(Boolean)
                  .join(' · ')}
              </div>
            </td>
            <td>
              <div>{orderedAmountOf(line)}</div>
              {line.note && (
                <div>
                  <strong>“{line.note}”</strong>
                </div>
              )}
              <strong>{shareOf(line)}</strong>
            </td>
            <td />
            <td />
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export default function WeighingSheetPage(): ReactElement {
  const day = useDay();
  const query = useWorksheet({ day });
  return (
    <PrintSheet
      title={`Weighing sheet ${day && formatDate(day)}`}
      backTo={paths.packByProduct(day)}
    >
      <Title c="brand.8">Weighing Sheet</Title>
      <Loaded query={query}>
        {({ orders, order_count }) => (
          <>
            <Text>
              {order_count > orders.length && `The first ${orders.length} of `}
              {countOf(order_count, 'order')} {day && 'for '}
              <strong>{day ? formatDay(day) : 'to pack today'}</strong>, as at{' '}
              {formatDateTime(new Date(query.dataUpdatedAt))}
            </Text>
            {orders.map(
              ({ order_number, customer_name, label, note }) =>
                note && (
                  <div key={order_number} style={{ overflowWrap: 'anywhere' }}>
                    <strong>
                      Note from {customer_name}, {label}:
                    </strong>{' '}
                    {note}
                  </div>
                ),
            )}
            <StorageSections items={productsOf(orders)}>
              {(product) => <ProductTable key={productKey(product)} {...product} />}
            </StorageSections>
          </>
        )}
      </Loaded>
    </PrintSheet>
  );
}
