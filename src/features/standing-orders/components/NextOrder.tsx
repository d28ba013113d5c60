import { Alert, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { formatDay } from '@/lib/dates';
import { formatMoney } from '@/lib/money';
import type { Forecast } from '../standing-order';

export function NextOrder({ next }: { next: Forecast | null }): ReactNode {
  if (!next) return null;
  const warnings = [
    next.refusal && `It could not be ordered. ${next.refusal}`,
    next.would_be_held && 'It would be held until the account’s credit allows it.',
    next.needs_approval && 'It is above the buyer’s amount, so it would wait for a manager.',
    ...next.problems,
  ].filter(Boolean);
  return (
    <Stack gap="xs">
      {next.total_sen !== null && (
        <Text size="sm">
          About <b>{formatMoney(next.total_sen)}</b> on {formatDay(next.day)}. Each order takes the
          prices of its own day.
        </Text>
      )}
      {warnings.length > 0 && (
        <Alert color="turmeric" role="note" title={`As things stand, for ${formatDay(next.day)}`}>
          {warnings.join(' ')}
        </Alert>
      )}
    </Stack>
  );
}
