import type { ReactElement } from 'react';
import { FormDialog } from '@/components/form/FormDialog';
import type { Field } from '@/components/form/sections';
import { formatDay } from '@/lib/dates';
import type { Board, Run } from './board';
import { useSaveRun } from './queries';

interface Props {
  board: Board;
  /** Without one it adds a run. */
  run?: Run;
  onClose: () => void;
}

export function RunDialog({ board: { day, drivers }, run, onClose }: Props): ReactElement {
  const save = useSaveRun(run?.id);
  // Someone who has since lost the role is still the one named.
  const names = new Map(drivers.map(({ id, name }) => [id, name]));
  if (run?.driver_id) names.set(run.driver_id, run.driver_name ?? '');
  const fields: Field[] = [
    { name: 'name', label: 'Name', maxLength: 60, hint: 'Such as Lorry 2.' },
    {
      name: 'driver_id',
      label: 'Driver',
      placeholder: 'Not named yet',
      options: [...names].map(([value, label]) => ({ value, label })),
      hint: 'They see the run on their own Deliveries page.',
      optional: true,
    },
  ];
  return (
    <FormDialog
      opened
      title={run ? 'Edit run' : 'Add run'}
      text={formatDay(day)}
      fields={fields}
      saved={run}
      nameField="name"
      submitLabel="Save run"
      onSave={(edit) => save.mutateAsync(run ? edit : { changes: { ...edit.changes, day } })}
      onClose={onClose}
    />
  );
}
