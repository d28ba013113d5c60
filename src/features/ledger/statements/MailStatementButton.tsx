import { Button } from '@mantine/core';
import { IconMail } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { confirm } from '@/components/confirm';
import { formatMonth } from '@/lib/dates';
import { toast } from '@/lib/toast';
import { useMailStatement, type AddressedStatement } from './queries';

interface Props {
  customerId: string;
  statement: AddressedStatement;
}

export function MailStatementButton({ customerId, statement }: Props): ReactElement {
  const mail = useMailStatement(customerId);

  async function send(): Promise<void> {
    const isSure = await confirm({
      title: `Mail the statement for ${formatMonth(statement)}?`,
      text: `It goes as a PDF to the billing contacts of ${statement.customer.name ?? 'this customer'}, or to its managers if it has none.${statement.is_provisional ? ' It is still provisional, and will say so.' : ''}`,
      confirmLabel: 'Mail it',
    });
    if (!isSure) return;
    mail.mutate(statement, {
      onSuccess: (addresses) => toast.success(`On its way to ${addresses.join(', ')}.`),
    });
  }

  return (
    <Button
      variant="default"
      px="sm"
      aria-label="Mail to the customer"
      leftSection={<IconMail size={18} />}
      loading={mail.isPending}
      onClick={send}
    >
      Mail
    </Button>
  );
}
