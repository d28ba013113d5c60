import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { dataOf } from '@/lib/errors';
import { BOOKS_KEY } from '@/lib/query-keys';
import { supabase } from '@/lib/supabase';
import { useReadAs } from '@/lib/use-read';
import { picturePaths, PROOFS_BUCKET, type Proof } from '@sheets/proof-sheet';
import type { Order } from '../order';

const LINK_SECONDS = 3600;

async function withUrls(proof: Proof): Promise<Proof> {
  const urls: Record<string, string> = {};
  for (const path of picturePaths(proof)) {
    const { data } = await supabase.storage.from(PROOFS_BUCKET).createSignedUrl(path, LINK_SECONDS);
    if (data) urls[path] = data.signedUrl;
  }
  return { ...proof, urls };
}

/** Every stop made for an order, oldest first. It is read again when the order's status changes. */
export function useProofs(orderNumber: number, status?: string | null): UseQueryResult<Proof[]> {
  return useQuery({
    queryKey: [...BOOKS_KEY, 'proofs', orderNumber, status],
    async queryFn() {
      const stops = supabase.from('proofs_view').select().eq('order_number', orderNumber);
      return Promise.all(
        (dataOf(await stops.order('happened_at')) as unknown as Proof[]).map(withUrls),
      );
    },
    gcTime: (LINK_SECONDS * 1000) / 2,
  });
}

export function useHasProof(orderNumber: number): boolean {
  const { data } = useReadAs<unknown[]>([...BOOKS_KEY, 'has proof', orderNumber], () =>
    supabase
      .from('stops')
      .select('id')
      .match({ order_number: orderNumber, outcome: 'delivered', is_accepted: true }),
  );
  return Boolean(data?.length);
}

export function useDeliveryStanding(
  order: Order,
): UseQueryResult<{ day: string; stops_before: number } | null> {
  const { order_number, fulfilment_status } = order;
  return useReadAs(
    [...BOOKS_KEY, 'delivery standing', order_number, fulfilment_status],
    () => supabase.rpc('delivery_standing', { order_number }),
    {
      enabled:
        order.ship_to !== null && !['completed', 'cancelled', null].includes(fulfilment_status),
      refetchInterval: fulfilment_status === 'out-for-delivery' && 60_000,
    },
  );
}
