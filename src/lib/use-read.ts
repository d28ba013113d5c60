import type { PostgrestSingleResponse } from '@supabase/supabase-js';
import {
  keepPreviousData,
  useQuery,
  type QueryKey,
  type UseQueryOptions,
  type UseQueryResult,
} from '@tanstack/react-query';
import { dataOf } from './errors';
import { pageOf, pageRange, type Paged } from './paging';

type Reply<Data> = PromiseLike<PostgrestSingleResponse<Data>>;
type Options<Data> = Omit<UseQueryOptions<Data>, 'queryKey' | 'queryFn'>;

/** One read from the Data API. */
export function useRead<Data>(
  queryKey: QueryKey,
  request: () => Reply<Data>,
  options?: Options<Data>,
): UseQueryResult<Data> {
  return useQuery({ queryKey, queryFn: async () => dataOf(await request()), ...options });
}

/** The same for a view or for JSON, whose type the caller knows better than the generator. */
export const useReadAs = useRead as <Data>(
  queryKey: QueryKey,
  request: () => Reply<unknown>,
  options?: Options<Data>,
) => UseQueryResult<Data>;

/** A page of a counted, ordered list. The last one stays in view while the next loads. */
export function usePage<Row>(
  queryKey: QueryKey,
  page: number,
  list: () => { range(from: number, to: number): Reply<unknown[]> },
  options?: Options<Paged<Row>>,
): UseQueryResult<Paged<Row>> {
  const queryFn = async () => pageOf<Row>(await list().range(...pageRange(page)));
  return useQuery({ queryKey, queryFn, placeholderData: keepPreviousData, ...options });
}

/** One record by an id from the address bar, where a malformed id finds nothing. */
export function useRecord<Row>(
  key: QueryKey,
  request: () => Reply<unknown>,
  enabled = true,
): UseQueryResult<Row | null> {
  return useReadAs(
    key,
    async () => {
      const reply = await request();
      return reply.error?.code === '22P02' ? { ...reply, success: true, error: null } : reply;
    },
    { enabled },
  );
}
