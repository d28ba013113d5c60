import { Alert, Anchor } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useIsBuyer, useProfile } from '@/features/auth';
import { paths } from '@/lib/paths';

/** So that nobody fills a cart only to be refused at checkout. */
export function HoldNotice(): ReactNode {
  const isBuyer = useIsBuyer();
  if (!useProfile().is_on_hold) return null;
  return (
    <Alert color="turmeric" title="This account is on hold" mb="md">
      It cannot place orders for now
      {!isBuyer && (
        <>
          , but you can still{' '}
          <Anchor component={Link} to={paths.outstandingOrders()} inherit>
            pay its invoices
          </Anchor>
        </>
      )}
      . Please{' '}
      <Anchor component={Link} to={paths.contact} inherit>
        contact us
      </Anchor>
      .
    </Alert>
  );
}
