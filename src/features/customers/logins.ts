import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { Edit, Values } from '@/components/form/edits';
import { PROFILE_KEY, type Profile } from '@/features/auth';
import { dataOf } from '@/lib/errors';
import type { ViewRow } from '@/lib/rows';
import { supabase } from '@/lib/supabase';
import { useAction, type Action } from '@/lib/use-action';
import { useReadAs } from '@/lib/use-read';
import { CUSTOMERS_KEY } from './queries';

export type Access = Pick<Profile, 'customer_role' | 'outlet_ids' | 'order_limit_sen'>;
export type Login = Access &
  Pick<Profile, 'id' | 'email' | 'first_name' | 'last_name' | 'personal_phone'>;
export type Invitation = ViewRow<'invitations_view', 'email' | 'outlet_ids' | 'order_limit_sen'>;

export function useLogins(customer_id: string): UseQueryResult<Login[]> {
  return useReadAs([...CUSTOMERS_KEY, customer_id, 'logins'], () =>
    supabase.rpc('list_logins', { customer_id }),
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
export function useInvite(
  customer_id: string,
): Action<{ email?: string; access?: Values }, string> {
  return useAction(
    (invitation, act) => act('invite_to_customer', { customer_id, ...invitation }),
    CUSTOMERS_KEY,
  );
}

/** Refreshes the caller's own profile too, since a manager may change or remove themselves. */
export function useChangeLogin(): Action<Edit & { user_id: string }> {
  return useAction(
    ({ user_id, changes, expected }, act) => act('change_login', { user_id, changes, expected }),
    CUSTOMERS_KEY,
    PROFILE_KEY,
  );
}

export function useWithdrawInvitation(): Action<string> {
  return useAction((id, act) => act('withdraw_invitation', { id }), CUSTOMERS_KEY);
}

export function useRemoveLogin(): Action<string> {
  return useAction((user_id, act) => act('remove_login', { user_id }), CUSTOMERS_KEY, PROFILE_KEY);
}
