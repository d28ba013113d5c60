import type { ReactNode } from 'react';
import { Figures } from '@/components/Facts';
import { Money } from '@/components/Money';
import { formatDate, today } from '@/lib/dates';
import type { OrderInFull } from '../order';

/** From an invoice's total to what is due on it, once anything has been paid or credited. */
export function InvoiceBalance({ order }: { order: OrderInFull }): ReactNode {
  const { credited_sen, paid_sen, passed_on_sen } = order.balance;
  if (credited_sen === 0 && paid_sen === 0) return null;
  return (
    <Figures
      facts={[
        credited_sen > 0 && ['Less credit notes', <Money sen={credited_sen} />],
        paid_sen > 0 && ['Less paid', <Money sen={paid_sen} />],
        passed_on_sen > 0 && ['Moved to your account', <Money sen={passed_on_sen} />],
        [`Due at ${formatDate(today())}`, <Money sen={order.due_sen} />],
      ]}
    />
  );
}
