import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { Month } from '@/lib/dates';
import { dataOf } from '@/lib/errors';
import { BOOKS_KEY } from '@/lib/query-keys';
import type { ViewRow } from '@/lib/rows';
import { supabase } from '@/lib/supabase';
import { useAction, type Action } from '@/lib/use-action';
import { useReadAs } from '@/lib/use-read';
import type { Party } from '@sheets/sheet';
import type { Statement } from '@sheets/statement';

export type StatementMonth = ViewRow<'statement_of_accounts_view'>;

export function useStatementMonths(customerId: string): UseQueryResult<StatementMonth[]> {
  return useReadAs([...BOOKS_KEY, 'statement months', customerId], () =>
    supabase
      .from('statement_of_accounts_view')
      .select()
      .eq('customer_id', customerId)
      .order('year_issued', { ascending: false })
      .order('month_issued', { ascending: false }),
  );
}

export type AddressedStatement = Statement & { customer: Party };

/** Null for a month that has not begun, or that is no month at all. */
export function useStatement(
  customerId: string,
  month: Month | undefined,
): UseQueryResult<AddressedStatement | null> {
  return useQuery({
    queryKey: [...BOOKS_KEY, 'statement', customerId, month],
    async queryFn() {
      if (!month) return null;
      const [statement, customer] = await Promise.all([
        supabase.rpc('get_statement', { ...month, customer_id: customerId }).then(dataOf),
        supabase
          .from('customers')
          .select('name:business_name, address:billing_address, registration_number, tin_number')
          .eq('id', customerId)
          .single()
          .then(dataOf),
      ]);
      return statement ? { ...(statement as unknown as Statement), customer } : null;
    },
  });
}

/** Gives the addresses that it goes to. */
export function useMailStatement(
  customer_id: string,
): Action<Month & { proofs?: number[] }, string[]> {
  return useAction(({ year, month, proofs }, act) =>
    act('mail_statement', { customer_id, year, month, proofs }),
  );
}
