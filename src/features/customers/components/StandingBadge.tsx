import { Badge } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Customer } from '../queries';

/** Nothing for a customer that can order. */
export function StandingBadge({ customer }: { customer: Customer }): ReactNode {
  if (customer.status !== 'approved') return <Badge color="gray">Not approved</Badge>;
  return customer.is_on_hold && <Badge color="red">On hold</Badge>;
}
