import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { dataOf } from '@/lib/errors';
import { BOOKS_KEY } from '@/lib/query-keys';
import type { ViewRow } from '@/lib/rows';
import { supabase } from '@/lib/supabase';
import { useRead } from '@/lib/use-read';
import type { Order } from './order';

type Linked = Pick<
  Order,
  | 'order_number'
  | 'label'
  | 'replaces_order_number'
  | 'back_order_of'
  | 'payment_status'
  | 'is_replaced'
  | 'travels_with'
>;

export type DebitNote = Pick<
  ViewRow<'invoices_view', 'reason'>,
  'order_number' | 'invoice_number' | 'invoice_date' | 'total_sen' | 'due_sen' | 'reason'
>;

export interface Related {
  replaces?: Linked;
  replacedBy?: Linked;
  backOrderOf?: Linked;
  backOrder?: Linked;
  /** The orders that go out together with it. */
  companions: Linked[];
  /** The day that it lost while it was held. */
  missedDay?: string;
  debitNotes: DebitNote[];
}

/** The orders and debit notes that this order came from or led to. */
export function useRelated(order: Order): UseQueryResult<Related> {
  const { order_number: own, replaces_order_number, back_order_of } = order;
  const earlier = replaces_order_number ?? back_order_of ?? own;
  const first = order.travels_with ?? own;
  return useQuery({
    queryKey: [...BOOKS_KEY, 'related', own],
    async queryFn() {
      const [orders, debitNotes, lateRelease] = await Promise.all([
        supabase
          .from('orders_view')
          .select(
            'order_number, label, replaces_order_number, back_order_of, payment_status, is_replaced, travels_with',
          )
          .or(
            `order_number.in.(${earlier},${first}),replaces_order_number.eq.${own},back_order_of.eq.${own},travels_with.eq.${first}`,
          )
          .order('order_number', { ascending: false })
          .then(dataOf) as Promise<Linked[]>,
        supabase
          .from('invoices_view')
          .select('order_number, invoice_number, invoice_date, total_sen, due_sen, reason')
          .eq('corrects_order_number', own)
          .order('order_number')
          .then(dataOf) as Promise<DebitNote[]>,
        supabase.from('late_releases').select().eq('order_number', own).maybeSingle().then(dataOf),
      ]);
      return {
        replaces: orders.find((other) => other.order_number === replaces_order_number),
        replacedBy: orders.find((other) => other.replaces_order_number === own),
        backOrderOf: orders.find((other) => other.order_number === back_order_of),
        backOrder: orders.find((other) => other.back_order_of === own),
        companions: orders.filter(
          (other) =>
            other.order_number !== own &&
            (other.travels_with ?? other.order_number) === first &&
            other.payment_status !== 'cancelled',
        ),
        missedDay: lateRelease?.asked_delivery_date,
        debitNotes,
      };
    },
  });
}

interface Cause {
  reason: string | null;
  corrects_order_number: number | null;
  corrects_invoice_number: string | null;
}

export function useDebitNoteCause(order_number: number): UseQueryResult<Cause> {
  return useRead([...BOOKS_KEY, 'debit note', order_number], () =>
    supabase
      .from('invoices_view')
      .select('reason, corrects_order_number, corrects_invoice_number')
      .match({ order_number })
      .single(),
  );
}
