import type { UseQueryResult } from '@tanstack/react-query';
import type { Paged } from '@/lib/paging';
import { BOOKS_KEY } from '@/lib/query-keys';
import type { ViewRow } from '@/lib/rows';
import { searchPattern } from '@/lib/search-pattern';
import { supabase } from '@/lib/supabase';
import { useAction, type Action } from '@/lib/use-action';
import { usePage } from '@/lib/use-read';
import type { Transaction } from './queries';

export type OnlinePayment = Omit<
  ViewRow<
    'online_payments_view',
    'business_name' | 'waits_until' | 'query_error' | 'receipt_number'
  >,
  'transaction_string'
> & { transaction_string: Transaction | null };

const STATUSES: Record<string, string[] | undefined> = {
  waiting: ['started', 'pending'],
  paid: ['paid'],
  failed: ['declined', 'cancelled', 'expired'],
  reversed: ['reversed'],
};

export function useOnlinePayments(filters: {
  search: string;
  show: string;
  page: number;
}): UseQueryResult<Paged<OnlinePayment>> {
  return usePage(
    [...BOOKS_KEY, 'online payments', filters],
    filters.page,
    () => {
      let list = supabase.from('online_payments_view').select('*', { count: 'exact' });
      const statuses = STATUSES[filters.show];
      if (filters.search)
        list = list.filter('search_text', 'imatch', searchPattern(filters.search));
      if (statuses) list = list.in('status', statuses);
      return list.order('number', { ascending: false });
    },
    { refetchInterval: 15_000 },
  );
}

export function useRecheckPayment(): Action<string> {
  return useAction((payment_id, act) => act('recheck_payment', { payment_id }), BOOKS_KEY);
}
