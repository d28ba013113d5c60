import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { Values } from '@/components/form/edits';
import { dataOf } from '@/lib/errors';
import { LOOKUPS_KEY } from '@/lib/query-keys';
import { supabase } from '@/lib/supabase';
import { useAction, type Action } from '@/lib/use-action';

type List = 'price_tags' | 'terms';

/** With more than this, the wrong column has been chosen. */
const MOST_OFFERED = 50;

async function codesIn(list: List): Promise<Set<string>> {
  return new Set(
    dataOf(await supabase.from(list).select('code')).map(({ code }) => code.toUpperCase()),
  );
}

export function unknownAmong(codes: (string | null | undefined)[], known: Set<string>): string[] {
  const unknown = new Map<string, string>();
  for (const code of new Set(codes)) {
    if (code && !known.has(code.toUpperCase()) && !unknown.has(code.toUpperCase()))
      unknown.set(code.toUpperCase(), code);
  }
  return unknown.size > MOST_OFFERED ? [] : [...unknown.values()];
}

/** The price tags and the credit terms, in capitals. */
export function useKnownCodes(): UseQueryResult<[Set<string>, Set<string>]> {
  return useQuery({
    queryKey: [...LOOKUPS_KEY, 'known codes'],
    queryFn: () => Promise.all([codesIn('price_tags'), codesIn('terms')]),
    gcTime: 0,
  });
}

export function useAddCodes(): Action<[List, Values[]]> {
  return useAction(
    async ([list, entries], act) => {
      for (const entry of entries) {
        await act('save_lookup', {
          list,
          entry: { description: entry.code, ...entry },
          is_new: true,
          expected: {},
        });
      }
    },
    LOOKUPS_KEY,
    ['products'],
  );
}
