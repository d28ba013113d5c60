import type { UseQueryResult } from '@tanstack/react-query';
import type { Values } from '@/components/form/edits';
import { PRODUCTS_KEY } from '@/features/products';
import type { Paged } from '@/lib/paging';
import type { ViewRow } from '@/lib/rows';
import { searchPattern } from '@/lib/search-pattern';
import { supabase } from '@/lib/supabase';
import { useAction, type Action } from '@/lib/use-action';
import { usePage, useReadAs } from '@/lib/use-read';

/** Under the products' key, as each makes the other stale. */
export const PRICING_KEY = [...PRODUCTS_KEY, 'pricing'];

export type SpecialPrice = ViewRow<
  'special_prices_view',
  | 'customer_id'
  | 'group_id'
  | 'price_tag'
  | 'customer_code'
  | 'starts_on'
  | 'ends_on'
  | 'next_price_sen'
  | 'next_from'
>;

export interface PriceFilters {
  /** Ids of customers and groups. */
  holders?: string[];
  code?: string;
  search: string;
  /** A status. Without one, all that have not ended. */
  show: string;
}

export function useSpecialPrices(
  filters: PriceFilters,
  page: number,
): UseQueryResult<Paged<SpecialPrice>> {
  const { holders, code, search, show } = filters;
  return usePage([...PRICING_KEY, 'special', filters, page], page, () => {
    let list = supabase.from('special_prices_view').select('*', { count: 'exact' });
    list = show ? list.eq('status', show) : list.neq('status', 'ended');
    if (holders) list = list.in('holder', holders);
    if (code) list = list.eq('code', code);
    if (search.trim()) list = list.filter('search_text', 'imatch', searchPattern(search));
    if (show === 'ending') list = list.order('ends_on');
    return list.order('code').order('uom').order('holder').order('min_quantity').order('id');
  });
}

export function useSaveSpecialPrice(): Action<{ price: Values; expected: Values }> {
  return useAction(
    ({ price, expected }, act) => act('save_special_price', { price, expected }),
    PRODUCTS_KEY,
  );
}

export function useRemoveSpecialPrice(): Action<number> {
  return useAction((id, act) => act('remove_special_price', { id }), PRODUCTS_KEY);
}

export interface Candidate extends Pick<
  SpecialPrice,
  'holder_name' | 'price_sen' | 'is_fixed' | 'min_quantity' | 'starts_on' | 'ends_on'
> {
  level: 'customer' | 'group' | 'offer' | 'tag';
  verdict: string;
}

export interface Explanation {
  day: string;
  price_sen: number | null;
  is_weighed: boolean;
  is_loose: boolean;
  why_not: string | null;
  prices: Candidate[];
}

export interface Question {
  customer_id: string;
  code: string;
  uom: string;
  quantity: number;
  delivery_date?: string;
}

export function useExplanation(question: Question): UseQueryResult<Explanation> {
  return useReadAs([...PRICING_KEY, 'why', question], () =>
    supabase.rpc('explain_price', question),
  );
}

/** The lowest and highest of a size's tag prices, if it has any. */
export async function usualPrices(
  code: string,
  uom: string,
): Promise<[number, number] | undefined> {
  const { data } = await supabase
    .from('product_prices')
    .select('price_sen')
    .match({ product_code: code, uom });
  const prices = data?.map(({ price_sen }) => price_sen) ?? [];
  return prices.length ? [Math.min(...prices), Math.max(...prices)] : undefined;
}
