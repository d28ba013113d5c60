import { isAuthRetryableFetchError, type AuthError } from '@supabase/supabase-js';
import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import { UNREACHABLE } from '@/lib/errors';
import { paths } from '@/lib/paths';
import { supabase } from '@/lib/supabase';

export interface Credentials {
  email: string;
  password: string;
}

type AuthMutation<Input, Result = void> = UseMutationResult<Result, AuthError, Input>;

const OUR_FAULT =
  'Oops, it seems like something went wrong on our end. Please try again shortly or contact support if the issue persists.';

export function authMessage(error: AuthError): string {
  if (isAuthRetryableFetchError(error) && !error.status) return UNREACHABLE;
  return (error.status ?? 500) >= 500 ? OUR_FAULT : error.message;
}

function check({ error }: { error: AuthError | null }): void {
  if (error) throw error;
}

const here = (path: string): string => location.origin + path;

export function useLogIn(): AuthMutation<Credentials> {
  return useMutation({
    mutationFn: async (credentials) => check(await supabase.auth.signInWithPassword(credentials)),
  });
}

export function useSignUp(
  returnTo: string = paths.application,
): AuthMutation<Credentials, { alreadyExists: boolean }> {
  return useMutation({
    mutationFn: async ({ email, password }) => {
      const options = { emailRedirectTo: here(returnTo) };
      const reply = await supabase.auth.signUp({ email, password, options });
      if (reply.error?.code === 'user_already_exists') return { alreadyExists: true };
      check(reply);
      // Auth answers a repeated sign-up with a stand-in user that has no identities.
      return { alreadyExists: reply.data.user?.identities?.length === 0 };
    },
  });
}

export function useResendConfirmation(returnTo: string = paths.application): AuthMutation<string> {
  return useMutation({
    mutationFn: async (email) => {
      const options = { emailRedirectTo: here(returnTo) };
      check(await supabase.auth.resend({ type: 'signup', email, options }));
    },
  });
}

export function useRequestPasswordReset(): AuthMutation<string> {
  return useMutation({
    mutationFn: async (email) =>
      check(
        await supabase.auth.resetPasswordForEmail(email, {
          redirectTo: here(paths.updatePassword),
        }),
      ),
  });
}

export function useUpdatePassword(): AuthMutation<string> {
  return useMutation({
    mutationFn: async (password) => check(await supabase.auth.updateUser({ password })),
  });
}
