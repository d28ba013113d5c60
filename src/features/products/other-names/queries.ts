import type { UseQueryResult } from '@tanstack/react-query';
import type { Paged } from '@/lib/paging';
import type { ViewRow } from '@/lib/rows';
import { supabase } from '@/lib/supabase';
import { useAction, type Action } from '@/lib/use-action';
import { usePage, useRead } from '@/lib/use-read';

const NAMES_KEY = ['other names'];

interface Naming {
  code: string;
  name: string;
}

export function useOtherNames(code: string): UseQueryResult<{ name: string }[]> {
  return useRead([...NAMES_KEY, code], () =>
    supabase.from('product_names').select('name').eq('product_code', code).order('name'),
  );
}

export function useAddName(): Action<Naming> {
  return useAction((naming, act) => act('add_product_name', naming), NAMES_KEY);
}

export function useRemoveName(): Action<Naming> {
  return useAction((naming, act) => act('remove_product_name', naming), NAMES_KEY);
}

export type Unread = ViewRow<'unread_words_view'>;

/** The commonest first. */
export function useUnreadWords(page: number): UseQueryResult<Paged<Unread>> {
  return usePage([...NAMES_KEY, 'unread', page], page, () =>
    supabase
      .from('unread_words_view')
      .select('*', { count: 'exact' })
      .order('times', { ascending: false })
      .order('last_read_on', { ascending: false })
      .order('phrase'),
  );
}
