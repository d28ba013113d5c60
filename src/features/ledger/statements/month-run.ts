// One month's statements for all customers.
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useState } from 'react';
import { parseMonth, today, type Month } from '@/lib/dates';
import { dataOf } from '@/lib/errors';
import { BOOKS_KEY } from '@/lib/query-keys';
import { supabase } from '@/lib/supabase';
import { useAction, type Action } from '@/lib/use-action';
import { useReadAs } from '@/lib/use-read';
import { useUrlFilters } from '@/lib/use-url-filters';
import type { PrintedStatement } from '@sheets/statement-sheet';

export interface ListedStatement {
  customer_id: string;
  business_name: string | null;
  customer_code: string | null;
  closing_balance_sen: number;
  gets_statements: boolean;
  /** Null until its turn has come, and empty if the customer had no address then. */
  recipients: string[] | null;
  mailed_at: string | null;
}

export interface MonthRun {
  is_provisional: boolean;
  has_ended: boolean;
  is_mailing: boolean;
  customers: ListedStatement[];
}

/** Few enough for one request to stay well within the statement timeout. */
const PRINTED_AT_ONCE = 20;

export function monthsAgo(count: number): Month {
  const [year = 0, month = 0] = today().split('-').map(Number);
  const index = year * 12 + month - 1 - count;
  return { year: Math.floor(index / 12), month: (index % 12) + 1 };
}

export const monthInUrl = ({ month, year }: Month): string => `${month}-${year}`;

/** The month and the filter in the URL. Without one, last month. */
export function useRunFilters(): { month: Month; show: string } {
  const { params } = useUrlFilters();
  return { month: parseMonth(params.get('month')) ?? monthsAgo(1), show: params.get('show') ?? '' };
}

export const isMailed = ({ recipients }: ListedStatement): boolean => Boolean(recipients?.length);

export const shownOf = ({ customers }: MonthRun, show: string): ListedStatement[] =>
  customers.filter((one) =>
    show === 'owing' ? one.closing_balance_sen > 0 : show !== 'not-mailed' || !isMailed(one),
  );

export function useMonthRun(month: Month): UseQueryResult<MonthRun> {
  return useReadAs<MonthRun>(
    [...BOOKS_KEY, 'month run', month],
    () => supabase.rpc('list_statements', month),
    {
      refetchInterval: ({ state }) => (state.data?.is_mailing ? 15_000 : false),
    },
  );
}

export function useMailStatements(): Action<Month> {
  return useAction((month, act) => act('mail_statements', month), BOOKS_KEY);
}

export function useStatementsToPrint(
  month: Month,
  show: string,
): { query: UseQueryResult<PrintedStatement[]>; progress?: { done: number; total: number } } {
  const [progress, setProgress] = useState<{ done: number; total: number }>();
  const query = useQuery({
    queryKey: [...BOOKS_KEY, 'statements to print', month, show],
    refetchOnWindowFocus: false,
    async queryFn({ signal }) {
      const run = dataOf(await supabase.rpc('list_statements', month)) as unknown as MonthRun;
      const ids = shownOf(run, show).map(({ customer_id }) => customer_id);
      const found: PrintedStatement[] = [];
      for (let done = 0; done < ids.length && !signal.aborted; done += PRINTED_AT_ONCE) {
        setProgress({ done, total: ids.length });
        const customer_ids = ids.slice(done, done + PRINTED_AT_ONCE);
        const some = dataOf(
          await supabase.rpc('get_printed_statements', { ...month, customer_ids }),
        );
        found.push(...(some as unknown as PrintedStatement[]));
      }
      return found;
    },
  });
  return { query, progress };
}
