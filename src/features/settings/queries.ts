import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { Edit, Values } from '@/components/form/edits';
import { dataOf } from '@/lib/errors';
import { BOOKS_KEY } from '@/lib/query-keys';
import type { TableRow } from '@/lib/rows';
import { refreshStorefront } from '@/lib/storefront';
import { supabase } from '@/lib/supabase';
import { useAction, type Action } from '@/lib/use-action';
import { useRead } from '@/lib/use-read';
import { SETTINGS_KEY, type ShopSettings } from './shop-settings';

const HOLIDAYS_KEY = ['holidays'];

export type Settings = ShopSettings & TableRow<'office_settings'>;

export function useSettings(): UseQueryResult<Settings> {
  return useQuery({
    queryKey: [...SETTINGS_KEY, 'with office'],
    async queryFn() {
      const [shop, office] = await Promise.all([
        supabase.from('shop_settings').select().single(),
        supabase.from('office_settings').select().single(),
      ]);
      return { ...(dataOf(shop) as unknown as ShopSettings), ...dataOf(office) };
    },
  });
}

export function useChangeSettings(): Action<Edit> {
  return useAction(
    ({ changes, expected }, act) =>
      act('change_settings', { changes, expected }).then(refreshStorefront),
    SETTINGS_KEY,
  );
}

export type Holiday = TableRow<'holidays'>;

export function useHolidaysFrom(day: string): UseQueryResult<Holiday[]> {
  return useRead([...HOLIDAYS_KEY, 'from', day], () =>
    supabase.from('holidays').select().gte('day', day).order('day'),
  );
}

export function useSaveHoliday(): Action<Holiday & { expected: Values }> {
  return useAction(
    ({ day, name, expected }, act) => act('save_holiday', { day, name, expected }),
    HOLIDAYS_KEY,
    BOOKS_KEY,
  );
}

export function useRemoveHoliday(): Action<string> {
  return useAction((day, act) => act('remove_holiday', { day }), HOLIDAYS_KEY, BOOKS_KEY);
}
