import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { dataOf } from '@/lib/errors';
import type { TableRow, ViewRow } from '@/lib/rows';
import { supabase } from '@/lib/supabase';
import { useAction, type Action } from '@/lib/use-action';
import { useRead, useReadAs } from '@/lib/use-read';
import { CUSTOMERS_KEY } from './queries';

export type Login = TableRow<'profiles'>;
export type Invitation = ViewRow<'invitations_view', 'email'>;

export function useLogins(customerId: string): UseQueryResult<Login[]> {
  return useRead([...CUSTOMERS_KEY, customerId, 'logins'], () =>
    supabase.from('profiles').select().eq('customer_id', customerId).order('created_at'),
  );
}

/** The latest fifty, which hold every one that is still open. */
export function useInvitations(customerId: string): UseQueryResult<Invitation[]> {
  return useReadAs([...CUSTOMERS_KEY, customerId, 'invitations'], () =>
    supabase
      .from('invitations_view')
      .select()
      .eq('customer_id', customerId)
      .order('created_at', { ascending: false })
      .limit(50),
  );
}

/** The logins whose applications opened or joined this account. */
export function useApplicantIds(customerId: string): UseQueryResult<string[]> {
  return useQuery({
    queryKey: [...CUSTOMERS_KEY, customerId, 'applications'],
    queryFn: async () =>
      dataOf(
        await supabase
          .from('forms_applications')
          .select('user_id')
          .or(`user_id.eq.${customerId},joined_customer_id.eq.${customerId}`),
      ).map(({ user_id }) => user_id),
  });
}

/** Answers with the token. With an address, the invitation is mailed there. */
export function useInvite(customer_id: string): Action<string | undefined, string> {
  return useAction(
    (email, act) => act('invite_to_customer', { customer_id, email }),
    CUSTOMERS_KEY,
  );
}

export function useWithdrawInvitation(): Action<string> {
  return useAction((id, act) => act('withdraw_invitation', { id }), CUSTOMERS_KEY);
}

export function useRemoveLogin(): Action<string> {
  return useAction((user_id, act) => act('remove_login', { user_id }), CUSTOMERS_KEY);
}
