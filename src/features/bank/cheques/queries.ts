import type { UseQueryResult } from '@tanstack/react-query';
import type { Database } from '@/lib/database.types';
import type { Paged } from '@/lib/paging';
import { BOOKS_KEY } from '@/lib/query-keys';
import type { ViewRow } from '@/lib/rows';
import { searchPattern } from '@/lib/search-pattern';
import { supabase } from '@/lib/supabase';
import { useAction, type Action } from '@/lib/use-action';
import { usePage, useReadAs } from '@/lib/use-read';

export type Cheque = ViewRow<
  'cheques_view',
  'customer_code' | 'receipt_entry_id' | 'receipt_number' | 'reason'
>;

export function useCheques(
  status: string,
  search: string,
  page: number,
): UseQueryResult<Paged<Cheque>> {
  return usePage([...BOOKS_KEY, 'cheques', status, search, page], page, () => {
    let list = supabase.from('cheques_view').select('*', { count: 'exact' });
    if (status !== 'all') list = list.eq('status', status);
    if (search.trim()) list = list.filter('search_text', 'imatch', searchPattern(search));
    return list.order('dated_on', { ascending: status === 'held' }).order('id');
  });
}

export function useHeldCheques(customerId: string): UseQueryResult<Cheque[]> {
  return useReadAs([...BOOKS_KEY, 'held cheques', customerId], () =>
    supabase
      .from('cheques_view')
      .select()
      .match({ customer_id: customerId, status: 'held' })
      .order('dated_on'),
  );
}

export function useHoldCheque(): Action<Database['public']['Functions']['hold_cheque']['Args']> {
  return useAction((cheque, act) => act('hold_cheque', cheque), BOOKS_KEY);
}

export function useReturnCheque(): Action<{ id: number; reason: string }> {
  return useAction((cheque, act) => act('return_cheque', cheque), BOOKS_KEY);
}

export function useBounceCheque(): Action<{ entry_id: number; reason: string }> {
  return useAction((cheque, act) => act('bounce_cheque', cheque), BOOKS_KEY);
}
