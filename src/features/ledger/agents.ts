import type { UseQueryResult } from '@tanstack/react-query';
import { LOOKUPS_KEY } from '@/lib/query-keys';
import { supabase } from '@/lib/supabase';
import { useRead } from '@/lib/use-read';

/** In the URL, for the customers that have none. */
export const NO_AGENT = '(none)';

export function useAgents(): UseQueryResult<{ code: string; description: string }[]> {
  return useRead([...LOOKUPS_KEY, 'agents'], () =>
    supabase.from('agents').select('code, description').order('description'),
  );
}

export function useAgentName(): (code: string | null) => string {
  const { data } = useAgents();
  return (code) => data?.find((agent) => agent.code === code)?.description ?? code ?? 'No agent';
}
