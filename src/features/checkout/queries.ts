import {
  useMutation,
  useQuery,
  useQueryClient,
  type UseMutationResult,
  type UseQueryResult,
} from '@tanstack/react-query';
import { ADDRESSES_KEY } from '@/features/addresses';
import { CART_KEY } from '@/features/cart';
import { BOOKS_KEY } from '@/features/orders';
import { dataOf } from '@/lib/errors';
import { callFunction } from '@/lib/functions';
import { refreshEverywhere } from '@/lib/other-tabs';
import type { Composite } from '@/lib/rows';
import { supabase } from '@/lib/supabase';

export type Quote = Composite<
  'checkout_quote',
  'cart_id' | 'refusal' | 'credit_refusal' | 'credit_refusal_code'
>;

export interface OrderRequest {
  cart_id: string;
  /** Null for a pick-up. */
  shipping_address_id: string | null;
  expected_total_sen: number;
  po_reference: string;
  note: string;
}

export function useQuote(isDelivery: boolean): UseQueryResult<Quote> {
  return useQuery({
    queryKey: [...CART_KEY, 'quote', isDelivery],
    queryFn: async () =>
      dataOf(await supabase.rpc('quote_checkout', { is_delivery: isDelivery })) as Quote,
    // A buyer must never agree to a remembered total, and the days move on at the cut-off.
    gcTime: 0,
    refetchInterval: 60_000,
  });
}

export function usePlaceOrder(): UseMutationResult<number, Error, OrderRequest> {
  const client = useQueryClient();
  return useMutation({
    mutationFn: async (request) =>
      (await callFunction<{ order_number: number }>('order', request)).order_number,
    onSettled: () => void refreshEverywhere(client, CART_KEY, BOOKS_KEY, ADDRESSES_KEY),
  });
}
