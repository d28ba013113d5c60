import { Text } from '@mantine/core';
import type { ReactElement } from 'react';
import type { BankLine } from './line';

export function Reasons({ line: { proposal } }: { line: BankLine }): ReactElement {
  return (
    <Text size="sm" c="dimmed">
      {proposal?.reasons.length
        ? `${proposal.reasons.join('. ')}.`
        : proposal && 'Nothing in the line points to a customer.'}
    </Text>
  );
}
