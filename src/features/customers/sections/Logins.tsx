import { Group, Stack, Text } from '@mantine/core';
import { useState, type ReactElement } from 'react';
import { DataTable, type Column } from '@/components/DataTable';
import { FormDialog } from '@/components/form/FormDialog';
import { Loaded, SkeletonRows } from '@/components/Loaded';
import { Panel } from '@/components/Panel';
import { RowButton } from '@/components/RowButton';
import { confirm } from '@/components/confirm';
import { useProfile } from '@/features/auth';
import { formatPhone } from '@/lib/phones';
import { toast } from '@/lib/toast';
import { Invitations, type Account } from '../components/Invitations';
import { accessOf, useLoginAccess } from '../login-access';
import { useChangeLogin, useLogins, useRemoveLogin, type Login } from '../logins';

export function Logins({ customer }: { customer: Account }): ReactElement {
  const me = useProfile();
  const logins = useLogins(customer.id);
  const access = useLoginAccess(customer.id);
  const change = useChangeLogin();
  const remove = useRemoveLogin();
  const [editedId, setEditedId] = useState('');
  const [isEditing, setIsEditing] = useState(false);
  const edited = logins.data?.find(({ id }) => id === editedId);
  const isOnlyManager =
    logins.data?.filter((login) => login.customer_role === 'manager').length === 1;

  async function askToRemove({ id, email }: Login): Promise<void> {
    const text = `${email} will at once be unable to order for ${customer.business_name} or see its invoices. The orders that they placed stay.`;
    if (await confirm({ title: 'Remove login', text, confirmLabel: 'Remove', isDestructive: true }))
      remove.mutate(id, { onSuccess: () => toast.success(`${email} has been removed.`) });
  }

  const columns: Column<Login>[] = [
    {
      heading: 'Email',
      kind: 'title',
      cell: ({ id, email }) => (id === me.id ? `${email} (you)` : email),
    },
    {
      heading: 'Name',
      cell: (login) => [login.first_name, login.last_name].filter(Boolean).join(' ') || '-',
    },
    { heading: 'Phone', cell: (login) => formatPhone(login.personal_phone) || '-' },
    { heading: 'Role', kind: 'text', cell: access.describe },
    {
      heading: 'Action',
      kind: 'figure',
      cell: (login) =>
        login.id === me.id && isOnlyManager ? (
          'The last manager stays'
        ) : (
          <Group gap={0} justify="flex-end">
            <RowButton
              verb="Edit"
              subject={login.email}
              onClick={() => {
                setEditedId(login.id);
                setIsEditing(true);
              }}
            />
            <RowButton
              verb="Remove"
              subject={login.email}
              onClick={() => void askToRemove(login)}
            />
          </Group>
        ),
    },
  ];

  return (
    <Stack>
      <Panel title="Logins">
        <Loaded query={logins} skeleton={<SkeletonRows count={1} />}>
          {(rows) =>
            rows.length ? (
              <DataTable label="Logins" columns={columns} rows={rows} rowKey={({ id }) => id} />
            ) : (
              <Text c="dimmed">
                Nobody logs in for this customer. Staff can order for it
                {customer.email && `, and its confirmations and invoices go to ${customer.email}`}.
              </Text>
            )
          }
        </Loaded>
      </Panel>
      <Invitations customer={customer} />
      <FormDialog
        opened={isEditing}
        title={`Role of ${edited?.email ?? ''}`}
        text="A change holds at once. Orders already placed stay as they are."
        fields={access.fields}
        saved={edited}
        submitLabel="Save role"
        onSave={({ changes, expected }, answers) =>
          change.mutateAsync({
            user_id: editedId,
            changes: accessOf(answers, Object.keys(changes)),
            expected,
          })
        }
        onClose={() => setIsEditing(false)}
      />
    </Stack>
  );
}
