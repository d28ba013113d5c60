import { useQuery } from '@tanstack/react-query';
import { dataOf } from '@/lib/errors';
import { paths } from '@/lib/paths';
import { supabase } from '@/lib/supabase';
import { OFFICE_MENU, type MenuLink } from './menus';

async function unusedPages(): Promise<string[]> {
  const [zones, runs, claims, windows] = await Promise.all([
    supabase.from('delivery_zones').select('id').limit(1).then(dataOf),
    supabase.from('runs').select('id').limit(1).then(dataOf),
    supabase.from('claims').select('id').limit(1).then(dataOf),
    supabase.from('shop_settings').select('claim_days').gt('claim_days', 0).then(dataOf),
  ]);
  return [
    ...(zones.length + runs.length === 0 ? [paths.board()] : []),
    ...(claims.length + windows.length === 0 ? [paths.claims] : []),
  ];
}

/** Without the pages that this shop has no use for. It looks ahead of time, and again on each opening. */
export function useOfficeMenu(isStaff: boolean, isOpen: boolean): MenuLink[] {
  const { data: unused } = useQuery({
    queryKey: ['unused-pages'],
    queryFn: unusedPages,
    enabled: ({ state }) => isStaff && (isOpen || !state.data),
    staleTime: 0,
  });
  return OFFICE_MENU.filter(({ to }) => !unused?.includes(to));
}
