import type { UseQueryResult } from '@tanstack/react-query';
import type { Database } from '@/lib/database.types';
import type { Paged } from '@/lib/paging';
import { BOOKS_KEY } from '@/lib/query-keys';
import type { TableRow, ViewRow } from '@/lib/rows';
import { searchPattern } from '@/lib/search-pattern';
import { supabase } from '@/lib/supabase';
import { useAction, type Action } from '@/lib/use-action';
import { usePage, useRead } from '@/lib/use-read';
import { NO_AGENT } from '../agents';

export type Debtor = ViewRow<
  'collections_view',
  | 'business_name'
  | 'person_in_charge'
  | 'phone_number'
  | 'promised_on'
  | 'promised_sen'
  | 'received_sen'
  | 'promise_status'
  | 'note'
  | 'noted_at'
  | 'reminded_on'
  | 'reminder_recipients'
  | 'last_paid_on'
>;
export type CollectionNote = TableRow<'collection_notes'>;
export type Reminder = TableRow<'reminders'>;

export function useDebtors(filters: {
  search: string;
  show: string;
  agent: string;
  page: number;
}): UseQueryResult<Paged<Debtor>> {
  const { search, show, agent, page } = filters;
  return usePage([...BOOKS_KEY, 'collections', filters], page, () => {
    let list = supabase.from('collections_view').select('*', { count: 'exact' });
    if (search) list = list.filter('search_text', 'imatch', searchPattern(search));
    if (agent) list = agent === NO_AGENT ? list.is('agent', null) : list.eq('agent', agent);
    if (show === 'to-call') list = list.eq('needs_call', true);
    if (show === 'waiting' || show === 'broken') list = list.eq('promise_status', show);
    return list.order('past_due_sen', { ascending: false }).order('customer_id');
  });
}

export function useCollectionNotes(
  customerId: string,
  page: number,
): UseQueryResult<Paged<CollectionNote>> {
  return usePage([...BOOKS_KEY, 'collection notes', customerId, page], page, () =>
    supabase
      .from('collection_notes')
      .select('*', { count: 'exact' })
      .eq('customer_id', customerId)
      .order('id', { ascending: false }),
  );
}

export function useLatestReminders(customerId: string): UseQueryResult<Reminder[]> {
  return useRead([...BOOKS_KEY, 'reminders', customerId], () =>
    supabase
      .from('reminders')
      .select()
      .eq('customer_id', customerId)
      .order('sent_on', { ascending: false })
      .limit(10),
  );
}

export function useAddNote(): Action<
  Database['public']['Functions']['add_collection_note']['Args']
> {
  return useAction((note, act) => act('add_collection_note', note), BOOKS_KEY);
}
