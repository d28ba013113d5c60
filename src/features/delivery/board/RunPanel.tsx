import { Button, Group, Menu, Text } from '@mantine/core';
import { IconPrinter } from '@tabler/icons-react';
import { useState, type ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { confirm } from '@/components/confirm';
import { Panel } from '@/components/Panel';
import { useMayOpen } from '@/features/auth';
import { useMoveOrders } from '@/features/fulfilment';
import { paths } from '@/lib/paths';
import { toast } from '@/lib/toast';
import { countOf } from '@/lib/words';
import { ArrangeDialog } from './ArrangeDialog';
import { numbersOf, stopsOf, type Board, type BoardOrder, type Run } from './board';
import { useDeleteRun } from './queries';
import { RunDialog } from './RunDialog';
import { Stops, type Selection } from './Stops';

const SMALL = { variant: 'default', size: 'xs' };

function PrintMenu({ run, orders }: { run: Run; orders: BoardOrder[] }): ReactElement {
  const prints = {
    'Pick list': paths.runSheet(run.id, 'pick-list'),
    'Loading sheet': paths.runSheet(run.id, 'loading-sheet'),
    'Delivery notes': paths.runSheet(run.id, 'delivery-notes'),
    Invoices: paths.invoicesToPrint(numbersOf(orders)),
  };
  return (
    <Menu position="bottom-end">
      <Menu.Target>
        <Button {...SMALL} leftSection={<IconPrinter size={16} />}>
          Print
        </Button>
      </Menu.Target>
      <Menu.Dropdown>
        {Object.entries(prints).map(([label, to]) => (
          <Menu.Item key={label} component={Link} to={to}>
            {label}
          </Menu.Item>
        ))}
      </Menu.Dropdown>
    </Menu>
  );
}

interface Props {
  board: Board;
  run: Run;
  selection?: Selection;
}

export function RunPanel({ board, run, selection }: Props): ReactElement {
  const [dialog, setDialog] = useState<'edit' | 'arrange'>();
  const mayOpen = useMayOpen();
  const remove = useDeleteRun(run.id);
  const dispatch = useMoveOrders();
  const orders = board.orders.filter(({ run_id }) => run_id === run.id);
  const stops = stopsOf(orders, board);
  const being = (wanted: string): BoardOrder[] => orders.filter(({ status }) => status === wanted);
  const [unpacked, packed, delivered] = [being('received'), being('packed'), being('completed')];
  const close = (): void => setDialog(undefined);

  async function askToSendOut(): Promise<void> {
    const left = unpacked.length > 0 ? ` That leaves ${unpacked.length} still to pack.` : '';
    const text = `${countOf(packed.length, 'packed order')} will be marked as out for delivery.${left}`;
    if (await confirm({ title: `Send out ${run.name}?`, text, confirmLabel: 'Send out' }))
      dispatch.mutate(
        { orders: numbersOf(packed), status: 'dispatched' },
        { onSuccess: () => toast.success(`${run.name} is on its way.`) },
      );
  }

  const actions = (
    <Group gap={6}>
      {selection && (
        <Button {...SMALL} onClick={() => setDialog('edit')}>
          {run.driver_id ? 'Edit' : 'Name the driver'}
        </Button>
      )}
      {selection && stops.length > 1 && (
        <Button {...SMALL} onClick={() => setDialog('arrange')}>
          Arrange stops
        </Button>
      )}
      {orders.length > 0 && <PrintMenu run={run} orders={orders} />}
      {mayOpen(paths.runTakings(run.id)) && (
        <Button {...SMALL} component={Link} to={paths.runTakings(run.id)}>
          Takings
        </Button>
      )}
      {selection && packed.length > 0 && (
        <Button size="xs" loading={dispatch.isPending} onClick={() => void askToSendOut()}>
          Send out
        </Button>
      )}
      {selection && orders.length === 0 && (
        <Button size="xs" variant="subtle" color="red" onClick={() => remove.mutate()}>
          Delete
        </Button>
      )}
    </Group>
  );
  const summary = [
    run.driver_name ? `Driver: ${run.driver_name}` : 'No driver yet',
    countOf(stops.length, 'stop'),
    countOf(orders.length, 'order'),
    unpacked.length > 0 && `${unpacked.length} to pack`,
    delivered.length > 0 && `${delivered.length} delivered`,
  ];
  return (
    <Panel title={run.name} action={actions}>
      <Text size="sm" c="dimmed" mt={-8} mb="xs">
        {summary.filter(Boolean).join(' · ')}
      </Text>
      {stops.length > 0 && (
        <Stops label={`Stops of ${run.name}`} stops={stops} selection={selection} />
      )}
      {dialog === 'edit' && <RunDialog board={board} run={run} onClose={close} />}
      {dialog === 'arrange' && <ArrangeDialog run={run} stops={stops} onClose={close} />}
    </Panel>
  );
}
