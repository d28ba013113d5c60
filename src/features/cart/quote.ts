import type { UseQueryResult } from '@tanstack/react-query';
import { CART_KEY } from '@/lib/query-keys';
import type { Composite } from '@/lib/rows';
import { supabase } from '@/lib/supabase';
import { useReadAs } from '@/lib/use-read';

export type Quote = Composite<
  'checkout_quote',
  'cart_id' | 'refusal' | 'credit_refusal' | 'credit_refusal_code'
>;

export function useQuote(isDelivery: boolean, enabled = true): UseQueryResult<Quote> {
  return useReadAs(
    [...CART_KEY, 'quote', isDelivery],
    () => supabase.rpc('quote_checkout', { is_delivery: isDelivery }),
    {
      enabled,
      // A buyer must never agree to a remembered total, and the days move on at the cut-off.
      gcTime: 0,
      refetchInterval: 60_000,
    },
  );
}
