import { Button, Group, Stack } from '@mantine/core';
import { useState, type ReactElement } from 'react';
import { confirm } from '@/components/confirm';
import { Facts } from '@/components/Facts';
import { Panel } from '@/components/Panel';
import { Working } from '@/features/file-import';
import { formatMoney } from '@/lib/money';
import { toast } from '@/lib/toast';
import { countOf } from '@/lib/words';
import type { BankAccount } from '../accounts/queries';
import { sureLines, useConfirmSure } from './queries';

interface Props {
  accounts: BankAccount[];
  /** The id of the only one that is shown, if so. */
  account: string;
  /** From 0 to 1, while lines are being proposed. */
  proposing?: number;
  onWork: () => void;
}

/** How much waits, and the two ways to clear it. */
export function Waiting({ accounts, account, proposing, onWork }: Props): ReactElement {
  const [done, setDone] = useState(0);
  const confirmAll = useConfirmSure(setDone);
  const total = (field: 'open_count' | 'open_sen' | 'sure_count' | 'sure_sen'): number =>
    accounts
      .filter(({ id }) => !account || String(id) === account)
      .reduce((sum, row) => sum + row[field], 0);
  const restCount = total('open_count') - total('sure_count');
  const isBusy = proposing !== undefined || confirmAll.isPending;

  async function confirmSure(): Promise<void> {
    const lines = await sureLines(account);
    const sen = lines.reduce((sum, { amount_sen }) => sum + amount_sen, 0);
    const text = `They come to ${formatMoney(sen)}. Each is posted as proposed, but for those that are recorded already or set aside. Any can be undone.`;
    if (
      !(await confirm({
        title: `Confirm ${countOf(lines.length, 'sure line')}?`,
        text,
        confirmLabel: 'Confirm them',
      }))
    )
      return;
    confirmAll.mutate(
      lines.map(({ id }) => id),
      {
        onSuccess: (count) =>
          toast.success(
            `${countOf(count, 'line')} confirmed.${count < lines.length ? ' The others had changed, so look at them again.' : ''}`,
          ),
      },
    );
  }

  return (
    <Panel>
      <Stack>
        <Group justify="space-between">
          <div style={{ flex: '1 1 20rem' }}>
            <Facts
              tight
              facts={[
                ['Sure', `${total('sure_count')} · ${formatMoney(total('sure_sen'))}`],
                [
                  'Need a look',
                  `${restCount} · ${formatMoney(total('open_sen') - total('sure_sen'))}`,
                ],
              ]}
            />
          </div>
          <Group gap="xs">
            <Button
              disabled={isBusy || total('sure_count') === 0}
              onClick={() => void confirmSure().catch(toast.failure)}
            >
              Confirm the sure ones
            </Button>
            <Button
              variant={total('sure_count') ? 'default' : 'filled'}
              disabled={isBusy || restCount === 0}
              onClick={onWork}
            >
              Work through the rest
            </Button>
          </Group>
        </Group>
        {proposing !== undefined && (
          <Working label="Finding customers and invoices" done={proposing} />
        )}
        {confirmAll.isPending && <Working label="Posting the receipts" done={done} />}
      </Stack>
    </Panel>
  );
}
