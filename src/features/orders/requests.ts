import type { UseQueryResult } from '@tanstack/react-query';
import { BOOKS_KEY } from '@/lib/query-keys';
import type { ViewRow } from '@/lib/rows';
import { supabase } from '@/lib/supabase';
import { useReadAs, useRecord } from '@/lib/use-read';
import type { Order, OrderLine } from './order';

type Optional =
  | 'shipping_address_id'
  | 'outlet_name'
  | 'po_reference'
  | 'note'
  | 'allows_substitutes'
  | 'decided_by_email'
  | 'reason'
  | 'order_number';

/** An order that a buyer has sent for a manager's approval. */
export type ApprovalRequest = Omit<ViewRow<'order_requests_view', Optional>, 'lines'> & {
  lines: OrderLine[];
};

/** The most urgent first. A buyer gets only their own. */
export function useWaitingRequests(): UseQueryResult<ApprovalRequest[]> {
  return useReadAs([...BOOKS_KEY, 'requests'], () =>
    supabase
      .from('order_requests_view')
      .select()
      .eq('status', 'waiting')
      .order('approve_by')
      .order('id'),
  );
}

export function useApprovalRequest(id: number): UseQueryResult<ApprovalRequest | null> {
  return useRecord([...BOOKS_KEY, 'requests', id], () =>
    supabase.from('order_requests_view').select().eq('id', id).maybeSingle(),
  );
}

/** Null for an order that needed no approval. */
export function useApprover({
  cart_id,
}: Order): UseQueryResult<Pick<ApprovalRequest, 'decided_by_email'> | null> {
  return useReadAs(
    [...BOOKS_KEY, 'requests', 'approver', cart_id],
    () =>
      supabase
        .from('order_requests')
        .select('decided_by_email')
        .eq('cart_id', cart_id!)
        .maybeSingle(),
    { enabled: Boolean(cart_id) },
  );
}
