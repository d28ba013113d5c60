import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { layoutOf, type SoundFile } from '@/features/file-import';
import type { Json } from '@/lib/database.types';
import { dataOf } from '@/lib/errors';
import type { Paged } from '@/lib/paging';
import type { TableRow } from '@/lib/rows';
import { supabase } from '@/lib/supabase';
import { useAction, type Action } from '@/lib/use-action';
import { usePage } from '@/lib/use-read';
import { BANK_KEY, type BankAccount } from '../accounts/queries';
import type { BankValues } from '../file/columns';
import { linesOf, type FileLine } from '../file/lines';

export type BankFile = SoundFile<BankValues>;
export type LoadedStatement = TableRow<'bank_statements'>;

/** The counts and sums are of the lines that are new. */
export interface Summary {
  first_day: string;
  last_day: string;
  known_count: number;
  in_count: number;
  in_sen: number;
  out_count: number;
  out_sen: number;
  gap: string | null;
  lookalikes: string | null;
}

const requestFor = (
  { id }: BankAccount,
  { reading: { rows } }: BankFile,
): { bank_account_id: number; lines: FileLine[]; account_number?: string } => ({
  bank_account_id: id,
  lines: linesOf(rows),
  account_number: rows[0]?.account ?? undefined,
});

export function usePreview(account: BankAccount, file: BankFile): UseQueryResult<Summary> {
  return useQuery({
    queryKey: ['bank preview', account.id, file.id],
    gcTime: 0,
    queryFn: async () =>
      dataOf(
        await supabase.rpc('preview_bank_statement', requestFor(account, file)),
      ) as unknown as Summary,
  });
}

export function useLoadStatement(account: BankAccount, file: BankFile): Action<void, Summary> {
  return useAction(async (_, act) => {
    const layout = layoutOf(file.reading, account.layout) as Json | undefined;
    return (await act('load_bank_statement', {
      ...requestFor(account, file),
      file_name: file.name.slice(0, 200).toWellFormed(),
      layout,
    })) as unknown as Summary;
  }, BANK_KEY);
}

export function useLoadedStatements(
  accountId: number,
  page: number,
): UseQueryResult<Paged<LoadedStatement>> {
  return usePage([...BANK_KEY, 'statements', accountId, page], page, () =>
    supabase
      .from('bank_statements')
      .select('*', { count: 'exact' })
      .eq('bank_account_id', accountId)
      .order('id', { ascending: false }),
  );
}

export function useRemoveStatement(): Action<number> {
  return useAction((id, act) => act('remove_bank_statement', { id }), BANK_KEY);
}
