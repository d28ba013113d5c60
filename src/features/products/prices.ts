import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { Values } from '@/components/form/edits';
import { dataOf } from '@/lib/errors';
import type { TableRow } from '@/lib/rows';
import { supabase } from '@/lib/supabase';
import { useAction, type Action } from '@/lib/use-action';
import { PRODUCTS_KEY } from './queries';

export interface PriceList {
  tags: TableRow<'price_tags'>[];
  sizes: TableRow<'product_sizes'>[];
  prices: TableRow<'product_prices'>[];
}

/** A null price stops selling that size to that tag. */
export type PriceChange = Pick<TableRow<'product_prices'>, 'uom' | 'price_tag'> & {
  price_sen: number | null;
};

/** What is left out stays as it is. */
export interface SizeChange {
  uom: string;
  is_active: boolean;
  is_weighed?: boolean;
  nominal_grams?: number;
  is_loose?: boolean;
  rate?: number;
  expected?: Values;
}

export function usePriceList(code: string): UseQueryResult<PriceList> {
  return useQuery({
    queryKey: [...PRODUCTS_KEY, 'price list', code],
    async queryFn() {
      const [tags, sizes, prices] = await Promise.all([
        supabase.from('price_tags').select().order('description'),
        supabase.from('product_sizes').select().eq('product_code', code).order('uom'),
        supabase.from('product_prices').select().eq('product_code', code),
      ]);
      return { tags: dataOf(tags), sizes: dataOf(sizes), prices: dataOf(prices) };
    },
  });
}

export function useSetPrices(code: string): Action<{ prices: PriceChange[]; expected: Values }> {
  return useAction(
    ({ prices, expected }, act) => act('set_product_prices', { code, prices, expected }),
    PRODUCTS_KEY,
  );
}

export function useSaveSize(code: string): Action<SizeChange> {
  return useAction(
    ({ expected, ...size }, act) => act('save_product_size', { code, ...size, expected }),
    PRODUCTS_KEY,
  );
}
