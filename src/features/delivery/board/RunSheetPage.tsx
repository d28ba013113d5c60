import { Group, Text, Title, VisuallyHidden } from '@mantine/core';
import { IconTruckOff } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { useParams } from 'react-router-dom';
import { Loaded } from '@/components/Loaded';
import { NoticePage } from '@/components/Notice';
import { PartyBlock, PrintSheet } from '@/components/PrintSheet';
import { DeliveryDetails } from '@/features/addresses';
import { DeliveryNotes, PickList } from '@/features/fulfilment';
import { formatDate, formatDay } from '@/lib/dates';
import { paths } from '@/lib/paths';
import { countOf, inWords } from '@/lib/words';
import { numbersOf, stopsOf, type Board, type Run } from './board';
import { LoadingSheet } from './LoadingSheet';
import { useRunBoard } from './queries';

const SHEETS = ['pick-list', 'loading-sheet', 'delivery-notes'];

function Sheet({ board, run, sheet }: { board: Board; run: Run; sheet: string }): ReactElement {
  const { day, orders } = board;
  const stops = stopsOf(orders, board);

  if (sheet === 'delivery-notes') {
    const stopOf = (index: number): ReactElement => (
      <PartyBlock heading="Run" party={{ name: `${run.name}, stop ${orders[index]!.stop_number}` }}>
        <DeliveryDetails of={orders[index]!} />
      </PartyBlock>
    );
    return (
      <>
        <VisuallyHidden component="h1">Delivery notes</VisuallyHidden>
        {orders.length === 0 && <Text>This run has no orders.</Text>}
        <DeliveryNotes numbers={numbersOf(orders).map(String)} asideOf={stopOf} />
      </>
    );
  }
  return (
    <>
      <Group justify="space-between" align="baseline">
        <Title c="brand.8">{sheet === 'pick-list' ? 'Pick List' : 'Loading Sheet'}</Title>
        <div>
          <Text fz="xl" fw={700}>
            {run.name}
          </Text>
          <Text>
            {[formatDay(day), run.driver_name, countOf(stops.length, 'stop')]
              .filter(Boolean)
              .join(' · ')}
          </Text>
        </div>
      </Group>
      {sheet === 'pick-list' ? (
        <PickList day={day} runId={run.id} />
      ) : (
        <LoadingSheet stops={stops} />
      )}
    </>
  );
}

export default function RunSheetPage(): ReactElement {
  const { runId, sheet = '' } = useParams();
  return (
    <Loaded query={useRunBoard(runId)}>
      {(board) => {
        const [run] = board.runs;
        return run && SHEETS.includes(sheet) ? (
          <PrintSheet
            title={`${inWords(sheet)} ${run.name} ${formatDate(board.day)}`}
            backTo={paths.board(board.day)}
          >
            <Sheet board={board} run={run} sheet={sheet} />
          </PrintSheet>
        ) : (
          <NoticePage
            icon={IconTruckOff}
            title="Run not found"
            text="It may have been deleted."
            link={{ to: paths.board(), label: 'Go to the delivery board' }}
          />
        );
      }}
    </Loaded>
  );
}
