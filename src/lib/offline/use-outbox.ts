import { useWindowEvent } from '@mantine/hooks';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useEffect, useEffectEvent } from 'react';
import type { Letter, Outbox } from './outbox';

export const OUTBOX_KEY = ['outbox'];

const RETRY_MS = 15_000;

export interface OutboxInUse<Content> {
  letters: UseQueryResult<Letter<Content>[]>;
  /** Resolves once it is safe on the device. */
  add: (content: Content) => Promise<void>;
  discard: (id: string) => Promise<void>;
  flush: () => Promise<void>;
}

/** The user's unsent letters, which are sent whenever they can be while the page is open. */
export function useOutbox<Content>(outbox: Outbox<Content>, userId: string): OutboxInUse<Content> {
  const letters = useQuery({
    queryKey: [...OUTBOX_KEY, outbox.name, userId],
    queryFn: () => outbox.list(userId),
  });
  const flush = (): Promise<void> =>
    // A browser that stores nothing has nothing to send.
    outbox.flush(userId, () => void letters.refetch()).catch(() => undefined);

  useWindowEvent('online', () => void flush());
  const retry = useEffectEvent(() => void flush());
  useEffect(() => {
    retry();
    const timer = setInterval(retry, RETRY_MS);
    return () => clearInterval(timer);
  }, []);

  return {
    letters,
    flush,
    async add(content) {
      await outbox.add(userId, content);
      await letters.refetch();
      void flush();
    },
    async discard(id) {
      await outbox.discard(id);
      await letters.refetch();
    },
  };
}
