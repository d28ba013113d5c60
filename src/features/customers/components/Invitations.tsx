import { Badge, Button, Group, Text } from '@mantine/core';
import { useState, type ReactElement } from 'react';
import { DataTable, type Column } from '@/components/DataTable';
import { FormDialog } from '@/components/form/FormDialog';
import { Loaded, SkeletonRows } from '@/components/Loaded';
import { Panel } from '@/components/Panel';
import { RowButton } from '@/components/RowButton';
import { useProfile } from '@/features/auth';
import { formatDateTime } from '@/lib/dates';
import { toast } from '@/lib/toast';
import { inWords } from '@/lib/words';
import { accessOf, useLoginAccess } from '../login-access';
import { useInvitations, useInvite, useWithdrawInvitation, type Invitation } from '../logins';
import type { Customer } from '../queries';
import { InvitationLink } from './InvitationLink';

const COLOURS: Record<string, string> = { open: 'turmeric', used: 'pandan' };

/** As much of a customer as its own manager knows. */
export type Account = Pick<Customer, 'id' | 'status' | 'business_name'> & Partial<Customer>;

export function Invitations({ customer }: { customer: Account }): ReactElement {
  const isStaff = useProfile().is_admin;
  const access = useLoginAccess(customer.id);
  const invite = useInvite(customer.id);
  const withdraw = useWithdrawInvitation();
  const [isMailing, setIsMailing] = useState(false);
  const [token, setToken] = useState<string>();

  const columns: Column<Invitation>[] = [
    { heading: 'For', kind: 'title', cell: ({ email }) => email ?? 'Whoever has the link' },
    { heading: 'Role', kind: 'text', cell: access.describe },
    { heading: 'Expires', cell: (row) => formatDateTime(row.expires_at) },
    {
      heading: 'Status',
      cell: ({ status }) => <Badge color={COLOURS[status] ?? 'gray'}>{inWords(status)}</Badge>,
    },
    {
      heading: 'Action',
      kind: 'figure',
      cell: ({ id, status, email }) =>
        status === 'open' ? (
          <RowButton
            verb="Withdraw"
            subject={email ?? 'the link'}
            onClick={() => withdraw.mutate(id)}
          />
        ) : (
          '-'
        ),
    },
  ];
  const actions = customer.status === 'approved' && (
    <Group gap="xs">
      <Button onClick={() => setIsMailing(true)}>Invite by mail</Button>
      {isStaff && (
        <Button
          variant="default"
          loading={invite.isPending && !isMailing}
          onClick={() => invite.mutate({}, { onSuccess: setToken })}
        >
          Make a link
        </Button>
      )}
    </Group>
  );

  return (
    <Panel title="Invitations" action={actions}>
      <Loaded query={useInvitations(customer.id)} skeleton={<SkeletonRows count={1} />}>
        {(rows) =>
          rows.length ? (
            <DataTable label="Invitations" columns={columns} rows={rows} rowKey={({ id }) => id} />
          ) : (
            <Text c="dimmed">
              Someone you invite signs up and can order at once, with no application.
            </Text>
          )
        }
      </Loaded>
      <FormDialog
        opened={isMailing}
        title="Invite by mail"
        text="The invitation works once, for this address only, and expires in 7 days."
        fields={[
          { name: 'email', label: 'Email', kind: 'email', maxLength: 254, wide: true },
          ...access.fields,
        ]}
        initial={customer.login_count === 0 ? customer : undefined}
        submitLabel="Send invitation"
        onSubmit={async (answers) => {
          const email = String(answers.email);
          await invite.mutateAsync({ email, access: accessOf(answers) });
          toast.success(`The invitation is on its way to ${email}.`);
        }}
        onClose={() => setIsMailing(false)}
      />
      <InvitationLink
        token={token}
        businessName={customer.business_name ?? 'this customer'}
        onClose={() => setToken(undefined)}
      />
    </Panel>
  );
}
