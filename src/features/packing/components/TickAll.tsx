import { Button } from '@mantine/core';
import type { ReactNode } from 'react';
import { useSaving } from '../saving';
import type { Entry, WorkLine } from '../worksheet';

export function TickAll({ lines }: { lines: WorkLine[] }): ReactNode {
  const { note } = useSaving();
  const ticks = lines
    .filter(({ grams, entry }) => grams === null && !entry?.is_done)
    .map((line): [WorkLine, Entry] => [line, { ...line.entry, is_done: true }]);
  return (
    ticks.length > 1 && (
      <Button size="md" variant="default" fullWidth mt="sm" onClick={() => note(...ticks)}>
        Tick the {ticks.length} unticked lines
      </Button>
    )
  );
}
