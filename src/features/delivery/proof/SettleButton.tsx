import { Button, Text } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import type { ReactElement } from 'react';
import { FormDialog } from '@/components/form/FormDialog';
import type { Field } from '@/components/form/sections';
import { useCan } from '@/features/auth';
import { formatMoney } from '@/lib/money';
import { toast } from '@/lib/toast';
import { present } from '@sheets/sheet';
import { useResolveConflict, type Conflict } from './conflicts';

function fieldsOf({ outcome, is_accepted, order_status, payment_sen }: Conflict): Field[] {
  const choice = { placeholder: 'Choose', wide: true };
  return present<Field>(
    !is_accepted &&
      order_status !== 'cancelled' && {
        ...choice,
        name: 'accept',
        label: 'The order',
        options: [
          {
            value: 'true',
            label:
              outcome === 'failed'
                ? 'Return it to the board'
                : 'Accept the delivery, with its proof and refusals',
          },
          { value: 'false', label: 'Leave it as it is' },
        ],
      },
    payment_sen !== null && {
      ...choice,
      name: 'payment',
      label: `The ${formatMoney(payment_sen)}`,
      options: [
        { value: 'posted', label: 'Post it to the customer’s account' },
        { value: 'left', label: 'Do not post it: it was entered by hand, or is being given back' },
        { value: 'void', label: 'Take it out of the takings: the driver does not have it' },
      ],
    },
    { name: 'reason', label: 'What you found', maxLength: 300, wide: true },
  );
}

export function SettleButton({ conflict }: { conflict: Conflict }): ReactElement {
  const [opened, { open, close }] = useDisclosure();
  const resolve = useResolveConflict(conflict.stop_id);
  const [keepsBooks, dispatches] = [useCan('books'), useCan('dispatch')];
  if (!keepsBooks && (conflict.payment_sen !== null || !dispatches)) {
    return <Text size="sm">Waits for accounts</Text>;
  }
  return (
    <>
      <Button variant="default" size="xs" aria-label={`Settle ${conflict.label}`} onClick={open}>
        Settle
      </Button>
      <FormDialog
        opened={opened}
        title={`Settle the stop for ${conflict.label}`}
        text={`${conflict.problem} The driver’s record stays with the order whatever you choose.`}
        fields={fieldsOf(conflict)}
        submitLabel="Settle it"
        onSubmit={({ accept, payment, reason }) =>
          resolve
            .mutateAsync({
              accept: accept === 'true',
              payment: payment?.toString(),
              reason: String(reason),
            })
            .then(() => toast.success('The conflict is settled.'))
        }
        onClose={close}
      />
    </>
  );
}
