import type { UseQueryResult } from '@tanstack/react-query';
import type { Paged } from '@/lib/paging';
import { BOOKS_KEY } from '@/lib/query-keys';
import type { ViewRow } from '@/lib/rows';
import { supabase } from '@/lib/supabase';
import { useAction, type Action } from '@/lib/use-action';
import { usePage } from '@/lib/use-read';

export type Conflict = ViewRow<
  'stop_conflicts_view',
  | 'resolved_at'
  | 'resolved_by_email'
  | 'resolution'
  | 'payment_outcome'
  | 'failure_reason'
  | 'receiver_name'
  | 'payment_method'
  | 'payment_sen'
>;

export function useConflicts(isAll: boolean, page: number): UseQueryResult<Paged<Conflict>> {
  return usePage([...BOOKS_KEY, 'stop conflicts', isAll, page], page, () => {
    const list = supabase.from('stop_conflicts_view').select('*', { count: 'exact' });
    return (isAll ? list : list.is('resolved_at', null)).order('stop_id', { ascending: !isAll });
  });
}

export function useResolveConflict(
  stop_id: number,
): Action<{ reason: string; accept: boolean; payment?: string }> {
  return useAction(
    (decision, act) => act('resolve_stop_conflict', { stop_id, ...decision }),
    BOOKS_KEY,
  );
}
