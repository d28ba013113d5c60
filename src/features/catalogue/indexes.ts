import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { dataOf } from '@/lib/errors';
import { supabase } from '@/lib/supabase';
import { useRead } from '@/lib/use-read';

const FIVE_MINUTES = 5 * 60_000;

export function useBrands(): UseQueryResult<string[]> {
  return useQuery({
    queryKey: ['brands'],
    queryFn: async () =>
      dataOf(await supabase.from('brands').select().order('name')).map(({ name }) => name),
    staleTime: FIVE_MINUTES,
  });
}

/** Those of the keywords that lead to at least one product. */
export function useStockedKeywords(keywords: string[]): UseQueryResult<string[]> {
  return useRead(
    ['stocked keywords', keywords],
    () => supabase.rpc('stocked_keywords', { keywords }),
    { staleTime: FIVE_MINUTES },
  );
}
