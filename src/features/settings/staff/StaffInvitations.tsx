import type { ReactNode } from 'react';
import { DataTable, type Column } from '@/components/DataTable';
import { Panel } from '@/components/Panel';
import { RowButton } from '@/components/RowButton';
import { formatDateTime } from '@/lib/dates';
import { useOpenInvitations, useWithdrawInvitation, type StaffInvitation } from './queries';
import { describeRoles } from './roles';

export function StaffInvitations(): ReactNode {
  const rows = useOpenInvitations().data ?? [];
  const withdraw = useWithdrawInvitation();
  const columns: Column<StaffInvitation>[] = [
    { heading: 'For', kind: 'title', cell: ({ email }) => email },
    { heading: 'Roles', kind: 'text', cell: describeRoles },
    { heading: 'Expires', cell: ({ expires_at }) => formatDateTime(expires_at) },
    {
      heading: 'Action',
      kind: 'figure',
      cell: ({ id, email }) => (
        <RowButton verb="Withdraw" subject={email} onClick={() => withdraw.mutate(id)} />
      ),
    },
  ];
  return (
    rows.length > 0 && (
      <Panel title="Invited, and not yet joined">
        <DataTable label="Invitations" columns={columns} rows={rows} rowKey={({ id }) => id} />
      </Panel>
    )
  );
}
