import { Button, Stack, Text } from '@mantine/core';
import type { ReactElement } from 'react';
import { Link, useNavigate } from 'react-router-dom';
import { Panel } from '@/components/Panel';
import { confirm } from '@/components/confirm';
import { useProfile } from '@/features/auth';
import type { ApprovalRequest } from '@/features/orders';
import { formatDateTime } from '@/lib/dates';
import { paths } from '@/lib/paths';
import { inWords } from '@/lib/words';
import { useDeclineRequest, usePutBack } from './queries';

/** How a request stands, for anyone who is not deciding it. */
export function Outcome({ request }: { request: ApprovalRequest }): ReactElement {
  const { status, order_number, decided_by_email, reason } = request;
  const navigate = useNavigate();
  const isMine = useProfile().id === request.requested_by;
  const withdraw = useDeclineRequest(request.id);
  const putBack = usePutBack(request.id);

  async function askToWithdraw(): Promise<void> {
    const text = 'Nothing is ordered. You can then put the items back in your cart.';
    if (
      await confirm({
        title: 'Withdraw this order',
        text,
        confirmLabel: 'Withdraw',
        isDestructive: true,
      })
    )
      withdraw.mutate(undefined);
  }

  if (status === 'waiting') {
    return (
      <Panel title="Waiting for a manager">
        <Stack>
          <Text>
            Nothing is ordered until a manager approves it. They have been mailed.{' '}
            {request.is_late
              ? 'Its cut-off has passed, so it would come on a later day.'
              : `To come in time, it needs their approval by ${formatDateTime(request.approve_by)}.`}
          </Text>
          <Button variant="default" onClick={() => void askToWithdraw()}>
            Withdraw it
          </Button>
        </Stack>
      </Panel>
    );
  }
  return (
    <Panel title={inWords(status)}>
      <Stack>
        <Text>
          This order was {status}
          {decided_by_email && ` by ${decided_by_email}`}.{reason && ` Reason: ${reason}`}
        </Text>
        {order_number && (
          <Button component={Link} to={paths.order(order_number)}>
            See the order
          </Button>
        )}
        {!order_number && isMine && (
          <Button
            loading={putBack.isPending}
            onClick={() =>
              putBack.mutate(undefined, { onSuccess: () => void navigate(paths.cart) })
            }
          >
            Put the items back in my cart
          </Button>
        )}
      </Stack>
    </Panel>
  );
}
