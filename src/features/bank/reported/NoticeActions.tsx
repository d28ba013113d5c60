import { Button, Group } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import type { ReactElement } from 'react';
import { confirm } from '@/components/confirm';
import { FormDialog } from '@/components/form/FormDialog';
import type { Answers, Field } from '@/components/form/sections';
import type { PaymentNotice } from '@/features/payments';
import { formatDate } from '@/lib/dates';
import { formatMoney } from '@/lib/money';
import { toast } from '@/lib/toast';
import { bankAccountIn, useBankAccountFields } from '../accounts/queries';
import { ReasonButton } from '../ReasonButton';
import { useConfirmNotice, useDeclineNotice } from './queries';

export function NoticeActions({ notice }: { notice: PaymentNotice }): ReactElement {
  const { id, amount_sen, business_name, twin_entry_id } = notice;
  const [opened, { open, close }] = useDisclosure();
  const confirmNotice = useConfirmNotice((text) =>
    confirm({ title: 'Is this the same payment?', text, confirmLabel: 'No, post another' }),
  );
  const decline = useDeclineNotice();
  const subject = `${formatMoney(amount_sen)} from ${business_name}`;
  const twin: Field = {
    name: 'is_same',
    label: `${notice.twin_number} of ${formatDate(notice.twin_date)} may be this payment`,
    wide: true,
    initial: 'true',
    options: [
      { value: 'true', label: 'That is this payment: post nothing' },
      { value: 'false', label: 'This is another payment: post it' },
    ],
  };
  const accountFields = useBankAccountFields('Paid into');

  async function submit(answers: Answers): Promise<void> {
    const isConfirmed = await confirmNotice.mutateAsync(
      twin_entry_id && answers.is_same === 'true'
        ? { id, entry_id: twin_entry_id }
        : {
            id,
            amount_sen: Number(answers.amount_sen),
            bank_account_id: bankAccountIn(answers),
            is_another: answers.is_same === 'false',
          },
    );
    if (isConfirmed) toast.success('The payment has been confirmed.');
  }

  return (
    <Group gap={0} justify="flex-end" wrap="nowrap">
      <Button variant="subtle" size="compact-sm" aria-label={`Confirm ${subject}`} onClick={open}>
        Confirm
      </Button>
      <ReasonButton
        verb="Decline"
        subject={subject}
        title="Decline this payment"
        text="The customer is told by mail, and its invoices can be chased again."
        reasonLabel="Reason, shown to the customer"
        submitLabel="Decline"
        onSubmit={(reason) =>
          decline
            .mutateAsync({ id, reason })
            .then(() => toast.success('The payment has been declined.'))
        }
      />
      <FormDialog
        opened={opened}
        title={`Confirm ${subject}`}
        text="A slip can be forged, so look for the money in the bank first. Its line will be recognised when the statement is loaded."
        fields={[
          ...(twin_entry_id ? [twin] : []),
          { name: 'amount_sen', label: 'Amount that arrived', kind: 'money' },
          ...accountFields,
        ]}
        initial={{ amount_sen }}
        submitLabel="Confirm payment"
        onSubmit={submit}
        onClose={close}
      />
    </Group>
  );
}
