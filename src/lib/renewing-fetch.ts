import { isAuthRetryableFetchError, type AuthResponse } from '@supabase/supabase-js';

/** Hosted Storage answers an expired token with 400, and says so only in the message. */
export function isExpiredForStorage(
  status: number,
  { message = '' }: { message?: string },
): boolean {
  return status === 401 || (status === 400 && /jwt expired|"exp" claim/i.test(message));
}

async function isExpired(reply: Response): Promise<boolean> {
  if (reply.ok || !reply.url.includes('/storage/v1/')) {
    return reply.status === 401 && /\/(rest|functions)\/v1\//.test(reply.url);
  }
  const body = (await reply
    .clone()
    .json()
    .catch(() => ({}))) as object;
  return isExpiredForStorage(reply.status, body);
}

/**
 * supabase-js renews a token by the device's clock, so the server can find it expired first. Then
 * nothing was done, so the request is sent once more with a new token.
 */
export function renewingFetch(refreshSession: () => Promise<AuthResponse>): typeof fetch {
  return async (input, init) => {
    const reply = await fetch(input, init);
    if (!(await isExpired(reply))) return reply;

    const { data, error } = await refreshSession();
    // The session may well live on. All that is known is that the shop cannot be reached.
    if (isAuthRetryableFetchError(error)) throw error;
    if (!data.session) return reply;
    const headers = new Headers(init?.headers);
    headers.set('authorization', `Bearer ${data.session.access_token}`);
    return fetch(input, { ...init, headers });
  };
}
