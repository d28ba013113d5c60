import type { UseQueryResult } from '@tanstack/react-query';
import { BOOKS_KEY } from '@/lib/query-keys';
import { supabase } from '@/lib/supabase';
import { useReadAs } from '@/lib/use-read';
import type { Proof } from '@sheets/proof-sheet';
import type { Statement } from '@sheets/statement';

export const MOST_PROOFS = 10;

type Listed = Pick<Proof, 'id' | 'label' | 'happened_at' | 'receiver_name'>;

/** For the invoices that a statement lists: the unpaid first, and no more than an address can name. */
export function useStatementProofs(statement: Statement): UseQueryResult<Listed[]> {
  const numbers = [...statement.open_invoices, ...statement.entries].flatMap(
    ({ number }) => number ?? [],
  );
  const orders = [...new Set(numbers)].slice(0, 500);
  return useReadAs([...BOOKS_KEY, 'statement proofs', orders], () =>
    supabase
      .from('proofs_view')
      .select('id, label, happened_at, receiver_name')
      .match({ outcome: 'delivered', is_accepted: true })
      .in('order_number', orders)
      .order('happened_at'),
  );
}
