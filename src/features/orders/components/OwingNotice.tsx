import { Alert, Anchor, Container } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { formatMoney } from '@/lib/money';
import { paths } from '@/lib/paths';
import { useCreditStatus } from '../queries';

/** For someone who can no longer shop but still has invoices to pay. */
export function OwingNotice(): ReactNode {
  const owed = useCreditStatus().data?.outstanding_sen;
  if (!owed) return null;
  return (
    <Container size={560}>
      <Alert color="turmeric" title={`You owe ${formatMoney(owed)}`}>
        <Anchor component={Link} to={paths.outstandingOrders()} inherit>
          Pay outstanding orders
        </Anchor>
      </Alert>
    </Container>
  );
}
