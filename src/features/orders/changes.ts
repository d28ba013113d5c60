import type { UseQueryResult } from '@tanstack/react-query';
import type { Refill } from '@/lib/checkout-answers';
import { BOOKS_KEY, CART_KEY } from '@/lib/query-keys';
import type { Composite } from '@/lib/rows';
import { supabase } from '@/lib/supabase';
import { useAction, type Action } from '@/lib/use-action';
import { useReadAs } from '@/lib/use-read';

export type ChangeWindow = Composite<'change_window', 'refusal' | 'refusal_code'>;

export function useChangeWindow(order_number: number): UseQueryResult<ChangeWindow> {
  return useReadAs([...BOOKS_KEY, 'change window', order_number], () =>
    supabase.rpc('order_change_window', { order_number }).single(),
  );
}

export function useOrderAgain(order_number: number): Action<void, Refill> {
  return useAction(
    async (_, act) => (await act('order_again', { order_number })) as unknown as Refill,
    CART_KEY,
  );
}

export function useWithdrawOrder(order_number: number): Action {
  return useAction((_, act) => act('withdraw_order', { order_number }), CART_KEY, BOOKS_KEY);
}
