import { Group, Stack, Text } from '@mantine/core';
import type { ReactElement } from 'react';
import { confirm } from '@/components/confirm';
import { SearchSelect } from '@/components/form/SearchSelect';
import type { Option } from '@/components/form/sections';
import { Loaded, SkeletonRows } from '@/components/Loaded';
import { Panel } from '@/components/Panel';
import { RowButton } from '@/components/RowButton';
import { useProfile } from '@/features/auth';
import { BUYERS } from '../finding';
import { useReservation, useReserve, type Reservation } from '../groups';

function KeptFor({
  code,
  reservation: { ids, keptFor },
}: {
  code: string;
  reservation: Reservation;
}): ReactElement {
  const reserve = useReserve(code);
  const isReserved = ids.customer_ids.length + ids.group_ids.length > 0;
  const canEdit = !useProfile().agent;

  async function change(next: Option[]): Promise<void> {
    const question = next[0]
      ? !isReserved && {
          title: `Keep it for ${next[0].label}?`,
          text: 'Nobody else will see, find or order it, and it leaves their carts.',
          confirmLabel: 'Keep it for them',
        }
      : {
          title: 'Open it to everyone?',
          text: 'Every customer with a price for it will see it.',
          confirmLabel: 'Open it',
        };
    if (!question || (await confirm(question))) reserve.mutate({ keptFor: next, expected: ids });
  }

  return (
    <Stack gap="xs">
      <Text size="sm" c="dimmed">
        {isReserved ? 'Only these can see and order it.' : 'Every customer with a price for it.'}
      </Text>
      {keptFor.map((option) => (
        <Group key={option.value} justify="space-between" wrap="nowrap" gap="xs">
          <Text>{option.label}</Text>
          {canEdit && (
            <RowButton
              verb="Remove"
              subject={option.label}
              onClick={() => void change(keptFor.filter((other) => other !== option))}
            />
          )}
        </Group>
      ))}
      {canEdit && (
        <SearchSelect
          // It starts afresh after each pick.
          key={keptFor.length}
          label={isReserved ? 'Also keep it for' : 'Keep it for'}
          finder={BUYERS}
          value=""
          onChange={() => undefined}
          onPick={(option) => void change([...keptFor, option])}
        />
      )}
    </Stack>
  );
}

export function ReservedPanel({ code }: { code: string }): ReactElement {
  return (
    <Panel title="Who can buy it">
      <Loaded query={useReservation(code)} skeleton={<SkeletonRows count={1} />}>
        {(reservation) => <KeptFor code={code} reservation={reservation} />}
      </Loaded>
    </Panel>
  );
}
