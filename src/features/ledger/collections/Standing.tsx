import { Badge, Group, Stack, Text } from '@mantine/core';
import type { ReactElement, ReactNode } from 'react';
import { formatDate } from '@/lib/dates';
import { formatMoney } from '@/lib/money';
import { listOf } from '@/lib/words';
import type { Debtor } from './queries';

const EXCUSES: Record<string, string> = {
  reported: 'reported as paid',
  cheque: 'covered by a post-dated cheque',
  claim: 'on an invoice with an open claim',
  online: 'waiting at their bank',
};

function promiseOf({ promise_status, promised_on, promised_sen, received_sen }: Debtor): ReactNode {
  if (promise_status === null || promise_status === 'kept') return null;
  const isBroken = promise_status === 'broken';
  return (
    <Group gap="0 6px">
      <Badge color={isBroken ? 'red' : 'turmeric'}>
        {isBroken ? 'promise missed' : 'promised'}
      </Badge>
      <Text size="sm">
        {formatMoney(promised_sen)} by {formatDate(promised_on)}
        {Boolean(received_sen) && `, of which ${formatMoney(received_sen)} came`}
      </Text>
    </Group>
  );
}

/** What to know before calling a customer. */
export function Standing({ debtor }: { debtor: Debtor }): ReactElement {
  const { excused_sen, excuses, note, noted_at, reminded_on, reminder_recipients, last_paid_on } =
    debtor;
  const history = [
    last_paid_on ? `Last paid ${formatDate(last_paid_on)}` : 'No payment yet',
    reminded_on &&
      (reminder_recipients?.length
        ? `Reminded ${formatDate(reminded_on)}`
        : 'No email address for reminders'),
    debtor.is_on_hold && 'On hold',
  ];
  return (
    <Stack gap={2}>
      {promiseOf(debtor)}
      {excused_sen > 0 && (
        <Text size="sm" fw={600}>
          {formatMoney(excused_sen)} is {listOf(excuses.map((how) => EXCUSES[how] ?? how))}
        </Text>
      )}
      {note && (
        <Text size="sm" lineClamp={2}>
          {formatDate(noted_at)}: {note}
        </Text>
      )}
      <Text size="sm" c="dimmed">
        {history.filter(Boolean).join(' · ')}
      </Text>
    </Stack>
  );
}
