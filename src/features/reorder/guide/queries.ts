import type { UseQueryResult } from '@tanstack/react-query';
import { BOOKS_KEY } from '@/lib/query-keys';
import type { FunctionRow } from '@/lib/rows';
import { supabase } from '@/lib/supabase';
import { useReadAs } from '@/lib/use-read';
import type { Deal } from '@/lib/weighed-prices';

type Row = FunctionRow<
  'order_guide',
  | 'dimensions'
  | 'picture_url'
  | 'last_quantity'
  | 'last_price_sen'
  | 'last_ordered_on'
  | 'price_per_kg_sen'
  | 'nominal_grams'
  | 'last_grams'
  | 'last_price_per_kg_sen'
  | 'stock_left'
>;

export type GuideItem = Omit<Row, 'deal'> & { deal: Deal | null };

/** For one outlet, or without one for all. Staff name the customer, and get nothing until they have. */
export function useOrderGuide(
  address_id: string | undefined,
  named?: { customer_id?: string },
): UseQueryResult<GuideItem[]> {
  const customer_id = named?.customer_id;
  return useReadAs(
    [...BOOKS_KEY, 'order guide', address_id, customer_id],
    () => supabase.rpc('order_guide', { address_id, customer_id }),
    { enabled: !named || customer_id !== undefined },
  );
}
