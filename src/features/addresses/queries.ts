import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { dataOf } from '@/lib/errors';
import type { ViewRow } from '@/lib/rows';
import { supabase } from '@/lib/supabase';

export type Address = ViewRow<
  'shipping_addresses_view',
  'address_line_2' | 'is_deliverable' | 'deleted_at'
>;

/** The main business address comes first. */
export function useAddresses(customerId: string): UseQueryResult<Address[]> {
  return useQuery({
    queryKey: ['addresses', customerId],
    queryFn: async () =>
      dataOf(
        await supabase
          .from('shipping_addresses_view')
          .select()
          .eq('customer_id', customerId)
          .eq('is_deleted', false)
          .order('is_main_business_address', { ascending: false })
          .order('outlet_name'),
      ) as Address[],
  });
}
