import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { dataOf } from '@/lib/errors';
import type { TableRow } from '@/lib/rows';
import { supabase } from '@/lib/supabase';

export type ShopSettings = TableRow<'shop_settings'>;

export function useShopSettings(): UseQueryResult<ShopSettings> {
  return useQuery({
    queryKey: ['shop-settings'],
    queryFn: async () => dataOf(await supabase.from('shop_settings').select().single()),
    staleTime: 5 * 60_000,
  });
}
