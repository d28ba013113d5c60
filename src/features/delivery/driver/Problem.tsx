import { Text } from '@mantine/core';
import type { ReactNode } from 'react';

export function Problem({ children }: { children: string | undefined }): ReactNode {
  return (
    children && (
      <Text c="red.9" size="sm" role="alert" data-problem>
        {children}
      </Text>
    )
  );
}
