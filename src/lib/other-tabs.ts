import type { QueryClient, QueryKey } from '@tanstack/react-query';

const channel = new BroadcastChannel('bekal-stale-queries');

/** Refetches these queries in this tab and in the shop's other tabs. */
export async function refreshEverywhere(client: QueryClient, ...keys: QueryKey[]): Promise<void> {
  for (const queryKey of keys) channel.postMessage(queryKey);
  await Promise.all(keys.map((queryKey) => client.invalidateQueries({ queryKey })));
}

export function followOtherTabs(client: QueryClient): void {
  channel.onmessage = ({ data: queryKey }: MessageEvent<QueryKey>) =>
    void client.invalidateQueries({ queryKey });
}
