import { Stack, Text } from '@mantine/core';
import type { ReactElement } from 'react';
import { DataTable, type Column } from '@/components/DataTable';
import { Loaded, SkeletonRows } from '@/components/Loaded';
import { Panel } from '@/components/Panel';
import { RowButton } from '@/components/RowButton';
import { confirm } from '@/components/confirm';
import { formatDate } from '@/lib/dates';
import { formatPhone } from '@/lib/phones';
import { toast } from '@/lib/toast';
import { Invitations } from '../components/Invitations';
import { useLogins, useRemoveLogin, type Login } from '../logins';
import type { Customer } from '../queries';

export function Logins({ customer }: { customer: Customer }): ReactElement {
  const remove = useRemoveLogin();

  async function askToRemove({ id, email }: Login): Promise<void> {
    const text = `${email} will at once be unable to order for ${customer.business_name} or see its invoices. The orders that they placed stay.`;
    if (await confirm({ title: 'Remove login', text, confirmLabel: 'Remove', isDestructive: true }))
      remove.mutate(id, { onSuccess: () => toast.success(`${email} has been removed.`) });
  }

  const columns: Column<Login>[] = [
    { heading: 'Email', kind: 'title', cell: ({ email }) => email },
    {
      heading: 'Name',
      cell: (login) => [login.first_name, login.last_name].filter(Boolean).join(' ') || '-',
    },
    { heading: 'Phone', cell: (login) => formatPhone(login.personal_phone) || '-' },
    { heading: 'Signed up', cell: (login) => formatDate(login.created_at) },
    {
      heading: 'Action',
      kind: 'figure',
      cell: (login) => (
        <RowButton verb="Remove" subject={login.email} onClick={() => void askToRemove(login)} />
      ),
    },
  ];

  return (
    <Stack>
      <Panel title="Logins">
        <Loaded query={useLogins(customer.id)} skeleton={<SkeletonRows count={1} />}>
          {(rows) =>
            rows.length ? (
              <DataTable label="Logins" columns={columns} rows={rows} rowKey={({ id }) => id} />
            ) : (
              <Text c="dimmed">Nobody logs in for this customer. Staff can order for it.</Text>
            )
          }
        </Loaded>
      </Panel>
      <Invitations customer={customer} />
    </Stack>
  );
}
