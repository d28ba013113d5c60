import type { UseQueryResult } from '@tanstack/react-query';
import type { Paged } from '@/lib/paging';
import { searchPattern } from '@/lib/search-pattern';
import type { ViewRow } from '@/lib/rows';
import { supabase } from '@/lib/supabase';
import { usePage } from '@/lib/use-read';

export interface ChangeLine {
  label: string;
  /** Only where the value changed. */
  from?: string;
  value: string;
}

export type AuditEntry = Omit<
  ViewRow<'audit_trail_view', 'customer_id' | 'business_name' | 'shown_customer'>,
  'lines'
> & { lines: ChangeLine[] };

/** Newest first. Every word of the search must occur somewhere in the entry. */
export function useAuditTrail(
  search: string,
  page: number,
  customerId?: string,
): UseQueryResult<Paged<AuditEntry>> {
  return usePage(
    ['audit trail', search, page, customerId],
    page,
    () => {
      let trail = supabase.from('audit_trail_view').select('*', { count: 'exact' });
      if (customerId) trail = trail.eq('customer_id', customerId);
      if (search) trail = trail.filter('search_text', 'imatch', searchPattern(search));
      return trail.order('id', { ascending: false });
    },
    {
      // Every action adds to it, and none says so.
      staleTime: 0,
    },
  );
}
