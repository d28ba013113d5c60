import { Button, Stack, Text } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import type { ReactElement } from 'react';
import { FormDialog } from '@/components/form/FormDialog';
import { useCan } from '@/features/auth';
import { invoiceLabel, totalDue, type Order } from '@/features/orders';
import { formatDate } from '@/lib/dates';
import { formatMoney } from '@/lib/money';
import { toast } from '@/lib/toast';
import { bankAccountIn, useBankAccountFields } from '../accounts/queries';
import { useHeldCheques, useHoldCheque } from './queries';

interface Props {
  customerId: string;
  /** The invoices that a new one would pay. */
  chosen: Order[];
  onListed: () => void;
}

/** A customer's cheques that wait for their day, and a way to add one. */
export function PostDatedCheques({ customerId, chosen, onListed }: Props): ReactElement {
  const [opened, { open, close }] = useDisclosure();
  const hold = useHoldCheque();
  const accountFields = useBankAccountFields('To be paid into');
  return (
    <Stack gap={4} mt="sm" align="flex-start">
      {useHeldCheques(customerId).data?.map(({ id, number, amount_sen, dated_on, invoices }) => (
        <Text key={id} size="sm">
          Cheque {number} for {formatMoney(amount_sen)} counts from {formatDate(dated_on)}
          {invoices.length > 0 && `, against ${invoices.join(', ')}`}.
        </Text>
      ))}
      {useCan('books') && (
        <Button variant="subtle" size="compact-sm" onClick={open}>
          Add a post-dated cheque
        </Button>
      )}
      <FormDialog
        opened={opened}
        title="Add a post-dated cheque"
        text={`It counts as nothing until its day. Then it becomes a receipt that pays ${chosen.length ? `${chosen.map(invoiceLabel).join(', ')}, then ` : ''}the oldest open invoices.`}
        fields={[
          { name: 'amount_sen', label: 'Amount', kind: 'money' },
          { name: 'number', label: 'Cheque number', maxLength: 40, placeholder: 'MBB 123456' },
          { name: 'dated_on', label: 'Date on the cheque', kind: 'date' },
          ...accountFields,
        ]}
        initial={{ amount_sen: totalDue(chosen) || null }}
        submitLabel="Add cheque"
        onSubmit={async (answers) => {
          await hold.mutateAsync({
            customer_id: customerId,
            amount_sen: Number(answers.amount_sen),
            number: String(answers.number),
            dated_on: String(answers.dated_on),
            orders: chosen.map(({ order_number }) => order_number),
            bank_account_id: bankAccountIn(answers),
          });
          onListed();
          toast.success('The cheque is on the list.');
        }}
        onClose={close}
      />
    </Stack>
  );
}
