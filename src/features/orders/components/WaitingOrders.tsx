import { Alert, Anchor, Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useIsBuyer } from '@/features/auth';
import { formatDateTime } from '@/lib/dates';
import { formatMoney } from '@/lib/money';
import { paths } from '@/lib/paths';
import { useWaitingRequests } from '../requests';

export function WaitingOrders(): ReactNode {
  const requests = useWaitingRequests().data ?? [];
  const isBuyer = useIsBuyer();
  if (requests.length === 0) return null;
  return (
    <Alert
      color="turmeric"
      role="status"
      mb="md"
      title={`Waiting for ${isBuyer ? 'a manager’s' : 'your'} approval`}
    >
      <Stack gap="xs">
        {requests.map(({ id, total_sen, outlet_name, requested_by_email, approve_by, is_late }) => (
          <div key={id}>
            <Anchor component={Link} to={paths.approval(id)} inherit fw={600}>
              {formatMoney(total_sen)} for {outlet_name ?? 'pick-up'}
            </Anchor>
            {!isBuyer && `, from ${requested_by_email}`}. Its cut-off {is_late ? 'was' : 'is'}{' '}
            {formatDateTime(approve_by)}.
          </div>
        ))}
      </Stack>
    </Alert>
  );
}
