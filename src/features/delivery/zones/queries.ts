import type { Edit, Values } from '@/components/form/edits';
import { chosen } from '@/components/form/sections';
import { ADDRESSES_KEY, ZONES_KEY } from '@/features/addresses';
import { BOOKS_KEY } from '@/lib/query-keys';
import { useAction, type Action } from '@/lib/use-action';

/** The form holds the weekdays as one text. */
const withWeekdayList = (values: Values): Values =>
  typeof values.weekdays === 'string'
    ? { ...values, weekdays: chosen(values.weekdays)?.map(Number) ?? [] }
    : values;

const STALE = [ZONES_KEY, ADDRESSES_KEY, BOOKS_KEY];

/** Without an id it adds a zone. */
export function useSaveZone(id?: number): Action<Edit> {
  return useAction(
    ({ changes, expected }, act) =>
      act('save_zone', {
        id,
        changes: withWeekdayList(changes),
        expected: withWeekdayList(expected),
      }),
    ...STALE,
  );
}

export function useDeleteZone(): Action<number> {
  return useAction((id, act) => act('delete_zone', { id }), ...STALE);
}
