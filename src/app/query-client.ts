import { MutationCache, QueryCache, QueryClient } from '@tanstack/react-query';
import { PROFILE_KEY, renewSession } from '@/features/auth';
import { ApiError, isTimeout } from '@/lib/errors';

const statusOf = (error: unknown): number => (error instanceof ApiError ? error.status : 500);

export function createQueryClient(): QueryClient {
  function onError(error: unknown): void {
    if (statusOf(error) === 401) void renewSession();
    // The account has changed under the user, so let the route guards see it.
    if (statusOf(error) === 403) {
      void client.invalidateQueries({ queryKey: PROFILE_KEY });
    }
  }

  const client = new QueryClient({
    queryCache: new QueryCache({ onError }),
    mutationCache: new MutationCache({ onError }),
    defaultOptions: {
      queries: {
        // Offline, a read fails with a message rather than waiting, and is made again on reconnecting.
        networkMode: 'always',
        refetchOnReconnect: true,
        // The browser cannot tell when a server is back, so a read that got no reply keeps trying.
        refetchInterval: ({ state }) => statusOf(state.error) === 0 && navigator.onLine && 10_000,
        gcTime: 12 * 60 * 60_000,
        // supabase-js has already retried a read that got no reply.
        retry: (failures, error) => failures < 1 && statusOf(error) >= 500 && !isTimeout(error),
      },
      // A write that waited for the network could place an order long after the buyer gave up.
      mutations: { networkMode: 'always' },
    },
  });
  return client;
}
