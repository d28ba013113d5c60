import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { dataOf } from '@/lib/errors';
import { BOOKS_KEY } from '@/lib/query-keys';
import type { TableRow, ViewRow } from '@/lib/rows';
import { supabase } from '@/lib/supabase';

/** The gateway's own words about a payment. */
export type Transaction = Partial<Record<string, string>>;

type WithTransaction<Row> = Omit<Row, 'transaction_string'> & {
  transaction_string: Transaction | null;
};

export type Payment = WithTransaction<TableRow<'payments'>>;
export type OrderPayment = WithTransaction<ViewRow<'order_payments_view', 'method' | 'reference'>>;

/** Keeps asking until it is paid, since even a failure can turn out to have gone through. */
export function usePaymentResult(paymentId: string): UseQueryResult<Payment | null> {
  return useQuery({
    queryKey: [...BOOKS_KEY, 'payment', paymentId],
    queryFn: async () =>
      dataOf(
        await supabase.from('payments').select().eq('payment_id', paymentId).maybeSingle(),
      ) as Payment | null,
    refetchInterval: ({ state }) => (state.data && state.data.status !== 'paid' ? 4000 : false),
  });
}

export function usePendingPayments(): UseQueryResult<
  Pick<Payment, 'payment_id' | 'amount_sen' | 'type'>[]
> {
  return useQuery({
    queryKey: [...BOOKS_KEY, 'pending payments'],
    queryFn: async () =>
      dataOf(
        await supabase
          .from('payments')
          .select('payment_id, amount_sen, type')
          .eq('status', 'pending')
          .not('next_query_at', 'is', null)
          .order('number')
          .limit(3),
      ),
  });
}

export function useOrderPayments(orderNumber: number): UseQueryResult<OrderPayment[]> {
  return useQuery({
    queryKey: [...BOOKS_KEY, 'order payments', orderNumber],
    queryFn: async () =>
      dataOf(
        await supabase
          .from('order_payments_view')
          .select()
          .eq('order_number', orderNumber)
          .order('entry_id'),
      ) as OrderPayment[],
  });
}
