import { Alert, Button, Stack, Text } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { IconTruckOff } from '@tabler/icons-react';
import { useState, type ReactElement, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { Loaded } from '@/components/Loaded';
import { Notice } from '@/components/Notice';
import { Page } from '@/components/Page';
import { Panel } from '@/components/Panel';
import { useCan } from '@/features/auth';
import { today } from '@/lib/dates';
import { paths } from '@/lib/paths';
import { useDay } from '@/lib/use-day';
import { canMove, numbersOf, stopsOf, type Board, type BoardOrder } from './board';
import { DayNav } from './DayNav';
import { MoveBar } from './MoveBar';
import { useBoard } from './queries';
import { RunDialog } from './RunDialog';
import { RunPanel } from './RunPanel';
import { Stops, type Selection } from './Stops';

const hasComeBack = (order: BoardOrder): boolean =>
  canMove(order) && order.returned_reason !== null;

function DaysBoard({ board }: { board: Board }): ReactElement {
  const [ticked, setTicked] = useState<number[]>([]);
  // An order that has since been delivered or has left the board is no longer chosen.
  const chosen = board.orders.filter((one) => canMove(one) && ticked.includes(one.order_number));
  const chosenNumbers = new Set(numbersOf(chosen));
  const selection: Selection | undefined = useCan('dispatch')
    ? {
        has: (number) => chosenNumbers.has(number),
        set: (numbers, isChosen) =>
          setTicked(
            isChosen ? [...ticked, ...numbers] : ticked.filter((n) => !numbers.includes(n)),
          ),
      }
    : undefined;

  const waiting = (title: string, text: string, orders: BoardOrder[]): ReactNode =>
    orders.length > 0 && (
      <Panel title={title}>
        <Text size="sm" c="dimmed" mt={-8} mb="xs">
          {text}
        </Text>
        <Stops label={title} stops={stopsOf(orders, board)} selection={selection} />
      </Panel>
    );

  return (
    <>
      <Stack>
        {board.holiday && (
          <Alert color="turmeric" title={`This day is a holiday: ${board.holiday}`} />
        )}
        {waiting(
          'Could not be delivered',
          'These stay on every day’s board until you put them on a run or move them to another day.',
          board.orders.filter(hasComeBack),
        )}
        {waiting(
          'Not on a run',
          'No driver sees these until they are on one.',
          board.orders.filter((order) => order.run_id === null && !hasComeBack(order)),
        )}
        {board.runs.map((run) => (
          <RunPanel key={run.id} board={board} run={run} selection={selection} />
        ))}
        {board.runs.length + board.orders.length === 0 && (
          <Notice
            icon={IconTruckOff}
            title="No deliveries on this day"
            text="Orders appear here as they are placed. Pick-ups and held orders do not."
          />
        )}
      </Stack>
      {chosen.length > 0 && <MoveBar board={board} chosen={chosen} onDone={() => setTicked([])} />}
    </>
  );
}

export default function BoardPage(): ReactElement {
  const dayInUrl = useDay();
  const board = useBoard(dayInUrl);
  const day = dayInUrl || (board.data?.day ?? today());
  const [isAdding, { open, close }] = useDisclosure();
  const [isOwner, canPlan] = [useCan('run-shop'), useCan('dispatch')];
  const actions = (
    <>
      {isOwner && (
        <Button component={Link} to={paths.zones} variant="default">
          Zones
        </Button>
      )}
      {canPlan && day >= today() && <Button onClick={open}>Add run</Button>}
    </>
  );
  return (
    <Page title="Delivery board" actions={actions}>
      <DayNav day={day} />
      <Loaded query={board}>{(loaded) => <DaysBoard key={loaded.day} board={loaded} />}</Loaded>
      {isAdding && board.data && <RunDialog board={board.data} onClose={close} />}
    </Page>
  );
}
