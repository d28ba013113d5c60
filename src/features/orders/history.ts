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

export type CreditNote = LedgerEntry & { lines: TableRow<'credit_note_lines'>[] };

/** Null for one that does not exist or is not the caller's to see. */
export function useCreditNote(idInUrl = ''): UseQueryResult<CreditNote | null> {
  return useQuery({
    queryKey: [...BOOKS_KEY, 'credit note', idInUrl],
    async queryFn() {
      if (!/^\d{1,15}$/.test(idInUrl)) return null;
      const id = Number(idInUrl);
      const [entry, lines] = await Promise.all([
        supabase
          .from('ledger_entries')
          .select()
          .match({ id, kind: 'credit-note' })
          .maybeSingle()
          .then(dataOf),
        supabase.from('credit_note_lines').select().eq('entry_id', id).then(dataOf),
      ]);
      return entry && { ...entry, lines };
    },
  });
}
