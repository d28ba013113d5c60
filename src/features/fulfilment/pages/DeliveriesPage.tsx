import { IconTruckDelivery } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { Notice } from '@/components/Notice';
import { Page } from '@/components/Page';

/** Where a driver starts. Orders are not assigned to drivers, so none is a driver's to see. */
export default function DeliveriesPage(): ReactElement {
  return (
    <Page title="Deliveries" narrow>
      <Notice
        icon={IconTruckDelivery}
        title="Nothing is assigned to you"
        text="Ask the office for today’s delivery notes."
      />
    </Page>
  );
}
