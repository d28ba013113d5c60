import type { UseQueryResult } from '@tanstack/react-query';
import type { Edit } from '@/components/form/edits';
import { BOOKS_KEY } from '@/lib/query-keys';
import { supabase } from '@/lib/supabase';
import { useAction, type Action } from '@/lib/use-action';
import { useReadAs } from '@/lib/use-read';
import type { Board } from './board';

const BOARD_KEY = [...BOOKS_KEY, 'board'];

/** With an empty string, today's. New orders and drivers' news turn up by themselves. */
export function useBoard(day: string): UseQueryResult<Board> {
  return useReadAs(
    [...BOARD_KEY, day],
    () => supabase.rpc('get_board', { day: day || undefined }),
    {
      refetchInterval: 30_000,
    },
  );
}

/** A board of this run alone, or of none if the address bar names no run. */
export function useRunBoard(idInUrl = ''): UseQueryResult<Board> {
  const run_id = /^\d{1,15}$/.test(idInUrl) ? Number(idInUrl) : 0;
  return useReadAs([...BOARD_KEY, 'run', run_id], () => supabase.rpc('get_board', { run_id }));
}

/** Without an id it adds a run. */
export function useSaveRun(id?: number): Action<Pick<Edit, 'changes'> & Partial<Edit>> {
  return useAction(
    ({ changes, expected }, act) => act('save_run', { id, changes, expected }),
    BOARD_KEY,
  );
}

export function useDeleteRun(id: number): Action {
  return useAction((_, act) => act('delete_run', { id }), BOARD_KEY);
}

export function usePutOnRun(): Action<{ orders: number[]; run_id?: number }> {
  return useAction((move, act) => act('put_on_run', move), BOOKS_KEY);
}

export function useArrangeStops(run_id: number): Action<string[]> {
  return useAction((address_ids, act) => act('arrange_stops', { run_id, address_ids }), BOARD_KEY);
}

/** Answers how many moved. */
export function useMoveToDay(): Action<
  { orders: number[]; day?: string; from_day?: string; reason?: string },
  number
> {
  return useAction((move, act) => act('move_to_day', move), BOOKS_KEY);
}
