import type { UseQueryResult } from '@tanstack/react-query';
import { supabase } from '@/lib/supabase';
import { useAction, type Action } from '@/lib/use-action';
import { useReadAs } from '@/lib/use-read';
import { PROFILE_KEY } from './profile';

export interface OpenInvitation {
  status: 'open';
  /** Null for staff, who have roles instead. */
  business_name: string | null;
  roles?: string[];
  /** The only address that may accept, if it was mailed. */
  email: string | null;
}

export type Invitation =
  OpenInvitation | { status: 'joined' | 'used' | 'expired' | 'withdrawn' | 'unknown' };

const INVITATION_KEY = ['invitation'];

export function useInvitation(token: string, userId?: string): UseQueryResult<Invitation> {
  return useReadAs([...INVITATION_KEY, token, userId], () =>
    supabase.rpc('read_invitation', { token }),
  );
}

export function useAcceptInvitation(token: string): Action {
  return useAction((_, act) => act('accept_invitation', { token }), PROFILE_KEY, INVITATION_KEY);
}
