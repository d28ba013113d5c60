import { Text } from '@mantine/core';
import type { ReactElement } from 'react';
import { DeliveryDetails } from '@/features/addresses';
import type { Stop } from './board';

/** Where a stop is, and what the driver must know or bring back. */
export function StopNotes({ stop }: { stop: Stop }): ReactElement {
  return (
    <>
      <Text fz="0.9em" c="dimmed">
        {stop.address}
      </Text>
      <DeliveryDetails of={stop} />
      {stop.toCollect.length > 0 && (
        <Text fz="0.9em" fw={600}>
          Collect: {stop.toCollect.join('; ')}
        </Text>
      )}
    </>
  );
}
