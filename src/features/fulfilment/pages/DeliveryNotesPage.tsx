import { Text, VisuallyHidden } from '@mantine/core';
import type { ReactElement } from 'react';
import { useSearchParams } from 'react-router-dom';
import { PrintSheet } from '@/components/PrintSheet';
import { paths } from '@/lib/paths';
import { DeliveryNotes } from '../components/DeliveryNotes';

export default function DeliveryNotesPage(): ReactElement {
  const numbers = useSearchParams()[0].getAll('order');
  return (
    <PrintSheet title="Delivery notes" backTo={paths.manageOrders} hasManyWaysIn>
      <VisuallyHidden component="h1">Delivery notes</VisuallyHidden>
      {numbers.length === 0 && <Text>Select orders on the Orders page first.</Text>}
      <DeliveryNotes numbers={numbers} />
    </PrintSheet>
  );
}
