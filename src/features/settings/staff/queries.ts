import type { UseQueryResult } from '@tanstack/react-query';
import type { Edit } from '@/components/form/edits';
import type { Option } from '@/components/form/sections';
import { PROFILE_KEY } from '@/features/auth';
import { LOOKUPS_KEY } from '@/lib/query-keys';
import type { ViewRow } from '@/lib/rows';
import { supabase } from '@/lib/supabase';
import { useAction, type Action } from '@/lib/use-action';
import { useReadAs } from '@/lib/use-read';

// Under the profile's key, since an owner may change their own roles.
const STAFF_KEY = [...PROFILE_KEY, 'staff'];

export type StaffMember = ViewRow<'staff_view', 'first_name' | 'last_name' | 'agent'>;
export type StaffInvitation = ViewRow<'staff_invitations_view', 'agent'>;

export function useStaff(): UseQueryResult<StaffMember[]> {
  return useReadAs(STAFF_KEY, () => supabase.from('staff_view').select().order('email'));
}

export function useOpenInvitations(): UseQueryResult<StaffInvitation[]> {
  return useReadAs([...STAFF_KEY, 'invited'], () =>
    supabase.from('staff_invitations_view').select().eq('status', 'open').order('created_at'),
  );
}

export function useAgents(): UseQueryResult<Option[]> {
  return useReadAs([...LOOKUPS_KEY, 'agent options'], () =>
    supabase.from('agents').select('value:code, label:description').order('description'),
  );
}

export function useInviteStaff(): Action<{ email: string; roles: string[]; agent?: string }> {
  return useAction((invitation, act) => act('invite_staff', invitation), STAFF_KEY);
}

export function useWithdrawInvitation(): Action<string> {
  return useAction((id, act) => act('withdraw_invitation', { id }), STAFF_KEY);
}

/** Answers with the new login's id. */
export function useAddPhoneStaff(): Action<{ name: string; roles: string[] }, string> {
  return useAction((person, act) => act('add_phone_staff', person), STAFF_KEY);
}

export function useMakeSignInCode(): Action<string, string> {
  return useAction((user_id, act) => act('make_sign_in_code', { user_id }));
}

export function useChangeStaff(): Action<Edit & { user_id: string }> {
  return useAction(
    ({ user_id, changes, expected }, act) => act('change_staff', { user_id, changes, expected }),
    PROFILE_KEY,
  );
}

export function useRemoveStaffAccess(): Action<string> {
  return useAction((user_id, act) => act('remove_staff_access', { user_id }), PROFILE_KEY);
}
