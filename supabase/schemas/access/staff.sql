-- Giving and taking away staff access.

create function private.grant_staff_access(p_email text) returns void
language plpgsql security definer set search_path = ''
as $$
declare
  v_email text;
  v_profile public.profiles;
begin
  perform private.require_staff();
  v_email := private.filled_text(p_email, 'The email', 254);
  select * into v_profile from public.profiles where lower(email) = lower(v_email) for no key update;
  if not found then
    perform private.refuse(404, 'user_not_found', format('Nobody has signed up as %s. Ask them to sign up first.', v_email));
  elsif v_profile.is_admin then
    perform private.refuse(409, 'already_staff', format('%s already has staff access.', v_email));
  elsif (select email_confirmed_at from auth.users where id = v_profile.id) is null then
    -- Anyone can sign up under a colleague's address. Only its owner can confirm it.
    perform private.refuse(409, 'not_confirmed', format('%s has not confirmed their email address yet.', v_email));
  elsif exists (select from public.customers where id = v_profile.customer_id and status = 'approved') then
    perform private.refuse(409, 'customer_login',
      format('%s is a customer''s login. Staff need a login of their own.', v_email));
  end if;
  update public.profiles set is_admin = true where id = v_profile.id;
  perform private.audit('staff-access-granted', null, null, jsonb_build_object('email', v_profile.email));
end
$$;

create function private.remove_staff_access(p_user_id uuid) returns void
language plpgsql security definer set search_path = ''
as $$
declare
  v_email text;
begin
  perform private.require_staff();
  -- As in delete_user: two staff removing each other take turns here, and the second is no longer staff.
  perform from public.profiles where is_admin order by id for update;
  perform private.require_staff();
  update public.profiles set is_admin = false where id = p_user_id and is_admin returning email into v_email;
  if not found then
    perform private.refuse(404, 'not_staff', 'That user has no staff access.');
  elsif not exists (select from public.profiles where is_admin) then
    perform private.refuse(409, 'last_staff', 'You are the last member of staff. Give someone else access first.');
  end if;
  perform private.audit('staff-access-removed', null, jsonb_build_object('email', v_email), null);
end
$$;

-- Access

create function public.grant_staff_access(email text, request_id uuid default null) returns void
language sql set search_path = ''
as $$
  select private.grant_staff_access(email)
  where private.is_new_request(request_id, 'grant_staff_access', row(email))
$$;

create function public.remove_staff_access(user_id uuid, request_id uuid default null) returns void
language sql set search_path = ''
as $$
  select private.remove_staff_access(user_id)
  where private.is_new_request(request_id, 'remove_staff_access', row(user_id))
$$;

grant execute on function public.grant_staff_access, private.grant_staff_access,
  public.remove_staff_access, private.remove_staff_access to authenticated;
