import { Group, Paper } from '@mantine/core';
import type { ReactElement, ReactNode } from 'react';

/** Stays in reach of the thumb while a long list scrolls. */
export function ActionBar({ children }: { children: ReactNode }): ReactElement {
  return (
    <Paper withBorder shadow="md" pos="sticky" bottom={0} mt="md" px="md" py="xs" data-action-bar>
      <Group justify="space-between" wrap="nowrap" gap="xs">
        {children}
      </Group>
    </Paper>
  );
}
