import { isAuthRetryableFetchError, type AuthResponse } from '@supabase/supabase-js';

/**
 * supabase-js renews a token by the device's clock, so the server can find it expired first. A 401
 * means that nothing was done, so the request is sent once more with a new token.
 */
export function renewingFetch(refreshSession: () => Promise<AuthResponse>): typeof fetch {
  return async (input, init) => {
    const reply = await fetch(input, init);
    if (reply.status !== 401 || !/\/(rest|functions)\/v1\//.test(reply.url)) return reply;

    const { data, error } = await refreshSession();
    // The session may well live on. All that is known is that the shop cannot be reached.
    if (isAuthRetryableFetchError(error)) throw error;
    if (!data.session) return reply;
    const headers = new Headers(init?.headers);
    headers.set('authorization', `Bearer ${data.session.access_token}`);
    return fetch(input, { ...init, headers });
  };
}
