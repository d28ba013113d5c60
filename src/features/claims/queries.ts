import type { UseQueryResult } from '@tanstack/react-query';
import type { Database } from '@/lib/database.types';
import type { Paged } from '@/lib/paging';
import { BOOKS_KEY } from '@/lib/query-keys';
import type { ViewRow } from '@/lib/rows';
import { searchPattern } from '@/lib/search-pattern';
import { supabase } from '@/lib/supabase';
import { useAction, type Action } from '@/lib/use-action';
import { usePage, useReadAs, useRecord } from '@/lib/use-read';
import type { Claim, ClaimableLine } from './claim';

export type ArgsOf<Name extends keyof Database['public']['Functions']> =
  Database['public']['Functions'][Name]['Args'];

const KEY = [...BOOKS_KEY, 'claims'];

export function useClaims(
  show: string,
  search: string,
  page: number,
): UseQueryResult<Paged<Claim>> {
  return usePage([...KEY, 'list', show, search, page], page, () => {
    let list = supabase.from('claims_view').select('*', { count: 'exact' });
    if (show === 'goods') list = list.eq('has_open_goods', true);
    else if (show !== 'all') list = list.eq('status', show);
    if (search.trim()) list = list.filter('search_text', 'imatch', searchPattern(search));
    return list.order('id', { ascending: show === 'waiting' || show === 'goods' });
  });
}

export function useClaim(id: number): UseQueryResult<Claim | null> {
  return useRecord([...KEY, 'one', id], () =>
    supabase.from('claims_view').select().eq('id', id).maybeSingle(),
  );
}

export function useOrderClaims(orderNumber: number): UseQueryResult<Claim[]> {
  return useReadAs([...KEY, 'of order', orderNumber], () =>
    supabase.from('claims_view').select().eq('order_number', orderNumber).order('id'),
  );
}

/** Null while claims are off or the goods have not been handed over. */
export function useClaimWindow(
  orderNumber: number,
): UseQueryResult<ViewRow<'claim_windows_view'> | null> {
  return useRecord([...KEY, 'window', orderNumber], () =>
    supabase
      .from('claim_windows_view')
      .select()
      .eq('order_number', orderNumber)
      .not('last_day', 'is', null)
      .maybeSingle(),
  );
}

export function useClaimableLines(orderNumber: number): UseQueryResult<ClaimableLine[]> {
  return useReadAs([...KEY, 'claimable', orderNumber], () =>
    supabase
      .from('claimable_lines_view')
      .select()
      .eq('order_number', orderNumber)
      .order('line_number'),
  );
}

export function useOpenClaim(): Action<ArgsOf<'open_claim'>, number> {
  return useAction((claim, act) => act('open_claim', claim), KEY);
}

export function useWithdrawClaim(): Action<number> {
  return useAction((id, act) => act('withdraw_claim', { id }), KEY);
}

export function useApproveClaim(): Action<ArgsOf<'approve_claim'>> {
  return useAction((decision, act) => act('approve_claim', decision), BOOKS_KEY);
}

export function useDeclineClaim(): Action<ArgsOf<'decline_claim'>> {
  return useAction((decision, act) => act('decline_claim', decision), BOOKS_KEY);
}

export function useSettleGoods(): Action<ArgsOf<'settle_claim_goods'>> {
  return useAction((goods, act) => act('settle_claim_goods', goods), KEY);
}
