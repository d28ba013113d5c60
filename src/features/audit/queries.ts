import { keepPreviousData, useQuery, type UseQueryResult } from '@tanstack/react-query';
import { parseMoney } from '@/lib/money';
import { pageOf, pageRange, type Paged } from '@/lib/paging';
import { everyWordPattern } from '@/lib/search-pattern';
import type { ViewRow } from '@/lib/rows';
import { supabase } from '@/lib/supabase';

export type AuditEntry = ViewRow<
  'audit_trail_view',
  'actor_id' | 'actor_email' | 'customer_id' | 'business_name' | 'before' | 'after'
>;

/** Amounts are stored in sen, and invoice numbers without their sign. */
const asStored = (word: string): string =>
  String((/^-?RM/i.test(word) && parseMoney(word.replace('-', ''))) || word.replace(/^#/, ''));

/** Newest first. Every word of the search must occur somewhere in the entry. */
export function useAuditTrail(
  search: string,
  page: number,
  customerId?: string,
): UseQueryResult<Paged<AuditEntry>> {
  return useQuery({
    queryKey: ['audit trail', search, page, customerId],
    placeholderData: keepPreviousData,
    // Every action adds to it, and none says so.
    staleTime: 0,
    async queryFn() {
      let trail = supabase.from('audit_trail_view').select('*', { count: 'exact' });
      if (customerId) trail = trail.eq('customer_id', customerId);
      const words = search.match(/\S+/g)?.map(asStored);
      if (words) trail = trail.filter('search_text', 'imatch', everyWordPattern(words));
      return pageOf<AuditEntry>(
        await trail.order('id', { ascending: false }).range(...pageRange(page)),
      );
    },
  });
}
