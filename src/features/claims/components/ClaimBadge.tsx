import { Badge } from '@mantine/core';
import type { ReactElement } from 'react';
import { isPartlyApproved, type Claim } from '../claim';

const COLOURS: Record<string, string> = { waiting: 'turmeric', approved: 'green', declined: 'red' };

export function ClaimBadge({ claim }: { claim: Claim }): ReactElement {
  return (
    <Badge color={COLOURS[claim.status] ?? 'gray'} miw="max-content">
      {isPartlyApproved(claim) ? 'partly approved' : claim.status}
    </Badge>
  );
}
