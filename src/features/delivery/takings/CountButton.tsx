import { Button } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import type { ReactElement } from 'react';
import { FormDialog } from '@/components/form/FormDialog';
import type { Field } from '@/components/form/sections';
import { toast } from '@/lib/toast';
import { KINDS, useCountTakings, type Takings } from './queries';

const fieldsOf = ({ recorded }: Takings): Field[] => [
  ...KINDS.map(({ key, label }): Field => ({
    name: key,
    label,
    kind: 'money',
    optional: recorded[key] === 0,
    hint: key === 'transfers_sen' ? 'As far as the bank shows them.' : undefined,
  })),
  {
    name: 'note',
    label: 'Note',
    optional: true,
    maxLength: 500,
    wide: true,
    hint: 'Needed if anything differs.',
  },
];

export function CountButton({ runId, takings }: { runId: number; takings: Takings }): ReactElement {
  const [opened, { open, close }] = useDisclosure();
  const count = useCountTakings(runId);
  const isCounted = takings.counts.length > 0;
  return (
    <>
      <Button variant={isCounted ? 'default' : 'filled'} onClick={open}>
        {isCounted ? 'Count again' : 'Count in'}
      </Button>
      <FormDialog
        opened={opened}
        title="Count in the takings"
        text="Enter all that you have for this run. Customers keep the receipts that the driver recorded, whatever you count."
        fields={fieldsOf(takings)}
        submitLabel="Save the count"
        onSubmit={({ cash_sen, cheques_sen, transfers_sen, note }) =>
          count
            .mutateAsync({
              cash_sen: Number(cash_sen),
              cheques_sen: Number(cheques_sen),
              transfers_sen: Number(transfers_sen),
              note: note?.toString(),
            })
            .then(() => toast.success('The count is saved.'))
        }
        onClose={close}
      />
    </>
  );
}
