import type { UseQueryResult } from '@tanstack/react-query';
import type { Order, OrderLine } from '@/features/orders';
import { today } from '@/lib/dates';
import type { Paged } from '@/lib/paging';
import { searchPattern } from '@/lib/search-pattern';
import { BOOKS_KEY } from '@/lib/query-keys';
import type { ViewRow } from '@/lib/rows';
import { supabase } from '@/lib/supabase';
import { useAction, type Action } from '@/lib/use-action';
import { usePage, useReadAs } from '@/lib/use-read';

export interface OrderFilters {
  search: string;
  /** A fulfilment status, or `open`, `to-pack` or `all`. */
  status: string;
  day: string;
  page: number;
}

export function useStaffOrders(filters: OrderFilters): UseQueryResult<Paged<Order>> {
  const { search, status, day, page } = filters;
  return usePage(
    [...BOOKS_KEY, 'staff orders', filters],
    page,
    () => {
      let list = supabase.from('orders_view').select('*', { count: 'exact' });
      if (search) list = list.filter('search_text', 'imatch', searchPattern(search));
      if (day) list = list.eq('delivery_date', day);
      if (status === 'open') list = list.not('fulfilment_status', 'in', '(completed,cancelled)');
      else if (status === 'to-pack')
        list = list.eq('fulfilment_status', 'received').lte('processing_date', today());
      else if (status !== 'all') list = list.eq('fulfilment_status', status);
      // Work is listed most urgent first, and history newest first.
      const ascending = !['all', 'completed', 'cancelled'].includes(status);
      return list
        .order('delivery_date', { ascending, nullsFirst: false })
        .order('order_number', { ascending });
    },
    {
      // New orders turn up on the packing desk's screen by themselves.
      refetchInterval: 60_000,
    },
  );
}

export type DeliveryDay = ViewRow<'delivery_days_view'>;

/** The latest sixty days that have orders. */
export function useDeliveryDays(): UseQueryResult<DeliveryDay[]> {
  return useReadAs([...BOOKS_KEY, 'delivery days'], () =>
    supabase
      .from('delivery_days_view')
      .select()
      .order('delivery_date', { ascending: false })
      .limit(60),
  );
}

type Picked = 'code' | 'uom' | 'description' | 'quantity' | 'grams' | 'is_loose';

export interface PickLine extends Pick<OrderLine, Picked> {
  storage: string | null;
  order_count: number;
  to_pack: number;
  to_pack_grams: number | null;
  notes: { note: string; quantity: number; grams: number | null }[];
}

/** For a run, for a delivery day or, with an empty string, for all that is to be packed today. */
export function usePickList(
  day: string,
  run_id?: number,
): UseQueryResult<{ orders: number[]; lines: PickLine[] }> {
  return useReadAs([...BOOKS_KEY, 'pick list', day, run_id], () =>
    supabase.rpc('get_pick_list', { day: day || undefined, run_id }),
  );
}

/** Answers how many moved. */
export function useMoveOrders(): Action<
  { orders: number[]; status: string; allow_back?: boolean },
  number
> {
  return useAction((move, act) => act('move_orders', move), BOOKS_KEY);
}

export function useReleaseOrder(order_number: number): Action<string | undefined> {
  return useAction((reason, act) => act('release_order', { order_number, reason }), BOOKS_KEY);
}

export function useDeclineOrder(order_number: number): Action<string> {
  return useAction((reason, act) => act('decline_held_order', { order_number, reason }), BOOKS_KEY);
}
