import { Badge } from '@mantine/core';
import type { ReactElement } from 'react';

export function DeliverableBadge({
  isDeliverable,
}: {
  isDeliverable: boolean | null;
}): ReactElement {
  if (isDeliverable === null) return <Badge color="turmeric">Pending review</Badge>;
  return isDeliverable ? <Badge>Deliverable</Badge> : <Badge color="red">Not deliverable</Badge>;
}
