import { Group, Text } from '@mantine/core';
import type { ReactElement } from 'react';

interface Props {
  size?: number;
  onDark?: boolean;
}

export function Logo({ size = 36, onDark = false }: Props): ReactElement {
  return (
    <Group gap={size / 4} wrap="nowrap">
      <img src="/favicon.svg" alt="" width={size} height={size} />
      <Text span ff="heading" fw={600} fz={size * 0.72} lh={1} c={onDark ? 'white' : 'pandan.8'}>
        Bekal
      </Text>
    </Group>
  );
}
