import {
  Button,
  Checkbox,
  Group,
  NativeSelect,
  SimpleGrid,
  Stack,
  Text,
  Textarea,
} from '@mantine/core';
import { useState, type ReactElement } from 'react';
import { confirm } from '@/components/confirm';
import { Panel } from '@/components/Panel';
import { toast } from '@/lib/toast';
import { useLeaveGuard } from '@/lib/use-leave-guard';
import { listOf } from '@/lib/words';
import { amountAsText, amountToSend, measure, readAmount, unitPrice, type Claim } from '../claim';
import { useApproveClaim, useDeclineClaim } from '../queries';
import { AmountInput } from './AmountInput';

interface Entry {
  text: string;
  goods: string;
  isReplaced: boolean;
}

function goodsOptions({ origin, shipping_address_id }: Claim): { value: string; label: string }[] {
  const collect = shipping_address_id ? 'Collect on the next run' : 'The customer brings them back';
  return [
    { value: '', label: 'Nothing to deal with' },
    ...(origin === 'door' ? [] : [{ value: 'collect', label: collect }]),
    { value: 'restock', label: 'Put back in stock' },
    { value: 'discard', label: 'Throw away' },
  ];
}

export function Decision({ claim }: { claim: Claim }): ReactElement {
  const [approve, decline] = [useApproveClaim(), useDeclineClaim()];
  const [changes, setChanges] = useState<Record<number, Partial<Entry>>>({});
  const [reason, setReason] = useState('');
  const [reasonError, setReasonError] = useState<string>();
  useLeaveGuard(() => reason !== '' || Object.keys(changes).length > 0);

  const rows = claim.lines.map((line) => {
    const whole = { text: amountAsText(line, line.claimed), goods: '', isReplaced: false };
    const entry = { ...whole, ...changes[line.line_number] };
    return { line, ...entry, ...readAmount(line, entry.text, line.claimed) };
  });
  const approved = rows.filter(({ amount }) => amount > 0);
  const isPart = rows.some(({ line, amount }) => amount < line.claimed);

  async function askToApprove(): Promise<void> {
    if (rows.some(({ problem }) => problem))
      return toast.warning('Please check the marked fields.');
    if (approved.length === 0)
      return toast.warning('Approve at least one item, or decline the claim.');
    if (isPart && !reason.trim()) return setReasonError('Tell the customer why less is approved.');
    const goods = approved.map(
      ({ line, amount }) => `${measure(line, amount)} of ${line.description}`,
    );
    const order = approved.some(({ isReplaced }) => isReplaced)
      ? ' The replacement is a new order at the same prices.'
      : '';
    const isSure = await confirm({
      title: `Approve ${claim.claim_number}?`,
      text: `This credits ${listOf(goods)}, and cannot be undone.${order}`,
      confirmLabel: 'Issue credit note',
    });
    if (!isSure) return;
    const lines = approved.map(({ line, amount, goods, isReplaced }) => ({
      line_number: line.line_number,
      ...amountToSend(line, amount),
      goods: goods || null,
      is_replaced: isReplaced,
    }));
    approve.mutate({ id: claim.id, lines, reason });
  }

  async function askToDecline(): Promise<void> {
    if (!reason.trim()) return setReasonError('Tell the customer why it is declined.');
    const isSure = await confirm({
      title: `Decline ${claim.claim_number}?`,
      text: 'Nothing is credited, and the customer is told why by mail.',
      confirmLabel: 'Decline the claim',
      isDestructive: true,
    });
    if (isSure) decline.mutate({ id: claim.id, reason });
  }

  return (
    <Panel title="Decide">
      <Stack gap="lg">
        {rows.map(({ line, text, goods, isReplaced, amount, problem }) => {
          const set = (change: Partial<Entry>): void =>
            setChanges({
              ...changes,
              [line.line_number]: { ...changes[line.line_number], ...change },
            });
          const isLeftOut = amount === 0 && !problem;
          return (
            <Stack key={line.line_number} role="group" aria-label={line.description} gap="xs">
              <Text fw={600}>
                {line.description}{' '}
                <Text span c="dimmed" size="sm">
                  at {unitPrice(line)}
                </Text>
              </Text>
              <SimpleGrid cols={{ base: 1, xs: 2 }} spacing="xs">
                <AmountInput
                  line={line}
                  label="Approve"
                  value={text}
                  error={problem}
                  onType={(text) => set({ text })}
                />
                <NativeSelect
                  label="The goods"
                  data={goodsOptions(claim)}
                  value={goods}
                  disabled={isLeftOut}
                  onChange={({ currentTarget }) => set({ goods: currentTarget.value })}
                />
              </SimpleGrid>
              <Checkbox
                label="Send a replacement"
                checked={isReplaced}
                disabled={isLeftOut}
                onChange={() => set({ isReplaced: !isReplaced })}
              />
            </Stack>
          );
        })}
        <Textarea
          label="Reason, shown to the customer"
          description="Needed to decline, or to approve less than was claimed."
          rows={2}
          maxLength={300}
          value={reason}
          error={reasonError}
          onChange={({ currentTarget }) => {
            setReason(currentTarget.value);
            setReasonError(undefined);
          }}
        />
        <Group justify="flex-end" gap="sm">
          <Button
            variant="light"
            color="red"
            loading={decline.isPending}
            onClick={() => void askToDecline()}
          >
            Decline
          </Button>
          <Button loading={approve.isPending} onClick={() => void askToApprove()}>
            {isPart ? 'Approve part' : 'Approve all'}
          </Button>
        </Group>
      </Stack>
    </Panel>
  );
}
