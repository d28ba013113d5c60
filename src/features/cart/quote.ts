import type { UseQueryResult } from '@tanstack/react-query';
import { CART_KEY } from '@/lib/query-keys';
import type { Composite } from '@/lib/rows';
import { supabase } from '@/lib/supabase';
import { useReadAs } from '@/lib/use-read';

export type Quote = Composite<
  'checkout_quote',
  'cart_id' | 'refusal' | 'credit_refusal' | 'credit_refusal_code'
>;

/** Without a day, at the prices of the earliest. */
export function useQuote(isDelivery: boolean, enabled = true, day?: string): UseQueryResult<Quote> {
  return useReadAs<Quote>(
    [...CART_KEY, 'quote', isDelivery, day],
    () => supabase.rpc('quote_checkout', { is_delivery: isDelivery, delivery_date: day }),
    {
      enabled,
      placeholderData: (earlier, query) =>
        query?.queryKey[2] === isDelivery ? earlier : undefined,
      // A buyer must never agree to a remembered total, and the days move on at the cut-off.
      gcTime: 0,
      refetchInterval: 60_000,
    },
  );
}
