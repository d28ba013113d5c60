import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { ApiError } from '@/lib/errors';
import { BOOKS_KEY } from '@/lib/query-keys';
import type { ViewRow } from '@/lib/rows';
import { supabase } from '@/lib/supabase';
import { useAction, type Action } from '@/lib/use-action';
import { useReadAs } from '@/lib/use-read';

export const SLIPS_BUCKET = 'payment-slips';

export type PaymentNotice = ViewRow<
  'payment_notices_view',
  | 'reference'
  | 'slip_path'
  | 'reason'
  | 'receipt_number'
  | 'twin_entry_id'
  | 'twin_number'
  | 'twin_date'
>;

/** Those of a customer's that wait for the shop. */
export function useWaitingNotices(customerId: string): UseQueryResult<PaymentNotice[]> {
  return useReadAs([...BOOKS_KEY, 'waiting notices', customerId], () =>
    supabase
      .from('payment_notices_view')
      .select()
      .match({ customer_id: customerId, status: 'waiting' })
      .order('id'),
  );
}

export function useWithdrawNotice(): Action<number> {
  return useAction((id, act) => act('withdraw_payment_notice', { id }), BOOKS_KEY);
}

export function useSlipUrl(path: string): UseQueryResult<string> {
  return useQuery({
    queryKey: ['slip', path],
    gcTime: 0,
    refetchInterval: 1_800_000,
    async queryFn() {
      const { data, error } = await supabase.storage.from(SLIPS_BUCKET).createSignedUrl(path, 3600);
      if (error) throw new ApiError(error.status ?? 0, 'storage', error.message);
      return data.signedUrl;
    },
  });
}
