import { Radio, SimpleGrid, Stack, Text, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { Choice } from '@/components/Choice';
import { Figures } from '@/components/Facts';
import { Panel } from '@/components/Panel';
import { formatMoney, parseMoney, plainMoney } from '@/lib/money';
import { askedSen, dueOf, type Answers, type PartProps } from './answers';
import { Problem } from './Problem';

const METHODS = { cash: 'Cash', cheque: 'Cheque', 'bank-transfer': 'Transfer', none: 'Not paid' };

export function Payment({ stop, answers, problems, change }: PartProps): ReactNode {
  if (stop.to_collect_sen === 0) return null;
  const { method, amount } = answers;
  const due = dueOf(stop, answers);
  const asked = askedSen(due, answers);
  const overSen = (parseMoney(amount ?? '') ?? asked) - asked;
  const isPaid = due > 0 && method !== '' && method !== 'none';
  return (
    <Panel title="Payment">
      <Stack gap="sm">
        <Figures
          facts={[
            asked !== stop.to_collect_sen && ['Unpaid', formatMoney(stop.to_collect_sen)],
            due !== stop.to_collect_sen && ['Refused', formatMoney(due - stop.to_collect_sen)],
            asked !== due && ['Rounding', formatMoney(asked - due)],
            ['To collect', formatMoney(asked)],
          ]}
        />
        {due > 0 && (
          <Radio.Group
            label="Paid by"
            size="md"
            value={method}
            onChange={(value) => change({ method: value as Answers['method'] })}
          >
            <SimpleGrid cols={2} spacing="xs" mt={4}>
              {Object.entries(METHODS).map(([value, label]) => (
                <Choice key={value} value={value} label={label} />
              ))}
            </SimpleGrid>
          </Radio.Group>
        )}
        <Problem>{problems.method}</Problem>
        {isPaid && (
          <TextInput
            size="md"
            label="Amount taken"
            description={method === 'cash' && 'After giving change'}
            leftSection="RM"
            inputMode="decimal"
            maxLength={14}
            value={amount ?? plainMoney(asked)}
            error={problems.amount}
            onFocus={({ currentTarget }) => currentTarget.select()}
            onChange={({ currentTarget }) => change({ amount: currentTarget.value })}
          />
        )}
        {isPaid && overSen !== 0 && (
          <Text size="sm" fw={600} role="status">
            {overSen > 0
              ? `That is ${formatMoney(overSen)} more, which goes on their account.`
              : `That leaves ${formatMoney(-overSen)} owing.`}
          </Text>
        )}
        {isPaid && method !== 'cash' && (
          <TextInput
            size="md"
            label={method === 'cheque' ? 'Cheque number' : 'Reference (optional)'}
            maxLength={100}
            autoComplete="off"
            value={answers.reference}
            error={problems.reference}
            onChange={({ currentTarget }) => change({ reference: currentTarget.value })}
          />
        )}
      </Stack>
    </Panel>
  );
}
