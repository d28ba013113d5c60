import { keepPreviousData, useQuery, type UseQueryResult } from '@tanstack/react-query';
import { pageOf, pageRange, type Paged } from '@/lib/paging';
import { searchPattern } from '@/lib/search-pattern';
import type { ViewRow } from '@/lib/rows';
import { supabase } from '@/lib/supabase';
import { useAction, type Action } from '@/lib/use-action';
import { ADDRESSES_KEY, type Address } from './queries';

export type AddressAccount = ViewRow<
  'address_accounts_view',
  'business_name' | 'customer_code' | 'person_in_charge' | 'email' | 'first_name' | 'last_name'
>;

interface Filters {
  search: string;
  onlyWaiting: boolean;
  page: number;
  /** A customer to show on top if it is not on this page. */
  linkedId?: string;
}

export function useAddressAccounts(filters: Filters): UseQueryResult<Paged<AddressAccount>> {
  const { search, onlyWaiting, page, linkedId } = filters;
  return useQuery({
    queryKey: [...ADDRESSES_KEY, 'accounts', filters],
    placeholderData: keepPreviousData,
    async queryFn() {
      const accounts = () => supabase.from('address_accounts_view').select('*', { count: 'exact' });
      let list = accounts().gte('pending_count', onlyWaiting ? 1 : 0);
      if (search) list = list.filter('search_text', 'imatch', searchPattern(search));
      const found = pageOf<AddressAccount>(
        await list
          .order('business_name')
          .order('id')
          .range(...pageRange(page)),
      );
      if (search || !linkedId || found.rows.some(({ id }) => id === linkedId)) return found;
      // A malformed id is an error here, and then simply finds nobody.
      const linked = (await accounts().eq('id', linkedId)).data ?? [];
      return { ...found, rows: [...(linked as AddressAccount[]), ...found.rows] };
    },
  });
}

export function useDecideAddress(): Action<
  Pick<Address, 'address_id' | 'version'> & { is_deliverable: boolean; reason?: string }
> {
  return useAction((decision, act) => act('decide_address', decision), ADDRESSES_KEY);
}
