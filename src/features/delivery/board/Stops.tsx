import { Anchor, Checkbox, Group, Text } from '@mantine/core';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { ProgressBadge } from '@/features/fulfilment';
import { formatDay } from '@/lib/dates';
import { paths } from '@/lib/paths';
import { canMove, numbersOf, placeOf, type BoardOrder, type Stop } from './board';
import { StopNotes } from './StopNotes';
import classes from './Stops.module.css';

/** Missing for someone who may only look. */
export interface Selection {
  has: (orderNumber: number) => boolean;
  set: (orderNumbers: number[], isChosen: boolean) => void;
}

function OrderRow({
  order,
  selection,
}: {
  order: BoardOrder;
  selection?: Selection;
}): ReactElement {
  const { order_number, label, note, returned_reason } = order;
  return (
    <div>
      <Group gap="sm" wrap="nowrap">
        {selection && (
          <Checkbox
            size="md"
            radius="sm"
            aria-label={`Select ${label}`}
            disabled={!canMove(order)}
            checked={selection.has(order_number)}
            onChange={({ currentTarget }) => selection.set([order_number], currentTarget.checked)}
          />
        )}
        <Anchor component={Link} to={paths.manageOrder(order_number)} inherit fw={600} mr="auto">
          {label}
        </Anchor>
        <ProgressBadge status={order.status} />
      </Group>
      {returned_reason && (
        <Text size="sm" c="red.8" mt={2}>
          Due on {formatDay(order.delivery_date)}: {returned_reason}
        </Text>
      )}
      {note && (
        <Text size="sm" mt={2}>
          “{note}”
        </Text>
      )}
    </div>
  );
}

interface Props {
  label: string;
  stops: Stop[];
  selection?: Selection;
}

export function Stops({ label, stops, selection }: Props): ReactElement {
  const movable = numbersOf(stops.flatMap(({ orders }) => orders).filter(canMove));
  return (
    <>
      {selection && movable.length > 1 && (
        <Checkbox
          radius="sm"
          mb="xs"
          label="Select all"
          aria-label={`Select all: ${label}`}
          checked={movable.every(selection.has)}
          onChange={({ currentTarget }) => selection.set(movable, currentTarget.checked)}
        />
      )}
      <ol className={classes.list} aria-label={label}>
        {stops.map((stop) => (
          <li key={stop.address_id} className={classes.stop}>
            <span className={classes.number} aria-hidden>
              {stop.stop_number ?? '–'}
            </span>
            <div>
              <strong>{placeOf(stop)}</strong>
              <StopNotes stop={stop} />
            </div>
            <div className={classes.side}>
              {stop.orders.map((order) => (
                <OrderRow key={order.order_number} order={order} selection={selection} />
              ))}
            </div>
          </li>
        ))}
      </ol>
    </>
  );
}
