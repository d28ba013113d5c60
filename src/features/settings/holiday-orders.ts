import type { UseQueryResult } from '@tanstack/react-query';
import { BOOKS_KEY } from '@/lib/query-keys';
import type { ViewRow } from '@/lib/rows';
import { supabase } from '@/lib/supabase';
import { useAction, type Action } from '@/lib/use-action';
import { useReadAs } from '@/lib/use-read';

export type HolidayOrder = ViewRow<'holiday_orders_view', 'outlet_name'>;

/** As many as can be moved at once. Any more take their place once these have gone. */
export function useHolidayOrders(): UseQueryResult<HolidayOrder[]> {
  return useReadAs([...BOOKS_KEY, 'on holidays'], () =>
    supabase.from('holiday_orders_view').select().order('day').order('order_number').limit(500),
  );
}

export function useMoveOffHoliday(): Action<
  { orders: number[]; from_day: string; reason: string },
  number
> {
  return useAction((move, act) => act('move_to_day', move), BOOKS_KEY);
}
