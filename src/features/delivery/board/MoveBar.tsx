import { Button, Group, Menu, Text } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import type { ReactElement } from 'react';
import { ActionBar } from '@/components/ActionBar';
import { confirm } from '@/components/confirm';
import { FormDialog } from '@/components/form/FormDialog';
import type { Answers, Field } from '@/components/form/sections';
import { formatDay } from '@/lib/dates';
import { toast } from '@/lib/toast';
import { countOf } from '@/lib/words';
import { numbersOf, type Board, type BoardOrder, type Run } from './board';
import { useMoveToDay, usePutOnRun } from './queries';

const DAY_FIELDS: Field[] = [
  {
    name: 'day',
    label: 'New day',
    kind: 'date',
    hint: 'Empty takes each to the next day that its address has a delivery.',
    optional: true,
  },
  {
    name: 'reason',
    label: 'Reason, shown to the buyer',
    maxLength: 300,
    optional: true,
    wide: true,
  },
];

interface Props {
  board: Board;
  chosen: BoardOrder[];
  onDone: () => void;
}

export function MoveBar({ board, chosen, onDone }: Props): ReactElement {
  const [isAskingDay, { open, close }] = useDisclosure();
  const putOnRun = usePutOnRun();
  const moveToDay = useMoveToDay();
  const orders = numbersOf(chosen);
  const count = countOf(orders.length, 'order');
  const otherDays = chosen.filter(({ delivery_date }) => delivery_date !== board.day).length;

  async function put(run?: Run): Promise<void> {
    const text = `This changes the day of ${countOf(otherDays, 'order')} to ${formatDay(board.day)}. The buyers are told by mail.`;
    if (run && otherDays && !(await confirm({ title: 'Another day', text, confirmLabel: 'Move' })))
      return;
    await putOnRun.mutateAsync({ orders, run_id: run?.id });
    toast.success(`${count} ${run ? `moved to ${run.name}` : 'taken off the runs'}.`);
    onDone();
  }

  async function changeDay({ day, reason }: Answers): Promise<void> {
    const moved = await moveToDay.mutateAsync({
      orders,
      day: day?.toString(),
      from_day: otherDays === 0 ? board.day : undefined,
      reason: reason?.toString(),
    });
    if (moved === 0)
      return toast.warning('Nothing moved: they are on that day already, or have just been moved.');
    toast.success(`${countOf(moved, 'order')} moved. The buyers are told by mail.`);
    onDone();
  }

  // The action shows its own failure.
  const pick = (run?: Run) => () => void put(run).catch(() => undefined);
  return (
    <ActionBar>
      <Text fw={600} size="sm" textWrap="nowrap" role="status">
        {orders.length} selected
      </Text>
      <Group gap={6} justify="flex-end">
        <Button variant="subtle" size="xs" onClick={onDone}>
          Clear
        </Button>
        <Button variant="default" size="xs" onClick={open}>
          Another day
        </Button>
        <Menu position="top-end">
          <Menu.Target>
            <Button size="xs" loading={putOnRun.isPending}>
              Move to run
            </Button>
          </Menu.Target>
          <Menu.Dropdown mah="60vh" style={{ overflowY: 'auto' }}>
            {board.runs.length === 0 && <Menu.Label>Add a run for this day first.</Menu.Label>}
            {board.runs.map((run) => (
              <Menu.Item key={run.id} onClick={pick(run)}>
                {run.name}
              </Menu.Item>
            ))}
            {chosen.some(({ run_id }) => run_id !== null) && (
              <Menu.Item color="red" onClick={pick()}>
                Take off the run
              </Menu.Item>
            )}
          </Menu.Dropdown>
        </Menu>
      </Group>
      <FormDialog
        opened={isAskingDay}
        title={`Move ${count} to another day`}
        text="Prices and invoices stay as they are, and the buyers are told by mail."
        fields={DAY_FIELDS}
        submitLabel="Move"
        onSubmit={changeDay}
        onClose={close}
      />
    </ActionBar>
  );
}
