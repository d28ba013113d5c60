import { isAuthRetryableFetchError } from '@supabase/supabase-js';
import { createContext, use } from 'react';
import { isSessionKey } from '@/lib/offline/kept-login';
import { supabase } from '@/lib/supabase';
import type { Profile, Role } from './profile';

export interface Session {
  role: Role;
  profile: Profile | null;
  /** The last session ended by the user's own wish, rather than by expiring. */
  hasLoggedOut: boolean;
  logOut: () => Promise<void>;
}

export const SessionContext = createContext<Session | null>(null);

export function useSession(): Session {
  const session = use(SessionContext);
  if (!session) throw new Error('useSession needs a SessionProvider above it.');
  return session;
}

/** For pages behind a guard that lets no visitor in. */
export function useProfile(): Profile {
  const { profile } = useSession();
  if (!profile) throw new Error('This page needs a signed-in user.');
  return profile;
}

/** For pages behind a guard that lets only customers in. */
export function useCustomerId(): string {
  const { customer_id } = useProfile();
  if (!customer_id) throw new Error('This page needs a customer account.');
  return customer_id;
}

/** Ends the session in this browser, even when the server cannot be told. */
export async function endSession(): Promise<void> {
  // With no signal and an expired token, supabase-js would try for half a minute to renew it first.
  if (navigator.onLine && !(await supabase.auth.signOut({ scope: 'local' })).error) return;
  // supabase-js keeps a session that it failed to revoke. Without one stored, it just signs out.
  for (const key of Object.keys(localStorage)) {
    if (isSessionKey(key)) localStorage.removeItem(key);
  }
  await supabase.auth.signOut({ scope: 'local' });
}

/** After the API has refused the token: gets a new one, or ends a session that cannot be renewed. */
export async function renewSession(): Promise<void> {
  const { error } = await supabase.auth.refreshSession();
  if (error && !isAuthRetryableFetchError(error)) await endSession();
}
