import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { Option } from '@/components/form/sections';
import { dataOf } from '@/lib/errors';
import { supabase } from '@/lib/supabase';

export type Lookups = Record<'accounts' | 'priceTags' | 'agents' | 'terms' | 'customers', Option[]>;

const API_ROW_LIMIT = 1000;

async function codes(
  table: 'control_accounts' | 'price_tags' | 'agents' | 'terms',
): Promise<Option[]> {
  const rows = dataOf(await supabase.from(table).select('code, description').order('description'));
  return rows.map(({ code, description }) => ({ value: code, label: `${description} (${code})` }));
}

// The accounting system's lists also hold codes that are not meant for the portal.
const forPortal = (options: Option[]): Option[] =>
  options.filter(({ value }) => value.startsWith('P_'));

async function accountingCustomers(from = 0): Promise<Option[]> {
  const rows = dataOf(
    await supabase
      .from('customer_master')
      .select()
      .order('company_name')
      .order('code')
      .range(from, from + API_ROW_LIMIT - 1),
  );
  const options = rows.map(({ code, company_name }) => ({
    value: code,
    label: `${company_name} (${code})`,
  }));
  return rows.length < API_ROW_LIMIT
    ? options
    : [...options, ...(await accountingCustomers(from + API_ROW_LIMIT))];
}

export function useLookups(): UseQueryResult<Lookups> {
  return useQuery({
    queryKey: ['lookups'],
    staleTime: 60_000,
    async queryFn() {
      const [accounts, priceTags, agents, terms, customers] = await Promise.all([
        codes('control_accounts'),
        codes('price_tags').then(forPortal),
        codes('agents').then(forPortal),
        codes('terms').then(forPortal),
        accountingCustomers(),
      ]);
      return { accounts, priceTags, agents, terms, customers };
    },
  });
}
