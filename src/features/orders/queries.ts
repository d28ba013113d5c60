import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useCustomerId, useIsBuyer, useSession } from '@/features/auth';
import { dataOf } from '@/lib/errors';
import { pageOf, type Paged } from '@/lib/paging';
import { BOOKS_KEY } from '@/lib/query-keys';
import type { Composite, ViewRow } from '@/lib/rows';
import { supabase } from '@/lib/supabase';
import { usePage, useReadAs } from '@/lib/use-read';
import type { Order, OrderInFull } from './order';

export type CreditStatus = Composite<'credit_standing'>;
export type OrderMonth = ViewRow<'order_months_view'>;

/** It never loads for a buyer, who is not told. Staff name the customer. */
export function useCreditStatus(customer_id?: string): UseQueryResult<CreditStatus> {
  return useReadAs(
    [...BOOKS_KEY, 'credit', customer_id],
    () => supabase.rpc('credit_status', { customer_id }),
    { enabled: !useIsBuyer() },
  );
}

/** Asked only for someone who is no longer approved: a customer may see the books regardless. */
export function useHasInvoices(): UseQueryResult<boolean> {
  const { role } = useSession();
  return useQuery({
    queryKey: [...BOOKS_KEY, 'any'],
    enabled: role === 'applicant',
    queryFn: async () =>
      dataOf(await supabase.from('orders').select('order_number').limit(1)).length > 0,
  });
}

export function useOrderMonths(): UseQueryResult<OrderMonth[]> {
  const customerId = useCustomerId();
  return useReadAs([...BOOKS_KEY, 'months'], () =>
    supabase
      .from('order_months_view')
      .select()
      .eq('customer_id', customerId)
      .order('year', { ascending: false })
      .order('month', { ascending: false }),
  );
}

/** Newest first, from one month or from all. */
export function useOrders(
  customerId: string,
  page: number,
  month?: Pick<OrderMonth, 'year' | 'month'>,
): UseQueryResult<Paged<Order>> {
  return usePage([...BOOKS_KEY, 'orders', customerId, page, month], page, () =>
    supabase
      .from('orders_view')
      .select('*', { count: 'exact' })
      .match({ customer_id: customerId, ...month })
      .order('listed_on', { ascending: false })
      .order('order_number', { ascending: false }),
  );
}

/** The latest order that stands and has lines, or null. */
export function useLatestOrder(): UseQueryResult<Order | null> {
  const customerId = useCustomerId();
  return useReadAs([...BOOKS_KEY, 'latest order'], () =>
    supabase
      .from('orders_view')
      .select()
      .eq('customer_id', customerId)
      .neq('fulfilment_status', 'cancelled')
      .order('order_number', { ascending: false })
      .limit(1)
      .maybeSingle(),
  );
}

export function useOutstandingOrders(
  customerId: string,
  range: [number, number],
): UseQueryResult<Paged<Order>> {
  return useQuery({
    queryKey: [...BOOKS_KEY, 'outstanding', customerId, range],
    queryFn: async () =>
      pageOf<Order>(
        await supabase
          .from('orders_view')
          .select('*', { count: 'exact' })
          .eq('customer_id', customerId)
          .gt('due_sen', 0)
          .order('due_date')
          .order('order_number')
          .range(...range),
      ),
  });
}

/** Null for an order that does not exist or is not the caller's to see. */
export function useOrder(numberInUrl = ''): UseQueryResult<OrderInFull | null> {
  return useQuery({
    queryKey: [...BOOKS_KEY, 'order', numberInUrl],
    async queryFn() {
      if (!/^\d{1,15}$/.test(numberInUrl)) return null;
      const key = { order_number: Number(numberInUrl) };
      const [order, lines, packedLines, billedLines, balance] = await Promise.all([
        supabase.from('orders_view').select().match(key).maybeSingle().then(dataOf),
        supabase.from('order_lines_view').select().match(key).order('line_number').then(dataOf),
        supabase.from('packed_lines').select().match(key).order('line_number').then(dataOf),
        supabase.from('invoice_lines_view').select().match(key).order('line_number').then(dataOf),
        supabase.from('invoice_balances_view').select().match(key).maybeSingle().then(dataOf),
      ]);
      return (
        order && ({ ...order, lines, packedLines, billedLines, balance } as unknown as OrderInFull)
      );
    },
  });
}
