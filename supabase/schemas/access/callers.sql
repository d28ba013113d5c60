-- Who is calling. Every policy asks, so these are PL/pgSQL, which keeps its plans from call to call.

-- An access token lasts an hour, even when a new password has ended its session. This refuses such a one.
create function private.caller_id() returns uuid
language plpgsql stable security definer set search_path = ''
as $$
declare
  v_session_id uuid := auth.jwt() ->> 'session_id';
begin
  if v_session_id is not null and not exists (select from auth.sessions where id = v_session_id) then
    -- A deleted login has no profile, and so no rights to refuse.
    perform private.refuse(401, 'unauthenticated', 'Your session has ended. Please log in again.')
    from public.profiles where id = auth.uid();
  end if;
  return auth.uid();
end
$$;

create function private.is_staff() returns boolean
language plpgsql stable security definer set search_path = ''
as $$
declare
  v_id uuid := private.caller_id();
begin
  return exists (select from public.profiles where id = v_id and is_admin);
end
$$;

create function private.my_customer_id() returns uuid
language plpgsql stable security definer set search_path = ''
as $$
declare
  v_id uuid := private.caller_id();
begin
  return (select customer_id from public.profiles where id = v_id);
end
$$;

-- Null unless the caller may shop, so it doubles as that test.
create function private.my_price_tag() returns text
language plpgsql stable security definer set search_path = ''
as $$
declare
  v_id uuid := private.caller_id();
begin
  return (
    select c.price_tag
    from public.profiles p join public.customers c on c.id = p.customer_id
    where p.id = v_id and c.status = 'approved' and not p.is_admin
  );
end
$$;

create function private.require_staff() returns void
language plpgsql set search_path = ''
as $$
begin
  if not private.is_staff() then
    perform private.refuse(403, 'staff_only', 'Only staff can do this.');
  end if;
end
$$;

create function private.can_browse() returns boolean
language plpgsql stable set search_path = ''
as $$
begin
  return private.my_price_tag() is not null or private.can('see-products');
end
$$;

-- Access

grant execute on function private.caller_id, private.is_staff, private.my_customer_id,
  private.my_price_tag, private.can_browse to authenticated;
