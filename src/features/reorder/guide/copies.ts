// What the device keeps of the order guide.
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useEffect } from 'react';
import { keepDraft, readDraft, type Draft } from '@/lib/drafts';
import { dataOf } from '@/lib/errors';
import { keepCopy, readCopy } from '@/lib/offline/device';
import { requireSession } from '@/lib/offline/outbox';
import { keepRead, keptRead } from '@/lib/offline/use-kept';
import { supabase } from '@/lib/supabase';

export const TYPED_KEY = ['typed in the guide'];

export const guideName = (addressId?: string): string => `order guide ${addressId ?? 'of all'}`;

const typedName = (userId: string, addressId?: string): string =>
  `typed in ${guideName(addressId)} by ${userId}`;

/** The tab holds it too, for a browser that stores nothing and for a session that expires. */
export function keepTyped(
  userId: string,
  addressId: string | undefined,
  typed: Draft,
): Promise<void> {
  keepDraft(typedName(userId, addressId), typed);
  return keepCopy(userId, typedName(userId, addressId), typed);
}

export async function readTyped(userId: string, addressId?: string): Promise<Draft> {
  const name = typedName(userId, addressId);
  return (await readCopy<Draft>(userId, name).catch(() => undefined)) ?? readDraft(name) ?? {};
}

/** What had been typed when the guide was opened. */
export function useTyped(userId: string, addressId?: string): UseQueryResult<Draft> {
  return useQuery({
    queryKey: [...TYPED_KEY, userId, addressId],
    queryFn: () => readTyped(userId, addressId),
    staleTime: Infinity,
    gcTime: 0,
  });
}

const FRESH_MS = 60 * 60_000;
const MOST_OUTLETS = 20;

async function keepGuides(
  userId: string,
  addressIds: string[],
  signal: AbortSignal,
): Promise<void> {
  for (const address_id of [undefined, ...addressIds.slice(0, MOST_OUTLETS)]) {
    const copy = await keptRead(userId, guideName(address_id));
    if (copy && Date.now() - copy.readAt < FRESH_MS) continue;
    const items = dataOf(await supabase.rpc('order_guide', { address_id }).abortSignal(signal));
    // The buyer may have logged out meanwhile.
    await requireSession(userId);
    keepRead(userId, guideName(address_id), items);
  }
}

/** A buyer may choose the outlet only once the signal has gone, so each one's guide is fetched ahead. */
export function useGuidesAhead(userId: string, addressIds: string[]): void {
  const ids = addressIds.length > 1 ? addressIds.join() : '';
  useEffect(() => {
    const leaving = new AbortController();
    if (ids) keepGuides(userId, ids.split(','), leaving.signal).catch(() => undefined);
    return () => leaving.abort();
  }, [userId, ids]);
}
