import { Button, Group, Stack, Text } from '@mantine/core';
import type { ReactElement } from 'react';
import { confirm } from '@/components/confirm';
import { Panel } from '@/components/Panel';
import { measure, type Claim, type ClaimLine } from '../claim';
import { useSettleGoods } from '../queries';

const ENDS = { restock: 'Put back in stock', discard: 'Throw away' };

/** Goods that are still to come back, or that are back and not yet sorted. */
export function OpenGoods({ claim: { id, lines } }: { claim: Claim }): ReactElement {
  const settle = useSettleGoods();
  const nameOf = (line: ClaimLine): string =>
    `${line.description}, ${measure(line, line.approved)}`;

  async function ask(line: ClaimLine, goods: string, label: string): Promise<void> {
    const text = `${nameOf(line)}. This cannot be undone.`;
    if (await confirm({ title: `${label}?`, text, confirmLabel: label }))
      settle.mutate({ id, goods, line_number: line.line_number });
  }

  const action = lines.some(({ goods }) => goods === 'collect') && (
    <Button loading={settle.isPending} onClick={() => settle.mutate({ id, goods: 'collected' })}>
      Mark as collected
    </Button>
  );
  return (
    <Panel title="Goods coming back" action={action}>
      <Stack gap="sm">
        {lines
          .filter(({ goods }) => goods === 'collect' || goods === 'collected')
          .map((line) => (
            <Group key={line.line_number} role="group" aria-label={line.description} gap="xs">
              <Text mr="auto">{nameOf(line)}</Text>
              {line.goods === 'collected' &&
                Object.entries(ENDS).map(([goods, label]) => (
                  <Button
                    key={goods}
                    variant="default"
                    onClick={() => void ask(line, goods, label)}
                  >
                    {label}
                  </Button>
                ))}
            </Group>
          ))}
      </Stack>
    </Panel>
  );
}
