import { useWindowEvent } from '@mantine/hooks';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useEffect, useEffectEvent } from 'react';
import { useLeaveGuard } from '@/lib/use-leave-guard';
import { readWorksheet, WORKSHEET_KEY, type Scope } from './queries';
import { useSaving, withLines } from './saving';
import { useUnsaved } from './unsaved';
import type { Worksheet } from './worksheet';

const RETRY_MS = 5000;

/** The worksheet, with this tab's unsaved entries laid over it. It keeps trying to save those. */
export function useWorksheet(scope: Scope): UseQueryResult<Worksheet> {
  const unsaved = useUnsaved();
  const { flush } = useSaving();
  const retry = useEffectEvent(() => void flush());
  useEffect(() => {
    retry();
    const timer = setInterval(() => retry(), RETRY_MS);
    return () => clearInterval(timer);
  }, []);
  useWindowEvent('online', () => void flush());
  useLeaveGuard(() => unsaved.some(({ refusal }) => !refusal), { isDrafted: true });

  return useQuery({
    queryKey: [...WORKSHEET_KEY, scope],
    queryFn: () => readWorksheet(scope),
    // Another packer's work turns up by itself.
    refetchInterval: scope.order_number ? 10_000 : 20_000,
    select: (sheet) =>
      withLines(sheet, unsaved, ({ refusal, isStuck }) => ({ unsaved: { refusal, isStuck } })),
  });
}
