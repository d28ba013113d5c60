// A driver's runs, as fetch_my_runs gives them and as the phone keeps them.
import { useQuery, useQueryClient, type UseQueryResult } from '@tanstack/react-query';
import { Mutex } from 'async-mutex';
import { dataOf } from '@/lib/errors';
import { keepCopy, readCopy } from '@/lib/offline/device';
import { requireSession } from '@/lib/offline/outbox';
import { supabase } from '@/lib/supabase';
import { useAction, type Action } from '@/lib/use-action';
import type { Run } from './stop';

interface Copy {
  runs: Run[];
  fetchedAt: string;
}

const RUNS_KEY = ['my runs'];
const fetching = new Mutex();

/** One at a time, or a slow answer could put a stop that has been sent back among those to do. */
export function refreshRuns(userId: string): Promise<void> {
  return fetching.runExclusive(async () => {
    await requireSession(userId);
    const reply = await supabase.rpc('fetch_my_runs').abortSignal(AbortSignal.timeout(20_000));
    const copy = { runs: dataOf(reply), fetchedAt: new Date().toISOString() };
    // The driver may have logged out meanwhile.
    await requireSession(userId);
    await keepCopy(userId, 'runs', copy);
  });
}

interface Runs {
  /** Null until the phone has had a signal once. */
  copy: UseQueryResult<Copy | null>;
  refresh: UseQueryResult<null>;
}

/** The screen only ever shows the phone's copy. It is read again whenever `unsentIds` change. */
export function useRuns(userId: string, unsentIds: string[] | undefined): Runs {
  const client = useQueryClient();
  const copyKey = ['runs on the phone', userId];
  const copy = useQuery({
    queryKey: [...copyKey, unsentIds],
    queryFn: async () => (await readCopy<Copy>(userId, 'runs')) ?? null,
    enabled: unsentIds !== undefined,
    placeholderData: (previous) => previous,
    gcTime: 0,
  });
  const refresh = useQuery({
    queryKey: [...RUNS_KEY, userId],
    async queryFn() {
      await refreshRuns(userId);
      await client.cancelQueries({ queryKey: copyKey });
      await client.invalidateQueries({ queryKey: copyKey });
      return null;
    },
    refetchInterval: 60_000,
  });
  return { copy, refresh };
}

export function useStartRun(): Action<number, number> {
  return useAction((run_id, act) => act('start_run', { run_id }), RUNS_KEY);
}
