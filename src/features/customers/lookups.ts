import type { PostgrestSingleResponse } from '@supabase/supabase-js';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { Option } from '@/components/form/sections';
import { useCan } from '@/features/auth';
import { dataOf } from '@/lib/errors';
import { LOOKUPS_KEY } from '@/lib/query-keys';
import type { TableRow } from '@/lib/rows';
import { supabase } from '@/lib/supabase';

type CodedAccount = TableRow<'customers'>;

export interface Lookups extends Record<
  'accounts' | 'priceTags' | 'agents' | 'terms' | 'customers',
  Option[]
> {
  /** The customers here that have an accounting code. */
  coded: CodedAccount[];
  canGiveCredit: boolean;
  canSetPrices: boolean;
}

const API_ROW_LIMIT = 1000;

async function codes(
  table: 'control_accounts' | 'price_tags' | 'agents' | 'terms',
): Promise<Option[]> {
  const rows = dataOf(await supabase.from(table).select('code, description').order('description'));
  return rows.map(({ code, description }) => ({
    value: code,
    label: description === code ? code : `${description} (${code})`,
  }));
}

async function everyRow<Row>(
  page: (from: number, to: number) => PromiseLike<PostgrestSingleResponse<Row[]>>,
  from = 0,
): Promise<Row[]> {
  const rows = dataOf(await page(from, from + API_ROW_LIMIT - 1));
  return rows.length < API_ROW_LIMIT
    ? rows
    : [...rows, ...(await everyRow(page, from + API_ROW_LIMIT))];
}

async function accountingCustomers(): Promise<Option[]> {
  const rows = await everyRow((from, to) =>
    supabase.from('customer_master').select().order('company_name').order('code').range(from, to),
  );
  return rows.map(({ code, company_name }) => ({
    value: code,
    label: `${company_name} (${code})`,
  }));
}

function codedAccounts(): Promise<CodedAccount[]> {
  return everyRow((from, to) =>
    supabase
      .from('customers')
      .select()
      .not('customer_code', 'is', null)
      .order('id')
      .range(from, to),
  );
}

/** The account that an application linked to this code would join. */
export function accountWithCode({ coded }: Lookups, code: unknown): CodedAccount | undefined {
  return coded.find(
    ({ customer_code }) => customer_code?.toUpperCase() === String(code).toUpperCase(),
  );
}

export function useLookups(): UseQueryResult<Lookups> {
  const [canGiveCredit, canSetPrices] = [useCan('credit'), useCan('prices')];
  return useQuery({
    queryKey: [...LOOKUPS_KEY, canGiveCredit, canSetPrices],
    staleTime: 60_000,
    async queryFn() {
      const [accounts, priceTags, agents, terms, customers, coded] = await Promise.all([
        codes('control_accounts'),
        codes('price_tags'),
        codes('agents'),
        codes('terms'),
        accountingCustomers(),
        codedAccounts(),
      ]);
      return { accounts, priceTags, agents, terms, customers, coded, canGiveCredit, canSetPrices };
    },
  });
}
