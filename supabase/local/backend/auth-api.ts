// What hosted Auth does on a change of password, and lite does not: it asks for the current one,
// unless the session came from a mailed link, and it ends the login's other sessions.
import { compare } from 'bcryptjs';
import { Hono } from 'hono';
import { decode } from 'hono/jwt';
import type { Sql } from './database.ts';
import type { Fetch } from './lite.ts';

const FROM_LINK = 'otp';

interface UserChanges {
  password?: string;
  current_password?: string;
}

const sessionIdOf = (token: string): string => decode(token).payload.session_id as string;

async function accessTokenIn(reply: Response): Promise<string | null | undefined> {
  const location = reply.headers.get('location');
  if (location) return new URLSearchParams(new URL(location).hash.slice(1)).get('access_token');
  return reply.ok ? ((await reply.clone().json()) as { access_token?: string }).access_token : null;
}

export function authApi(lite: Fetch, sql: Sql): Fetch {
  async function problemWith(
    given: string | undefined,
    sessionId: string,
  ): Promise<string | undefined> {
    const [login] = await sql.query<{ hash: string }>(
      `select u.encrypted_password as hash from auth.sessions s join auth.users u on u.id = s.user_id
       where s.id = $1 and s.tag is distinct from $2 and u.encrypted_password <> ''`,
      [sessionId, FROM_LINK],
    );
    if (!login) return undefined;
    if (!given) return 'current_password_required';
    return (await compare(given, login.hash)) ? undefined : 'current_password_invalid';
  }

  const api = new Hono({ strict: false })
    .on(['GET', 'POST'], '/auth/v1/verify', async (c) => {
      const reply = await lite(c.req.raw);
      const token = await accessTokenIn(reply);
      if (token) {
        await sql.query('update auth.sessions set tag = $2 where id = $1', [
          sessionIdOf(token),
          FROM_LINK,
        ]);
      }
      return reply;
    })
    .put('/auth/v1/user', async (c) => {
      const { url, headers } = c.req.raw;
      const changes = JSON.parse((await c.req.raw.clone().text()) || '{}') as UserChanges;
      if (changes.password === undefined) return lite(c.req.raw);
      // Lite checks the token, which is only read here.
      const caller = await lite(new Request(url, { headers }));
      if (!caller.ok) return caller;
      const sessionId = sessionIdOf(headers.get('authorization')?.split(/\s+/).at(-1) ?? '');

      const error_code = await problemWith(changes.current_password, sessionId);
      if (error_code) {
        const msg = 'Current password required when setting new password.';
        return c.json({ code: 400, error_code, msg }, 400);
      }
      const reply = await lite(c.req.raw);
      if (reply.ok) {
        await sql.query(
          'delete from auth.sessions where id <> $1 and user_id = (select user_id from auth.sessions where id = $1)',
          [sessionId],
        );
      }
      return reply;
    })
    .all('*', (c) => lite(c.req.raw));
  return async (request) => api.fetch(request);
}
