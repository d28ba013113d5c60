import { Button } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import type { ReactElement } from 'react';
import { DataTable, type Column } from '@/components/DataTable';
import { FormDialog } from '@/components/form/FormDialog';
import { Loaded } from '@/components/Loaded';
import { Panel } from '@/components/Panel';
import { confirm } from '@/components/confirm';
import { useProfile } from '@/features/auth';
import { useGrantStaffAccess, useRemoveStaffAccess, useStaff, type StaffMember } from '../queries';
import { RowButton } from '@/components/RowButton';

export function StaffAccess(): ReactElement {
  const [isGranting, { open, close }] = useDisclosure();
  const myId = useProfile().id;
  const staff = useStaff();
  const grant = useGrantStaffAccess();
  const remove = useRemoveStaffAccess();

  async function askToRemove({ id, email }: StaffMember): Promise<void> {
    const text =
      id === myId
        ? 'You will lose the back office at once, and only a colleague can let you back in.'
        : `${email} will lose the back office at once. Their login stays.`;
    if (
      await confirm({
        title: 'Remove staff access',
        text,
        confirmLabel: 'Remove',
        isDestructive: true,
      })
    )
      remove.mutate(id);
  }

  const columns: Column<StaffMember>[] = [
    {
      heading: 'Email',
      kind: 'title',
      cell: ({ id, email }) => (id === myId ? `${email} (you)` : email),
    },
    {
      heading: 'Name',
      cell: ({ first_name, last_name }) => [first_name, last_name].join(' ').trim() || '-',
    },
    {
      heading: 'Action',
      kind: 'figure',
      cell: (member) =>
        staff.data?.length === 1 ? (
          'The last one stays'
        ) : (
          <RowButton
            verb="Remove"
            subject={member.email}
            onClick={() => void askToRemove(member)}
          />
        ),
    },
  ];

  return (
    <Panel title="Staff access" action={<Button onClick={open}>Grant access</Button>}>
      <Loaded query={staff}>
        {(rows) => (
          <DataTable label="Staff" columns={columns} rows={rows} rowKey={({ id }) => id} />
        )}
      </Loaded>
      <FormDialog
        opened={isGranting}
        title="Grant staff access"
        text="They must first sign up and confirm their email address. Staff can see and change everything, including who else is staff."
        fields={[{ name: 'email', label: 'Email', kind: 'email', wide: true }]}
        submitLabel="Grant"
        onSubmit={({ email }) => grant.mutateAsync(String(email))}
        onClose={close}
      />
    </Panel>
  );
}
