import { Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { formatDay } from '@/lib/dates';
import { countOf } from '@/lib/words';
import type { Order } from '../order';
import { useDeliveryStanding } from './queries';

/** Where an order is on its run. */
export function OnTheRoad({ order }: { order: Order }): ReactNode {
  const standing = useDeliveryStanding(order).data;
  if (!standing) return null;
  const { day, stops_before } = standing;
  const place = stops_before
    ? `, with ${countOf(stops_before, 'stop')} before it`
    : ', and is the next stop';
  return (
    <Text mt="md" fw={600}>
      {order.fulfilment_status === 'out-for-delivery'
        ? `It is on the lorry${place}.`
        : `It goes on the run of ${formatDay(day)}.`}
    </Text>
  );
}
