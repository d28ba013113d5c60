import { Group, Text } from '@mantine/core';
import type { ReactElement } from 'react';
import { Loaded, SkeletonRows } from '@/components/Loaded';
import { deliveryRows, NOT_WEIGHED } from '@/features/fulfilment';
import { useOrder } from '@/features/orders';
import { placeOf, type BoardOrder, type Stop } from './board';
import { StopNotes } from './StopNotes';
import classes from './Stops.module.css';

/** As its delivery note has them. */
function Goods({
  order: { order_number, label, status, note },
}: {
  order: BoardOrder;
}): ReactElement {
  return (
    <>
      <Text inherit fw={600} mt={6}>
        {label}
        {status === 'received' && ' (not packed yet)'}
        {note && (
          <Text span inherit fw={400}>
            {' '}
            “{note}”
          </Text>
        )}
      </Text>
      <Loaded query={useOrder(String(order_number))} skeleton={<SkeletonRows count={1} />}>
        {(order) =>
          order &&
          deliveryRows(order).map(({ number, description, ordered, going }) => (
            <Group key={number} gap="xs" wrap="nowrap" align="baseline">
              <span aria-hidden>☐</span>
              <span style={{ flex: 1 }}>{description}</span>
              <Text span inherit fw={600} ta="right">
                {going === NOT_WEIGHED ? ordered : going}
              </Text>
            </Group>
          ))
        }
      </Loaded>
    </>
  );
}

export function LoadingSheet({ stops }: { stops: Stop[] }): ReactElement {
  return (
    <div>
      <Text mb="xs">Load from the top. The last stop goes in first.</Text>
      <ol className={classes.list} aria-label="Stops, last first" reversed>
        {stops.toReversed().map((stop) => (
          <li key={stop.address_id} className={classes.stop} style={{ fontSize: 'inherit' }}>
            <span className={classes.number}>{stop.stop_number}</span>
            <div>
              <strong>{placeOf(stop)}</strong>
              <StopNotes stop={stop} />
              {stop.orders.map((order) => (
                <Goods key={order.order_number} order={order} />
              ))}
            </div>
          </li>
        ))}
      </ol>
    </div>
  );
}
