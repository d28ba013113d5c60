import type { UseQueryResult } from '@tanstack/react-query';
import type { ViewRow } from '@/lib/rows';
import { supabase } from '@/lib/supabase';
import { useReadAs } from '@/lib/use-read';

export type Zone = ViewRow<
  'delivery_zones_view',
  'postcodes' | 'cut_off_time' | 'minimum_order_sen' | 'delivery_fee_sen' | 'free_from_sen'
>;

export const ZONES_KEY = ['zones'];

export function useZones(enabled = true): UseQueryResult<Zone[]> {
  return useReadAs(ZONES_KEY, () => supabase.from('delivery_zones_view').select().order('name'), {
    enabled,
  });
}
