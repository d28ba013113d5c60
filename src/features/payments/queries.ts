import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { dataOf } from '@/lib/errors';
import { BOOKS_KEY } from '@/lib/query-keys';
import type { TableRow, ViewRow } from '@/lib/rows';
import { supabase } from '@/lib/supabase';
import { useReadAs } from '@/lib/use-read';

/** The gateway's own words about a payment. */
export type Transaction = Partial<Record<string, string>>;

type WithTransaction<Row> = Omit<Row, 'transaction_string'> & {
  transaction_string: Transaction | null;
};

type Payment = Omit<WithTransaction<TableRow<'payments'>>, 'draft'> & {
  draft: { delivery_date: string | null; credit_sen?: number } | null;
};
export type OrderPayment = WithTransaction<
  ViewRow<'order_payments_view', 'method' | 'reference' | 'issued_for'>
>;

export type PaidFor = Pick<
  ViewRow<'orders_view', 'delivery_date'>,
  'label' | 'payment_status' | 'due_sen' | 'delivery_date'
>;

/** The invoices that a payment is for, or the order that its cart has made, as they stand now. */
async function invoicesOf(payment: Pick<Payment, 'cart_id' | 'orders'>): Promise<PaidFor[]> {
  const { cart_id, orders } = payment;
  const all = supabase
    .from('orders_view')
    .select('label, payment_status, due_sen, delivery_date')
    .order('order_number');
  return dataOf(
    await (cart_id ? all.match({ cart_id }) : all.in('order_number', orders)),
  ) as PaidFor[];
}

type Reversal = Pick<TableRow<'ledger_entries'>, 'entry_date' | 'reference'>;

async function reversalOf({ receipt_entry_id }: Payment): Promise<Reversal | null> {
  if (receipt_entry_id === null) return null;
  return dataOf(
    await supabase
      .from('ledger_entries')
      .select('entry_date, reference')
      .eq('reverses_entry_id', receipt_entry_id)
      .maybeSingle(),
  );
}

export type PaymentResult = Payment & { invoices: PaidFor[]; reversal: Reversal | null };

/** Keeps asking until it is paid, since even a failure can turn out to have gone through. */
export function usePaymentResult(paymentId: string): UseQueryResult<PaymentResult | null> {
  return useQuery({
    queryKey: [...BOOKS_KEY, 'payment', paymentId],
    async queryFn() {
      const payment = dataOf(
        await supabase.from('payments').select().eq('payment_id', paymentId).maybeSingle(),
      ) as Payment | null;
      if (!payment) return null;
      const [invoices, reversal] = await Promise.all([invoicesOf(payment), reversalOf(payment)]);
      return { ...payment, invoices, reversal };
    },
    refetchInterval: ({ state }) => (state.data && state.data.status !== 'paid' ? 4000 : false),
  });
}

export type PendingPayment = Pick<
  PaymentResult,
  'payment_id' | 'amount_sen' | 'invoices' | 'waits_until'
>;

export function usePendingPayments(): UseQueryResult<PendingPayment[]> {
  return useQuery({
    queryKey: [...BOOKS_KEY, 'pending payments'],
    async queryFn() {
      const pending = dataOf(
        await supabase
          .from('payments')
          .select('payment_id, amount_sen, cart_id, orders, waits_until')
          .eq('status', 'pending')
          .not('next_query_at', 'is', null)
          .order('number')
          .limit(3),
      );
      return Promise.all(pending.map(async (one) => ({ ...one, invoices: await invoicesOf(one) })));
    },
  });
}

export function useOrderPayments(orderNumber: number): UseQueryResult<OrderPayment[]> {
  return useReadAs([...BOOKS_KEY, 'order payments', orderNumber], () =>
    supabase.from('order_payments_view').select().eq('order_number', orderNumber).order('entry_id'),
  );
}

type Failed = Pick<Payment, 'payment_id' | 'amount_sen' | 'status' | 'waits_until'>;

const WEEK_MS = 7 * 86_400_000;

/** The latest payment, if it failed after waiting at the bank. It is news until a week after its wait. */
export function useFailedPayment(): UseQueryResult<Failed | null> {
  return useQuery({
    queryKey: [...BOOKS_KEY, 'failed payment'],
    async queryFn() {
      const [latest] = dataOf(
        await supabase
          .from('payments')
          .select('payment_id, amount_sen, status, waits_until')
          .neq('status', 'started')
          .order('number', { ascending: false })
          .limit(1),
      );
      const isNews = latest?.waits_until && Date.parse(latest.waits_until) + WEEK_MS > Date.now();
      return isNews && !['pending', 'paid'].includes(latest.status) ? latest : null;
    },
  });
}
