import { Button, Checkbox } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { IconMail } from '@tabler/icons-react';
import { useState, type ReactElement } from 'react';
import { ConfirmDialog } from '@/components/ConfirmDialog';
import { formatDate, formatMonth } from '@/lib/dates';
import { toast } from '@/lib/toast';
import { MOST_PROOFS, useStatementProofs } from './proofs';
import { useMailStatement, type AddressedStatement } from './queries';

interface Props {
  customerId: string;
  statement: AddressedStatement;
}

export function MailStatementButton({ customerId, statement }: Props): ReactElement {
  const mail = useMailStatement(customerId);
  const proofs = useStatementProofs(statement).data ?? [];
  const [opened, { open, close }] = useDisclosure();
  const [ticked, setTicked] = useState<string[]>([]);

  function send(): void {
    close();
    mail.mutate(
      { ...statement, proofs: ticked.map(Number) },
      {
        onSuccess: (addresses) => toast.success(`On its way to ${addresses.join(', ')}.`),
      },
    );
  }

  return (
    <>
      <Button
        variant="default"
        px="sm"
        aria-label="Mail to the customer"
        leftSection={<IconMail size={18} />}
        loading={mail.isPending}
        onClick={open}
      >
        Mail
      </Button>
      <ConfirmDialog
        opened={opened}
        title={`Mail the statement for ${formatMonth(statement)}?`}
        confirmLabel="Mail it"
        onConfirm={send}
        onCancel={close}
      >
        {`It goes as a PDF to the billing contacts of ${statement.customer.name ?? 'this customer'}, or to its managers if it has none.${statement.is_provisional ? ' It is still provisional, and will say so.' : ''}`}
        {proofs.length > 0 && (
          <Checkbox.Group
            mt="md"
            label={`Attach proofs of delivery, up to ${MOST_PROOFS}`}
            maxSelectedValues={MOST_PROOFS}
            value={ticked}
            onChange={setTicked}
          >
            {proofs.map(({ id, label, happened_at, receiver_name }) => (
              <Checkbox
                key={id}
                mt="xs"
                value={String(id)}
                label={`${label}, ${formatDate(happened_at)}, ${receiver_name}`}
              />
            ))}
          </Checkbox.Group>
        )}
      </ConfirmDialog>
    </>
  );
}
