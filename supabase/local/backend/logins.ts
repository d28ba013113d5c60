import { randomUUID } from 'node:crypto';
import type { Sql } from './database.ts';

/** A confirmed login, made in SQL because lite has no admin Auth API. Returns its id. */
export async function createLogin(sql: Sql, email: string, passwordHash: string): Promise<string> {
  const id = randomUUID();
  await sql.query(
    `with login as (
       insert into auth.users (id, email, encrypted_password, email_confirmed_at, raw_app_meta_data)
       values ($1, $2, $3, now(), '{"provider": "email", "providers": ["email"]}')
       returning id, email
     )
     insert into auth.identities (id, provider, provider_id, user_id, identity_data)
     select gen_random_uuid(), 'email', id, id, jsonb_build_object('sub', id, 'email', email) from login`,
    [id, email, passwordHash],
  );
  return id;
}

/** Makes auth.uid() answer this login for the rest of the transaction. */
export async function actAs(sql: Sql, userId: string): Promise<void> {
  await sql.query("select set_config('request.jwt.claim.sub', $1, true)", [userId]);
}
