import type { UseQueryResult } from '@tanstack/react-query';
import { keptProfile } from '@/lib/offline/kept-login';
import type { ViewRow } from '@/lib/rows';
import { supabase } from '@/lib/supabase';
import { useReadAs } from '@/lib/use-read';

type Known = 'id' | 'email' | 'is_admin' | 'status' | 'needs_password' | 'roles' | 'permissions';
export type Profile = ViewRow<'profiles_view', Exclude<keyof ViewRow<'profiles_view'>, Known>>;

export type Role = 'visitor' | 'applicant' | 'customer' | 'staff';

export const PROFILE_KEY = ['profile'];

export function roleOf(profile: Profile | null): Role {
  if (!profile) return 'visitor';
  if (profile.is_admin) return 'staff';
  return profile.status === 'approved' ? 'customer' : 'applicant';
}

/** A login of an account that someone else applied for, or that staff made. */
export const isColleague = ({ id, customer_id }: Profile): boolean =>
  customer_id !== null && customer_id !== id;

export function displayName(person: Pick<Profile, 'first_name' | 'last_name' | 'email'>): string {
  return [person.first_name, person.last_name].filter(Boolean).join(' ') || person.email;
}

/** Null when the login has been deleted. */
export function useProfileOf(userId: string | null | undefined): UseQueryResult<Profile | null> {
  return useReadAs(
    [...PROFILE_KEY, userId],
    () => supabase.from('profiles_view').select().eq('id', userId!).maybeSingle(),
    {
      enabled: Boolean(userId),
      initialData: () => [keptProfile<Profile>()].find((kept) => kept?.id === userId),
      initialDataUpdatedAt: 0,
      // A removed login's reads come back empty rather than refused, so nothing else would tell it.
      refetchInterval: 30_000,
    },
  );
}
