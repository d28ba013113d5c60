-- A customer's logins. An invitation adds one without an application, and staff can remove one.

create table public.invitations (
  id uuid primary key default gen_random_uuid(),
  customer_id uuid not null references public.customers on delete cascade,
  -- Whoever holds the token can join, so only its digest is kept.
  token_digest text not null unique check (length(token_digest) = 64),
  -- Only this address may accept. Null for a link that is handed over some other way.
  email text check (length(email) <= 254),
  created_at timestamptz not null default private.business_now(),
  expires_at timestamptz not null default private.business_now() + interval '7 days',
  withdrawn_at timestamptz,
  accepted_at timestamptz,
  -- No foreign key: the invitation stays used when the login goes.
  accepted_by uuid
);
create index on public.invitations (customer_id, created_at);

create view public.invitations_view with (security_invoker) as
select id, customer_id, email, created_at, expires_at,
  case
    when accepted_at is not null then 'used'
    when withdrawn_at is not null then 'withdrawn'
    when expires_at <= (select private.business_now()) then 'expired'
    else 'open'
  end as status
from public.invitations;

create function private.token_digest(p_token text) returns text
language sql immutable set search_path = ''
as $$ select encode(sha256(convert_to(left(p_token, 100), 'UTF8')), 'hex') $$;

-- Returns the token, which cannot be read again. With an address, it is also mailed there.
create function private.invite_to_customer(p_customer_id uuid, p_email text) returns text
language plpgsql security definer set search_path = ''
as $$
declare
  v_token text := replace(gen_random_uuid()::text, '-', '');
  v_email text;
  v_expires_on date;
begin
  perform private.require_staff();
  v_email := lower(private.tidy_text(p_email, 'The email', 254));
  if (private.lock_customer(p_customer_id)).status <> 'approved' then
    perform private.refuse(409, 'customer_not_approved', 'Only an approved customer can be given a login.');
  elsif v_email !~ '^[^@\s,;<>"]+@[^@\s,;<>"]+\.[^@\s,;<>"]+$' then
    perform private.refuse(400, 'invalid_email', 'Give one email address, such as name@company.com.');
  elsif exists (select from public.profiles where customer_id = p_customer_id and lower(email) = v_email) then
    perform private.refuse(409, 'already_a_login', format('%s is already a login of this customer.', v_email));
  elsif exists (select from public.profiles_view where lower(email) = v_email and status = 'approved') then
    perform private.refuse(409, 'has_account',
      format('%s is the login of staff or of another customer. Ask for another address.', v_email));
  elsif 20 <= (select count(*) from public.invitations_view where customer_id = p_customer_id and status = 'open') then
    perform private.refuse(409, 'too_many_invitations', 'A customer can have 20 open invitations. Withdraw one first.');
  end if;

  insert into public.invitations (customer_id, token_digest, email)
  values (p_customer_id, private.token_digest(v_token), v_email)
  returning (expires_at at time zone 'Asia/Kuala_Lumpur')::date into v_expires_on;
  perform private.queue_mail('invitation', v_email, p_customer_id,
    jsonb_build_object('token', v_token, 'expires_on', v_expires_on));
  perform private.audit('invitation-made', p_customer_id, null,
    jsonb_strip_nulls(jsonb_build_object('email', v_email, 'expires_on', v_expires_on)));
  return v_token;
end
$$;

create function private.withdraw_invitation(p_id uuid) returns void
language plpgsql security definer set search_path = ''
as $$
declare
  v_invitation public.invitations;
begin
  perform private.require_staff();
  perform private.lock_customer(customer_id) from public.invitations where id = p_id;
  select * into v_invitation from public.invitations where id = p_id;
  if not found then
    perform private.refuse(404, 'invitation_not_found', 'There is no such invitation.');
  elsif v_invitation.accepted_at is not null then
    perform private.refuse(409, 'invitation_used', 'That invitation has already been used. Remove the login instead.');
  elsif v_invitation.withdrawn_at is null then
    update public.invitations set withdrawn_at = private.business_now() where id = p_id;
    perform private.audit('invitation-withdrawn', v_invitation.customer_id,
      jsonb_strip_nulls(jsonb_build_object('email', v_invitation.email)), null);
  end if;
end
$$;

-- What the holder of a token may know: {status}, and while it is open {business_name, email} too.
-- The status is `joined` for the login that used it, and `unknown` for a token that never was one.
create function private.read_invitation(p_token text) returns jsonb
language sql stable security definer set search_path = ''
as $$
  select coalesce((
    select case
      when i.accepted_by = auth.uid() and i.customer_id = private.my_customer_id() then '{"status": "joined"}'
      when state.status <> 'open' then jsonb_build_object('status', state.status)
      when c.status <> 'approved' then '{"status": "withdrawn"}'
      else jsonb_build_object('status', 'open', 'business_name', c.business_name, 'email', i.email)
    end
    from public.invitations i
    join public.invitations_view state using (id)
    join public.customers c on c.id = i.customer_id
    where i.token_digest = private.token_digest(p_token)
  ), '{"status": "unknown"}')
$$;

-- An application of the caller's that is not approved is given up, unless money has moved on it.
create function private.accept_invitation(p_token text) returns void
language plpgsql security definer set search_path = ''
as $$
declare
  v_invitation public.invitations;
  v_profile public.profiles;
  v_status text;
