import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { dataOf } from '@/lib/errors';
import { BOOKS_KEY } from '@/lib/query-keys';
import type { TableRow } from '@/lib/rows';
import { supabase } from '@/lib/supabase';

export type LedgerEntry = TableRow<'ledger_entries'>;

export interface OrderHistory {
  events: TableRow<'fulfilment_events'>[];
  creditNotes: LedgerEntry[];
}

export function useOrderHistory(order_number: number): UseQueryResult<OrderHistory> {
  return useQuery({
    queryKey: [...BOOKS_KEY, 'order history', order_number],
    async queryFn() {
      const [events, creditNotes] = await Promise.all([
        supabase
          .from('fulfilment_events')
          .select()
          .match({ order_number })
          .order('id')
          .then(dataOf),
        supabase
          .from('ledger_entries')
          .select()
          .match({ order_number, kind: 'credit-note' })
          .order('id')
          .then(dataOf),
      ]);
      return { events, creditNotes };
    },
  });
}
