import type { UseQueryResult } from '@tanstack/react-query';
import type { ViewRow } from '@/lib/rows';
import { supabase } from '@/lib/supabase';
import { useReadAs } from '@/lib/use-read';
import type { Deal } from '@/lib/weighed-prices';
import { PRODUCTS_KEY } from './search';

type Row = ViewRow<
  'products_view',
  | 'dimensions'
  | 'remark1'
  | 'remark2'
  | 'brand'
  | 'stock_group'
  | 'stock_group_label'
  | 'picture_url'
  | 'price_per_kg_sen'
  | 'nominal_grams'
  | 'origin'
  | 'carton_contents'
  | 'halal_issuer'
  | 'halal_number'
  | 'halal_expires_on'
  | 'stock_left'
>;

export type ProductSize = Omit<Row, 'deal'> & { deal: Deal | null };

/** The sizes that the caller can buy, cheapest first. Each row repeats the product's details. */
export function useProductSizes(code: string): UseQueryResult<ProductSize[]> {
  return useReadAs([...PRODUCTS_KEY, 'sizes', code], () =>
    supabase.from('products_view').select().eq('code', code).order('price_sen'),
  );
}
