import type { UseQueryResult } from '@tanstack/react-query';
import type { Edit } from '@/components/form/edits';
import type { Answers, Field } from '@/components/form/sections';
import { useCan } from '@/features/auth';
import type { Layout } from '@/features/file-import';
import { BOOKS_KEY } from '@/lib/query-keys';
import type { ViewRow } from '@/lib/rows';
import { supabase } from '@/lib/supabase';
import { useAction, type Action } from '@/lib/use-action';
import { useReadAs } from '@/lib/use-read';

export const BANK_KEY = [...BOOKS_KEY, 'bank'];

export type BankAccount = Omit<
  ViewRow<'bank_accounts_view', 'account_number' | 'ledger_code' | 'last_day' | 'balance_sen'>,
  'layout'
> & { layout: Layout | null };

export function useBankAccounts(): UseQueryResult<BankAccount[]> {
  return useReadAs(
    [...BANK_KEY, 'accounts'],
    () => supabase.from('bank_accounts_view').select().order('id'),
    { enabled: useCan('books') },
  );
}

export function useSaveBankAccount(): Action<Edit> {
  return useAction(
    ({ changes, expected }, act) => act('save_bank_account', { account: changes, expected }),
    BANK_KEY,
  );
}

/** Asks which account money went through, in a shop that has several. Cash goes through none. */
export function useBankAccountFields(label: string): Field[] {
  const accounts = useBankAccounts().data?.filter(({ is_active }) => is_active) ?? [];
  if (accounts.length < 2) return [];
  const options = accounts.map(({ id, name }) => ({ value: String(id), label: name }));
  return [
    {
      name: 'bank_account_id',
      label,
      options,
      initial: options[0]?.value,
      optional: true,
      isShown: ({ method }) => method !== 'cash',
    },
  ];
}

export const bankAccountIn = ({ bank_account_id, method }: Answers): number | undefined =>
  bank_account_id && method !== 'cash' ? Number(bank_account_id) : undefined;
