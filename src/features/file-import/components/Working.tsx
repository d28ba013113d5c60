import { Progress, Text } from '@mantine/core';
import type { ReactElement } from 'react';

interface Props {
  label: string;
  /** From 0 to 1. */
  done: number;
}

export function Working({ label, done }: Props): ReactElement {
  return (
    <div>
      <Text role="status" size="sm" mb={6}>
        {label}…
      </Text>
      <Progress value={Math.round(done * 100)} animated aria-label={label} />
    </div>
  );
}
