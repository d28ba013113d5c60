import { Badge } from '@mantine/core';
import type { ReactElement } from 'react';

export const STATUSES: Record<string, { label: string; color: string }> = {
  'pending-review': { label: 'Pending review', color: 'turmeric' },
  approved: { label: 'Approved', color: 'pandan' },
  rejected: { label: 'Rejected', color: 'red' },
  're-apply': { label: 'Re-apply', color: 'gray' },
  initiated: { label: 'Initiated', color: 'gray' },
  'pending-submission': { label: 'Pending submission', color: 'gray' },
};

export function StatusBadge({ status }: { status: string }): ReactElement {
  return <Badge color={STATUSES[status]?.color}>{STATUSES[status]?.label ?? status}</Badge>;
}
