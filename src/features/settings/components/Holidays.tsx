import { Alert, Button, Text } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import type { ReactElement } from 'react';
import { DataTable, type Column } from '@/components/DataTable';
import { FormDialog } from '@/components/form/FormDialog';
import type { Field } from '@/components/form/sections';
import { Loaded } from '@/components/Loaded';
import { Panel } from '@/components/Panel';
import { useConfirm } from '@/components/use-confirm';
import { formatDate, formatDay, today } from '@/lib/dates';
import { toast } from '@/lib/toast';
import { useHolidaysFrom, useRemoveHoliday, useSaveHoliday, type Holiday } from '../queries';
import { RowButton } from '@/components/RowButton';

const FIELDS: Field[] = [
  { name: 'day', label: 'Date', kind: 'date' },
  { name: 'name', label: 'Name', maxLength: 100 },
];

export function Holidays(): ReactElement {
  const [isAdding, { open, close }] = useDisclosure();
  const holidays = useHolidaysFrom(today());
  const save = useSaveHoliday();
  const remove = useRemoveHoliday();
  const { confirm, dialog } = useConfirm();

  async function add(holiday: Holiday): Promise<void> {
    await save.mutateAsync(holiday);
    const hasPassed = holiday.day < today();
    toast.success(
      `${formatDay(holiday.day)} is now a holiday.${hasPassed ? ' It has passed, so it is not listed.' : ''}`,
    );
  }

  async function askToRemove({ day, name }: Holiday): Promise<void> {
    const text = `${formatDay(day)} (${name}) will no longer be a holiday.`;
    if (
      await confirm({ title: 'Remove holiday', text, confirmLabel: 'Remove', isDestructive: true })
    )
      remove.mutate(day);
  }

  const columns: Column<Holiday>[] = [
    { heading: 'Date', cell: ({ day }) => formatDay(day) },
    { heading: 'Name', kind: 'title', cell: ({ name }) => name },
    {
      heading: 'Action',
      kind: 'figure',
      cell: (holiday) => (
        <RowButton
          verb="Remove"
          subject={formatDate(holiday.day)}
          onClick={() => void askToRemove(holiday)}
        />
      ),
    },
  ];

  return (
    <Panel title="Holidays ahead" action={<Button onClick={open}>Add holiday</Button>}>
      <Text c="dimmed" mb="sm">
        Nothing is processed or delivered on these days, or on Sundays.
      </Text>
      <Loaded query={holidays}>
        {(rows) => (
          <>
            {rows.every(({ day }) => day === today()) && (
              <Alert color="turmeric" title="No holidays lie ahead" mb="sm">
                Until you add some, checkout promises delivery on public holidays too.
              </Alert>
            )}
            {rows.length > 0 && (
              <DataTable label="Holidays" columns={columns} rows={rows} rowKey={({ day }) => day} />
            )}
          </>
        )}
      </Loaded>
      <FormDialog
        opened={isAdding}
        title="Add holiday"
        text="Orders already placed keep their days. Adding a listed date renames it."
        fields={FIELDS}
        submitLabel="Add"
        onSubmit={({ day, name }) => add({ day: String(day), name: String(name) })}
        onClose={close}
      />
      {dialog}
    </Panel>
  );
}
