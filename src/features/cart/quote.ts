import type { UseQueryResult } from '@tanstack/react-query';
import { CART_KEY } from '@/lib/query-keys';
import type { Composite } from '@/lib/rows';
import { supabase } from '@/lib/supabase';
import { useReadAs } from '@/lib/use-read';

export type Quote = Composite<
  'checkout_quote',
  'cart_id' | 'refusal' | 'credit_refusal' | 'credit_refusal_code'
>;

/** Without a day, at the prices of the earliest. An address brings its zone's terms. */
export function useQuote(
  isDelivery: boolean,
  enabled = true,
  day?: string,
  addressId?: string,
): UseQueryResult<Quote> {
  return useReadAs<Quote>(
    [...CART_KEY, 'quote', isDelivery, addressId, day],
    () =>
      supabase.rpc('quote_checkout', {
        is_delivery: isDelivery,
        delivery_date: day,
        shipping_address_id: addressId,
      }),
    {
      enabled,
      placeholderData: (earlier, query) =>
        query?.queryKey[2] === isDelivery && query.queryKey[3] === addressId ? earlier : undefined,
      // A buyer must never agree to a remembered total, and the days move on at the cut-off.
      gcTime: 0,
      refetchInterval: 60_000,
    },
  );
}
