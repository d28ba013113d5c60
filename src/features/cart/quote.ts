import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useNamedCustomerId } from '@/features/auth';
import { dataOf } from '@/lib/errors';
import { CART_KEY } from '@/lib/query-keys';
import type { Composite } from '@/lib/rows';
import { supabase } from '@/lib/supabase';

export type Quote = Composite<
  'checkout_quote',
  'cart_id' | 'refusal' | 'credit_refusal' | 'credit_refusal_code'
>;

export function useQuote(isDelivery: boolean, enabled = true): UseQueryResult<Quote> {
  const customer_id = useNamedCustomerId();
  return useQuery({
    queryKey: [...CART_KEY, 'quote', isDelivery, customer_id],
    enabled,
    queryFn: async () =>
      dataOf(
        await supabase.rpc('quote_checkout', { is_delivery: isDelivery, customer_id }),
      ) as Quote,
    // A buyer must never agree to a remembered total, and the days move on at the cut-off.
    gcTime: 0,
    refetchInterval: 60_000,
  });
}
