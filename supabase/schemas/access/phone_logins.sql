-- Packers and drivers who have no email address. Auth knows each by an address that can receive
-- nothing, and by a password that nobody sees: a code from the office hands a new one to one phone.

create table private.sign_in_codes (
  user_id uuid primary key references public.profiles on delete cascade,
  token_digest text not null unique,
  expires_at timestamptz not null
);

create function private.is_phone_login(p_email text) returns boolean
language sql immutable set search_path = ''
as $$ select p_email like '%@staff.invalid' $$;

-- A confirmed login with no password. Auth looks only in the instance of all zeros, and cannot read a
-- row whose tokens are null. Its columns differ between versions, so only those that exist are filled.
create function private.insert_auth_user(p_id uuid, p_email text) returns void
language plpgsql set search_path = ''
as $$
declare
  v_user jsonb := jsonb_build_object('id', p_id, 'email', p_email, 'email_confirmed_at', now(), 'created_at', now(),
    'updated_at', now()) || '{"instance_id": "00000000-0000-0000-0000-000000000000", "aud": "authenticated",
    "role": "authenticated", "raw_app_meta_data": {"provider": "email", "providers": ["email"]}, "raw_user_meta_data": {},
    "encrypted_password": "", "confirmation_token": "", "recovery_token": "", "email_change": "",
    "email_change_token_new": ""}';
begin
  execute format('insert into auth.users (%1$s) select %1$s from jsonb_populate_record(null::auth.users, $1)', (
    select string_agg(quote_ident(attname), ', ') from pg_attribute
    where attrelid = 'auth.users'::regclass and v_user ? attname)) using v_user;
  insert into auth.identities (id, provider, provider_id, user_id, identity_data, created_at, updated_at)
  values (gen_random_uuid(), 'email', p_id, p_id, jsonb_build_object('sub', p_id, 'email', p_email), now(), now());
end
$$;

-- Made in SQL and not through Auth's admin API, so that the login and its roles are one transaction.
create function private.add_phone_staff(p_name text, p_roles text[]) returns uuid
language plpgsql security definer set search_path = ''
as $$
declare
  v_id uuid := gen_random_uuid();
  v_name text;
  v_email text;
begin
  perform private.lock_staff();
  v_name := private.filled_name(p_name, 'The name', 100);
  v_email := concat_ws('-', nullif(btrim(left(regexp_replace(lower(v_name), '[^a-z0-9]+', '-', 'g'), 30), '-'), ''),
    left(v_id::text, 8)) || '@staff.invalid';
  p_roles := private.checked_roles(p_roles, null, v_email);
  perform private.refuse(409, 'name_taken', format('There is already someone called %s. Add a second name.', first_name))
  from public.profiles where is_admin and private.is_phone_login(email) and private.name_key(first_name) = private.name_key(v_name);

  perform private.insert_auth_user(v_id, v_email);
  update public.profiles set first_name = v_name, roles = p_roles where id = v_id;
  perform private.audit('staff-access-granted', null, null,
    jsonb_build_object('name', v_name, 'email', v_email, 'roles', p_roles, 'by', 'phone'));
  return v_id;
end
$$;

-- Returns the code, which cannot be read again and takes the place of any earlier one.
create function private.make_sign_in_code(p_user_id uuid) returns text
language plpgsql security definer set search_path = ''
as $$
declare
  v_token text := private.new_token();
  v_email text;
begin
  perform private.lock_staff();
  select email into v_email from public.profiles where id = p_user_id and is_admin and private.is_phone_login(email);
  if not found then
    perform private.refuse(404, 'not_phone_login', 'Only staff without an email address sign in by a code.');
  end if;
  insert into private.sign_in_codes values (p_user_id, private.token_digest(v_token), private.business_now() + interval '15 minutes')
  on conflict (user_id) do update set token_digest = excluded.token_digest, expires_at = excluded.expires_at;
  perform private.audit('sign-in-code-made', null, null, jsonb_build_object('email', v_email));
  return v_token;
end
$$;

-- Uses the code up, logs out any earlier phone, and returns {email, password} to sign in with.
create function private.redeem_sign_in_code(p_token text) returns jsonb
language plpgsql security definer set search_path = ''
as $$
declare
  v_password text := private.new_token();
  v_id uuid;
  v_email text;
begin
  delete from private.sign_in_codes
  where token_digest = private.token_digest(p_token) and expires_at > private.business_now()
  returning user_id into v_id;
  update auth.users set encrypted_password = extensions.crypt(v_password, extensions.gen_salt('bf'))
  where id = v_id and private.is_phone_login(email)
  returning email into v_email;
  if not found then
    perform private.refuse(410, 'code_spent', 'This code has been used or has expired. Ask the office for a new one.');
  end if;
  delete from auth.sessions where user_id = v_id;
  perform private.audit('phone-signed-in', null, null, jsonb_build_object('email', v_email));
  return jsonb_build_object('email', v_email, 'password', v_password);
end
$$;

-- Access

create function public.add_phone_staff(name text, roles text[], request_id uuid default null) returns uuid
language sql set search_path = ''
as $$
  select case when private.is_new_request(request_id, 'add_phone_staff', row(name, roles))
    then private.keep_result(request_id, private.add_phone_staff(name, roles))
    else private.kept_result(request_id)::uuid end
$$;

create function public.make_sign_in_code(user_id uuid, request_id uuid default null) returns text
language sql set search_path = ''
as $$
  select private.veiled(request_id, case when private.is_new_request(request_id, 'make_sign_in_code', row(user_id))
    then private.keep_result(request_id, private.veiled(request_id, private.make_sign_in_code(user_id)))
    else private.kept_result(request_id) end)
$$;

-- This form of body is resolved when it is created, so a visitor needs no access to the private schema.
create function public.redeem_sign_in_code(token text) returns jsonb
language sql set search_path = ''
return private.redeem_sign_in_code(token);

alter table private.sign_in_codes enable row level security;

grant execute on function public.redeem_sign_in_code, private.redeem_sign_in_code to anon, authenticated;
grant execute on function private.is_phone_login, public.add_phone_staff, private.add_phone_staff,
  public.make_sign_in_code, private.make_sign_in_code to authenticated;
