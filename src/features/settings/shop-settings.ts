import type { UseQueryResult } from '@tanstack/react-query';
import type { TableRow } from '@/lib/rows';
import { supabase } from '@/lib/supabase';
import { useReadAs } from '@/lib/use-read';

export interface Slide {
  title: string;
  text: string;
}

export type ShopSettings = Omit<TableRow<'shop_settings'>, 'home_slides'> & {
  home_slides: Slide[];
};

export const SETTINGS_KEY = ['shop-settings'];

export function useShopSettings(): UseQueryResult<ShopSettings> {
  return useReadAs(SETTINGS_KEY, () => supabase.from('shop_settings').select().single(), {
    staleTime: 5 * 60_000,
  });
}
