import type { UseQueryResult } from '@tanstack/react-query';
import type { Edit } from '@/components/form/edits';
import { BOOKS_KEY } from '@/lib/query-keys';
import type { ViewRow } from '@/lib/rows';
import { supabase } from '@/lib/supabase';
import { useAction, type Action } from '@/lib/use-action';
import { useReadAs } from '@/lib/use-read';

export type Address = ViewRow<
  'shipping_addresses_view',
  | 'address_line_2'
  | 'is_deliverable'
  | 'deleted_at'
  | 'rejection_reason'
  | 'zone_id'
  | 'zone_name'
  | 'receiving_hours'
  | 'delivery_instructions'
>;

export const ADDRESSES_KEY = ['addresses'];

/** The main business address comes first. */
export function useAddresses(customerId: string | undefined): UseQueryResult<Address[]> {
  return useReadAs(
    [...ADDRESSES_KEY, customerId],
    () =>
      supabase
        .from('shipping_addresses_view')
        .select()
        .eq('customer_id', customerId!)
        .eq('is_deleted', false)
        .order('is_main_business_address', { ascending: false })
        .order('outlet_name'),
    { enabled: customerId !== undefined },
  );
}

/** Without an id it adds an address. Staff name the customer. */
export function useSaveAddress(address_id?: string, customer_id?: string): Action<Edit> {
  return useAction(
    ({ changes, expected }, act) =>
      act('save_address', { address: changes, address_id, customer_id, expected }),
    ADDRESSES_KEY,
  );
}

export function useSaveDeliveryDetails(address_id: string): Action<Edit> {
  return useAction(
    ({ changes, expected }, act) => act('save_address_delivery', { address_id, changes, expected }),
    ADDRESSES_KEY,
    BOOKS_KEY,
  );
}

export function useRemoveAddress(): Action<Address> {
  return useAction(
    ({ address_id, customer_id }, act) => act('delete_address', { address_id, customer_id }),
    ADDRESSES_KEY,
  );
}
