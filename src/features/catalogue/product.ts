import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { dataOf } from '@/lib/errors';
import type { ViewRow } from '@/lib/rows';
import { supabase } from '@/lib/supabase';
import { PRODUCTS_KEY } from './search';

export type ProductSize = ViewRow<
  'products_view',
  | 'dimensions'
  | 'remark1'
  | 'remark2'
  | 'brand'
  | 'stock_group'
  | 'stock_group_label'
  | 'picture_url'
>;

/** The sizes that the caller can buy, cheapest first. Each row repeats the product's details. */
export function useProductSizes(code: string): UseQueryResult<ProductSize[]> {
  return useQuery({
    queryKey: [...PRODUCTS_KEY, 'sizes', code],
    queryFn: async () =>
      dataOf(
        await supabase.from('products_view').select().eq('code', code).order('price_sen'),
      ) as ProductSize[],
  });
}
