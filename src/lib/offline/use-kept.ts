import { useNetwork, useTimeout } from '@mantine/hooks';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useEffect, useState } from 'react';
import { ApiError } from '../errors';
import { keepCopy, readCopy } from './device';

interface Copy<Data> {
  data: Data;
  readAt: number;
}

export interface Kept<Data> {
  query: UseQueryResult<Data>;
  /** When what is shown was read. Set only while the shop cannot be reached. */
  staleSince?: number;
}

/** On one bar of signal a read neither comes nor fails. */
const PATIENCE_MS = 3000;

export function keepRead(userId: string, name: string, data: unknown, readAt = Date.now()): void {
  // A full device still works while it has a signal.
  keepCopy(userId, name, { data, readAt }).catch(() => undefined);
}

export const keptRead = <Data>(userId: string, name: string): Promise<Copy<Data> | null> =>
  readCopy<Copy<Data>>(userId, name).then(
    (copy) => copy ?? null,
    () => null,
  );

/** Keeps a query's data on the device, and gives that copy when the shop does not answer. */
export function useKept<Data>(
  userId: string,
  name: string,
  live: UseQueryResult<Data>,
): Kept<Data> {
  const { data, dataUpdatedAt, error, errorUpdateCount } = live;
  const { online } = useNetwork();
  const [hasWaited, setHasWaited] = useState(false);
  // The copy stays in view while the read is made again.
  if (!hasWaited && (!online || errorUpdateCount > 0)) setHasWaited(true);
  useTimeout(() => setHasWaited(true), PATIENCE_MS, { autoInvoke: true });
  const copy = useQuery({
    queryKey: ['kept read', userId, name],
    queryFn: () => keptRead<Data>(userId, name),
    gcTime: 0,
  }).data;
  useEffect(() => {
    if (data !== undefined) keepRead(userId, name, data, dataUpdatedAt);
  }, [userId, name, data, dataUpdatedAt]);

  if (error instanceof ApiError && error.isRefusal) return { query: live };
  const isCutOff = !online || error !== null;
  if (data !== undefined) return { query: live, staleSince: isCutOff ? dataUpdatedAt : undefined };
  return copy && hasWaited
    ? { query: { ...live, data: copy.data } as UseQueryResult<Data>, staleSince: copy.readAt }
    : { query: live };
}
