import { ActionIcon, Button, Group, Modal, Text } from '@mantine/core';
import { IconArrowDown, IconArrowUp } from '@tabler/icons-react';
import { useState, type ReactElement } from 'react';
import { flushSync } from 'react-dom';
import { useLeaveGuard } from '@/lib/use-leave-guard';
import { placeOf, type Run, type Stop } from './board';
import { useArrangeStops } from './queries';
import classes from './Stops.module.css';

interface Props {
  run: Run;
  stops: Stop[];
  onClose: () => void;
}

export function ArrangeDialog({ run, stops, onClose }: Props): ReactElement {
  const arrange = useArrangeStops(run.id);
  const [wanted, setWanted] = useState<string[]>([]);
  const [dragged, setDragged] = useState<string>();
  const isChanged = wanted.length > 0;
  useLeaveGuard(() => isChanged);

  // The board refreshes behind this, so a stop may leave, or join at the end.
  const shown = [
    ...wanted.flatMap((id) => stops.find(({ address_id }) => address_id === id) ?? []),
    ...stops.filter(({ address_id }) => !wanted.includes(address_id)),
  ];
  const ids = shown.map(({ address_id }) => address_id);

  function move(id: string, to: number): void {
    if (to >= 0 && to < ids.length)
      setWanted(ids.filter((other) => other !== id).toSpliced(to, 0, id));
  }

  const step = (stop: Stop, to: number, way: 'earlier' | 'later'): ReactElement => (
    <ActionIcon
      variant="default"
      size="lg"
      aria-label={`Move ${placeOf(stop)} ${way}`}
      onClick={({ currentTarget }) => {
        // A row that moves loses the focus, which the next key press needs.
        flushSync(() => move(stop.address_id, to));
        currentTarget.focus();
      }}
    >
      {way === 'earlier' ? <IconArrowUp size={18} /> : <IconArrowDown size={18} />}
    </ActionIcon>
  );

  return (
    <Modal
      opened
      size="lg"
      title={`Stops of ${run.name}`}
      onClose={onClose}
      closeOnClickOutside={false}
      closeOnEscape={!isChanged}
    >
      <Text mb="sm">Drag the stops, or use the arrows. The order is remembered for next time.</Text>
      <ol className={classes.list} aria-label="Order of stops">
        {shown.map((stop, index) => (
          <li
            key={stop.address_id}
            className={`${classes.stop} ${classes.arranged}`}
            draggable
            data-dragged={dragged === stop.address_id || undefined}
            onDragStart={() => setDragged(stop.address_id)}
            onDragEnter={() => dragged && move(dragged, index)}
            onDragOver={(event) => event.preventDefault()}
            onDragEnd={() => setDragged(undefined)}
          >
            <span className={classes.number}>{index + 1}</span>
            <div>
              <strong>{placeOf(stop)}</strong>
              <Text fz="0.9em" c="dimmed" lineClamp={2}>
                {[stop.receiving_hours, stop.address].filter(Boolean).join(' · ')}
              </Text>
            </div>
            <Group gap={4} wrap="nowrap">
              {step(stop, index - 1, 'earlier')}
              {step(stop, index + 1, 'later')}
            </Group>
          </li>
        ))}
      </ol>
      <Group justify="flex-end" gap="sm" py="sm" pos="sticky" bottom={0} bg="white">
        <Button variant="default" onClick={onClose}>
          Cancel
        </Button>
        <Button
          loading={arrange.isPending}
          onClick={() => arrange.mutate(ids, { onSuccess: onClose })}
        >
          Save order
        </Button>
      </Group>
    </Modal>
  );
}
