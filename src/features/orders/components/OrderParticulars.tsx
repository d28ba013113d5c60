import type { ReactElement } from 'react';
import { isDebitNote, isImported, type OrderInFull } from '../order';
import { BroughtForward } from './BroughtForward';
import { DebitNoteDetails } from './DebitNoteDetails';
import { OrderDetails } from './OrderDetails';

export function OrderParticulars({ order }: { order: OrderInFull }): ReactElement {
  if (isImported(order)) return <BroughtForward order={order} />;
  return isDebitNote(order) ? <DebitNoteDetails order={order} /> : <OrderDetails order={order} />;
}
