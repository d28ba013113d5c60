import type { UseQueryResult } from '@tanstack/react-query';
import type { Edit } from '@/components/form/edits';
import { BOOKS_KEY } from '@/lib/query-keys';
import type { ViewRow } from '@/lib/rows';
import { supabase } from '@/lib/supabase';
import { useAction, type Action } from '@/lib/use-action';
import { useRecord } from '@/lib/use-read';

export type Billing = ViewRow<'billing_view'>;

export function useBilling(customerId: string): UseQueryResult<Billing | null> {
  return useRecord([...BOOKS_KEY, 'billing', customerId], () =>
    supabase.from('billing_view').select().eq('customer_id', customerId).maybeSingle(),
  );
}

export function useChangeBilling(customer_id: string): Action<Edit> {
  return useAction(
    ({ changes, expected }, act) => act('change_billing', { customer_id, changes, expected }),
    BOOKS_KEY,
  );
}
