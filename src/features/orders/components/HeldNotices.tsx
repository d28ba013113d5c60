import { Alert, Anchor } from '@mantine/core';
import type { ReactElement, ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useSession } from '@/features/auth';
import { formatMoney } from '@/lib/money';
import { paths } from '@/lib/paths';
import { countOf } from '@/lib/words';
import { useHeldCount, useHold, whyHeld } from '../holds';
import type { Order } from '../order';

export function HeldNotice({ order }: { order: Order }): ReactElement {
  const isCustomer = useSession().role !== 'staff';
  const hold = useHold(order).data;
  const verdict = hold?.verdict;
  const wouldPayingHelp =
    verdict && verdict.to_pay_sen > 0 && verdict.to_pay_sen <= verdict.outstanding_sen;
  return (
    <Alert color="turmeric" title="This order is held." mb="md" role="status">
      It is not packed or invoiced until {isCustomer ? 'our accounts staff' : 'accounts'} release
      it. {verdict && `${whyHeld(verdict)} `}
      {wouldPayingHelp && `A payment of ${formatMoney(verdict.to_pay_sen)} releases it at once. `}
      {isCustomer && wouldPayingHelp && (
        <Anchor component={Link} to={paths.outstandingOrders()} inherit>
          Pay outstanding orders
        </Anchor>
      )}
      {isCustomer && hold === null && 'The managers of your account have been told why.'}
    </Alert>
  );
}

/** For staff, while any order is held. */
export function HeldOrdersNotice(): ReactNode {
  const count = useHeldCount();
  if (count === 0) return null;
  return (
    <Alert color="turmeric" mb="md" p="sm" role="status">
      <Anchor component={Link} to={paths.heldOrders} inherit fw={600}>
        {countOf(count, 'held order')}
      </Anchor>{' '}
      {count === 1 ? 'waits' : 'wait'} for accounts.
    </Alert>
  );
}
