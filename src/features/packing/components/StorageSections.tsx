import { Stack, Title } from '@mantine/core';
import type { ReactElement, ReactNode } from 'react';
import { byStorage } from '../storage';

interface Props<Item> {
  items: Item[];
  children: (item: Item) => ReactNode;
}

export function StorageSections<Item extends { storage: string | null }>({
  items,
  children,
}: Props<Item>): ReactElement {
  return (
    <Stack gap="lg">
      {byStorage(items).map(({ heading, items }) => (
        <Stack key={heading ?? ''} gap="xs">
          {heading && <Title order={2}>{heading}</Title>}
          {items.map(children)}
        </Stack>
      ))}
    </Stack>
  );
}
