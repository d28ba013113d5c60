import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { Month } from '@/lib/dates';
import { dataOf } from '@/lib/errors';
import { pageOf, pageRange, type Paged } from '@/lib/paging';
import type { ViewRow } from '@/lib/rows';
import { supabase } from '@/lib/supabase';
import { useAction, type Action } from '@/lib/use-action';

export interface SetupStep {
  number: number;
  step:
    | 'company'
    | 'staff-email'
    | 'bank'
    | 'logo'
    | 'ordering'
    | 'prices'
    | 'customers'
    | 'debts'
    | 'staff'
    | 'order';
  is_done: boolean;
  is_optional: boolean;
  is_skipped: boolean;
}

export interface Dashboard {
  setup: SetupStep[];
  total_sales_sen: number;
  total_leads: number;
  total_users: number;
  sales: (Month & { amount_sen: number })[];
  stopped_jobs: string[];
  unlisted_files: number;
  has_holidays_ahead: boolean;
  waiting: Record<
    | 'applications'
    | 'addresses'
    | 'orders'
    | 'held_orders'
    | 'inbox'
    | 'whatsapp_notices'
    | 'oversold'
    | 'prices_ending'
    | 'stop_conflicts'
    | 'takings'
    | 'takings_differing'
    | 'bank_lines'
    | 'reported_payments'
    | 'claims'
    | 'standing_orders'
    | 'cheques'
    | 'past_due'
    | 'broken_promises'
    | 'payments'
    | 'mail'
    | 'in_credit'
    | 'halal_expiring'
    | 'halal_lapsed',
    number
  >;
}

export function useDashboard(): UseQueryResult<Dashboard> {
  return useQuery({
    queryKey: ['dashboard'],
    refetchInterval: 60_000,
    queryFn: async () => {
      // Together, so that the steps do not push down figures that are already shown.
      const [figures, setup] = await Promise.all([
        supabase.rpc('get_dashboard'),
        supabase.from('setup_steps_view').select().order('number'),
      ]);
      return { ...(dataOf(figures) as object), setup: dataOf(setup) } as Dashboard;
    },
  });
}

export function useSkipStep(): Action<{ step: string; is_skipped: boolean }> {
  return useAction((choice, act) => act('skip_setup_step', choice), ['dashboard']);
}

export type FailedMail = ViewRow<'failed_mail_view', 'next_attempt_at'>;

const FAILED_MAIL_KEY = ['failed mail'];

export function useFailedMail(page: number): UseQueryResult<Paged<FailedMail>> {
  return useQuery({
    queryKey: [...FAILED_MAIL_KEY, page],
    refetchInterval: 10_000,
    queryFn: async () =>
      pageOf<FailedMail>(
        await supabase
          .from('failed_mail_view')
          .select('*', { count: 'exact' })
          .order('id', { ascending: false })
          .range(...pageRange(page)),
      ),
  });
}

export function useRetryMail(): Action<number> {
  return useAction((id, act) => act('retry_mail', { id }), FAILED_MAIL_KEY);
}
