import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { Values } from '@/components/form/edits';
import type { Option } from '@/components/form/sections';
import { PRODUCTS_KEY } from '@/features/products';
import { dataOf } from '@/lib/errors';
import { BOOKS_KEY } from '@/lib/query-keys';
import { supabase } from '@/lib/supabase';
import { useAction, type Action } from '@/lib/use-action';
import { useReadAs } from '@/lib/use-read';
import { namedBy, optionFor } from './finding';
import { PRICING_KEY } from './special-prices';

export interface CustomerGroup {
  id: string;
  name: string;
  members: { id: string; name: string }[];
  price_count: number;
}

export function useGroups(): UseQueryResult<CustomerGroup[]> {
  return useReadAs([...PRICING_KEY, 'groups'], () =>
    supabase.from('customer_groups_view').select().order('name'),
  );
}

export function useSaveGroup(): Action<{ name: string; id?: string; expected?: Values }> {
  return useAction(
    ({ name, id, expected }, act) => act('save_customer_group', { name, id, expected }),
    PRICING_KEY,
  );
}

export function useDeleteGroup(): Action<string> {
  return useAction((id, act) => act('delete_customer_group', { id }), PRODUCTS_KEY);
}

export function useSetGroup(customer_id: string): Action<{ group_id?: string; expected: Values }> {
  return useAction(
    ({ group_id, expected }, act) => act('set_customer_group', { customer_id, group_id, expected }),
    PRICING_KEY,
    BOOKS_KEY,
  );
}

export interface Reservation {
  /** As stored. Both are empty for a product that anyone can buy. */
  ids: { customer_ids: string[]; group_ids: string[] };
  keptFor: Option[];
}

export function useReservation(code: string): UseQueryResult<Reservation> {
  return useQuery({
    queryKey: [...PRICING_KEY, 'reserved', code],
    async queryFn() {
      const stored = supabase.from('reserved_products').select('customer_ids, group_ids');
      const ids = dataOf(await stored.eq('product_code', code).maybeSingle());
      if (!ids) return { ids: { customer_ids: [], group_ids: [] }, keptFor: [] };
      const [groups, customers] = await Promise.all([
        supabase.from('customer_groups').select().in('id', ids.group_ids).order('name'),
        supabase
          .from('customers')
          .select('id, business_name')
          .in('id', ids.customer_ids)
          .order('business_name'),
      ]);
      const keptFor = [
        ...dataOf(groups).map(({ id, name }) => optionFor({ group_id: id }, `${name} (group)`)),
        ...dataOf(customers).map(({ id, business_name }) =>
          optionFor({ customer_id: id }, business_name ?? ''),
        ),
      ];
      return { ids, keptFor };
    },
  });
}

export function useReserve(code: string): Action<{ keptFor: Option[]; expected: Values }> {
  return useAction(({ keptFor, expected }, act) => {
    const ids = (field: string): string[] =>
      keptFor.flatMap(({ value }) => namedBy(value)[field] ?? []);
    return act('reserve_product', {
      code,
      customer_ids: ids('customer_id'),
      group_ids: ids('group_id'),
      expected,
    });
  }, PRODUCTS_KEY);
}
