-- What staff may do. A role is a set of permissions, and rules ask for a permission, never for a role.

create function private.permissions_of(p_roles text[]) returns text[]
language plpgsql immutable set search_path = ''
as $$
declare
  v_sales constant text[] := '{see-products, see-orders, see-accounts, customers, applications, orders, prices, dispatch}';
  v_accounts constant text[] := '{see-products, see-orders, see-accounts, applications, credit, books}';
  v_warehouse constant text[] := '{see-products, see-orders, packing, dispatch}';
begin
  return case when 'owner' = any (p_roles) then '{run-shop, deliveries}' || v_sales || v_accounts || v_warehouse end
    || case when 'sales' = any (p_roles) then v_sales end
    || case when 'accounts' = any (p_roles) then v_accounts end
    || case when 'warehouse' = any (p_roles) then v_warehouse end
    || case when 'driver' = any (p_roles) then '{deliveries}'::text[] end
    || '{}'::text[];
end
$$;

-- Roles are read from the profile and not from the token, so a change holds from the next request.
create function private.can(p_permission text) returns boolean
language plpgsql stable security definer set search_path = ''
as $$
declare
  v_id uuid := private.caller_id();
begin
  return exists (select from public.profiles where id = v_id and p_permission = any (private.permissions_of(roles)));
end
$$;

-- For every customer, and not only for one agent's.
create function private.can_for_all(p_permission text) returns boolean
language plpgsql stable security definer set search_path = ''
as $$
declare
  v_id uuid := private.caller_id();
begin
  return exists (
    select from public.profiles where id = v_id and agent is null and p_permission = any (private.permissions_of(roles)));
end
$$;

-- The accounts that are open to the caller one by one: a manager's own, or those of a salesperson's agent.
create function private.my_accounts() returns uuid[]
language plpgsql stable security definer set search_path = ''
as $$
declare
  v_id uuid := private.caller_id();
  v_caller public.profiles;
begin
  select * into v_caller from public.profiles where id = v_id;
  if v_caller.agent is not null then
    return array(select id from public.customers where agent = v_caller.agent);
  end if;
  return case when v_caller.customer_role = 'manager' then array[v_caller.customer_id] else '{}' end;
end
$$;

-- Whether the ledger is closed to this query, so that a view can say "not known" in place of "nothing
-- owed". A function that runs as its owner reads it all, whoever called it.
create function private.hides_books() returns boolean
language plpgsql stable set search_path = ''
as $$
begin
  return row_security_active('public.ledger_entries') and private.my_accounts() = '{}'
    and not private.can('see-accounts');
end
$$;

-- Any one of the permissions will do.
create function private.require_can(variadic p_permissions text[]) returns void
language plpgsql set search_path = ''
as $$
declare
  v_id uuid := private.caller_id();
  v_roles text[] := (select roles from public.profiles where id = v_id);
begin
  if private.permissions_of(v_roles) && p_permissions then
    return;
  end if;
  perform private.require_staff();
  perform private.refuse(403, 'not_permitted', 'Only an owner'
    || coalesce(', or someone in ' || string_agg(role, ' or ') || ',', '') || ' can do this.')
  from unnest(array['sales', 'accounts', 'warehouse', 'driver']) as role
  where private.permissions_of(array[role]) && p_permissions;
end
$$;

-- For work that reaches beyond one agent's customers.
create function private.require_can_for_all(p_permission text) returns void
language plpgsql set search_path = ''
as $$
begin
  perform private.require_can(p_permission);
  perform private.refuse(403, 'not_permitted', 'This reaches beyond your own customers, so you cannot do it.')
  where not private.can_for_all(p_permission);
end
$$;

-- Access

grant execute on function private.permissions_of, private.can, private.can_for_all, private.my_accounts,
  private.hides_books to authenticated, service_role;
