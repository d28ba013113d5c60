import type { UseQueryResult } from '@tanstack/react-query';
import type { Edit } from '@/components/form/edits';
import { BOOKS_KEY } from '@/lib/query-keys';
import { supabase } from '@/lib/supabase';
import { useAction, type Action } from '@/lib/use-action';
import { useReadAs } from '@/lib/use-read';

export type NumberedKind = 'invoice' | 'credit-note';

interface Series {
  prefix: string;
  next_number: number;
  next_document: string;
  first_issued: string | null;
}

export function useNumbering(kind: NumberedKind): UseQueryResult<Series> {
  return useReadAs([...BOOKS_KEY, 'numbering', kind], () =>
    supabase.rpc('get_numbering', { kind }),
  );
}

export function useChangeNumbering(kind: NumberedKind): Action<Edit> {
  return useAction(
    ({ changes, expected }, act) => act('change_numbering', { kind, changes, expected }),
    BOOKS_KEY,
  );
}
