import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { dataOf } from '@/lib/errors';
import type { TableRow } from '@/lib/rows';
import { supabase } from '@/lib/supabase';

export interface Slide {
  title: string;
  text: string;
}

export type ShopSettings = Omit<TableRow<'shop_settings'>, 'home_slides'> & {
  home_slides: Slide[];
};

export const SETTINGS_KEY = ['shop-settings'];

export function useShopSettings(): UseQueryResult<ShopSettings> {
  return useQuery({
    queryKey: SETTINGS_KEY,
    queryFn: async () =>
      dataOf(await supabase.from('shop_settings').select().single()) as unknown as ShopSettings,
    staleTime: 5 * 60_000,
  });
}