begin
  select * into v_invitation from public.invitations where token_digest = private.token_digest(p_token);
  perform from public.customers where id in (v_invitation.customer_id, auth.uid()) order by id for no key update;
  select * into v_profile from public.profiles where id = (select private.caller_id()) for no key update;
  v_status := private.read_invitation(p_token) ->> 'status';

  if v_status = 'joined' then
    return;
  elsif v_status = 'unknown' then
    perform private.refuse(404, 'invitation_not_found', 'There is no such invitation. Check that the whole link was copied.');
  elsif v_status <> 'open' then
    perform private.refuse(410, 'invitation_' || v_status, format('This invitation has %s. Please ask us for a new one.',
      case v_status when 'used' then 'already been used' when 'withdrawn' then 'been withdrawn' else 'expired' end));
  elsif v_profile.is_admin is not false then
    perform private.refuse(403, 'staff_login', 'A staff login cannot join a customer.');
  elsif v_invitation.email <> lower(v_profile.email) then
    perform private.refuse(403, 'wrong_email', format('This invitation is for %s.', v_invitation.email));
  elsif v_profile.customer_id = v_invitation.customer_id then
    perform private.refuse(409, 'already_a_login', 'Your login already belongs to this account.');
  elsif v_profile.customer_id <> v_profile.id or private.has_books(v_profile.customer_id) or exists (
    select from public.customers where id = v_profile.customer_id and status = 'approved'
  ) then
    perform private.refuse(409, 'has_account',
      'Your login already belongs to another trade account. Sign up with another email address to join this one.');
  end if;

  if v_profile.customer_id is not null then
    delete from public.forms_applications where user_id = v_profile.id;
    delete from public.customers where id = v_profile.id;
  end if;
  update public.profiles
  set customer_id = v_invitation.customer_id, was_removed = exists (
    select from public.forms_applications
    where user_id = v_profile.id and coalesce(joined_customer_id, user_id) <> v_invitation.customer_id)
  where id = v_profile.id;
  update public.invitations set accepted_at = private.business_now(), accepted_by = v_profile.id
  where id = v_invitation.id;
  perform private.audit('login-added', v_invitation.customer_id, null,
    jsonb_build_object('email', v_profile.email, 'by', 'invitation'));
end
$$;

-- The login stays, and can be invited again, but belongs to no customer. Its application stays with staff.
create function private.remove_login(p_user_id uuid) returns void
language plpgsql security definer set search_path = ''
as $$
declare
  v_customer_id uuid := (select customer_id from public.profiles where id = p_user_id);
  v_email text;
begin
  perform private.require_staff();
  perform private.lock_customer(v_customer_id) where v_customer_id is not null;
  update public.profiles set customer_id = null, was_removed = true where id = p_user_id and customer_id = v_customer_id
  returning email into v_email;
  if not found then
    perform private.refuse(404, 'user_not_found', 'That login belongs to no customer.');
  end if;
  update public.carts set user_id = null where user_id = p_user_id;
  -- Or an invitation that was mailed twice would let it back in.
  update public.invitations set withdrawn_at = private.business_now()
  where customer_id = v_customer_id and email = lower(v_email) and accepted_at is null and withdrawn_at is null;
  perform private.audit('login-removed', v_customer_id, jsonb_build_object('email', v_email), null);
end
$$;

-- Access

create function public.invite_to_customer(
  customer_id uuid, email text default null, request_id uuid default null
) returns text
language sql set search_path = ''
as $$
  select private.veiled(request_id, case when private.is_new_request(request_id, 'invite_to_customer', row(customer_id, email))
    then private.keep_result(request_id, private.veiled(request_id, private.invite_to_customer(customer_id, email)))
    else private.kept_result(request_id) end)
$$;

create function public.withdraw_invitation(id uuid, request_id uuid default null) returns void
language sql set search_path = ''
as $$
  select private.withdraw_invitation(id)
  where private.is_new_request(request_id, 'withdraw_invitation', row(id))
$$;

-- This form of body is resolved when it is created, so a visitor needs no access to the private schema.
create function public.read_invitation(token text) returns jsonb
language sql stable set search_path = ''
return private.read_invitation(token);

create function public.accept_invitation(token text, request_id uuid default null) returns void
language sql set search_path = ''
as $$
  select private.accept_invitation(token)
  where private.is_new_request(request_id, 'accept_invitation', row(token))
$$;

create function public.remove_login(user_id uuid, request_id uuid default null) returns void
language sql set search_path = ''
as $$
  select private.remove_login(user_id)
  where private.is_new_request(request_id, 'remove_login', row(user_id))
$$;

alter table public.invitations enable row level security;

create policy "staff read" on public.invitations for select to authenticated
using ((select private.is_staff()));

grant select on public.invitations, public.invitations_view to authenticated;
grant execute on function public.read_invitation, private.read_invitation to anon, authenticated;
grant execute on function public.invite_to_customer, private.invite_to_customer,
  public.withdraw_invitation, private.withdraw_invitation, public.accept_invitation,
  private.accept_invitation, public.remove_login, private.remove_login to authenticated;
