-- Making groups of customers, and saying who is in them.

create view public.customer_groups_view with (security_invoker) as
select g.id, g.name, (
    select coalesce(jsonb_agg(jsonb_build_object('id', id, 'name', business_name) order by business_name), '[]')
    from public.customers where group_id = g.id) as members,
  (select count(*) from public.special_prices where holder = g.id::text) as price_count
from public.customer_groups g;

create function private.lock_group(p_id uuid) returns public.customer_groups
language plpgsql set search_path = ''
as $$
declare
  v_group public.customer_groups;
begin
  perform private.require_can_for_all('prices');
  select * into v_group from public.customer_groups where id = p_id for no key update;
  if not found then
    perform private.refuse(404, 'group_not_found', 'There is no such group. It may just have been deleted.');
  end if;
  return v_group;
end
$$;

-- Adds a group, or renames the one with this id. Returns its id.
create function private.save_customer_group(p_name text, p_id uuid, p_expected jsonb) returns uuid
language plpgsql security definer set search_path = ''
as $$
declare
  v_name text;
  v_old public.customer_groups;
begin
  perform private.require_can_for_all('prices');
  v_name := private.filled_name(p_name, 'The name', 100);
  perform private.lock_catalogue();
  perform private.refuse(409, 'name_taken', format('There is already a group called %s.', name))
  from public.customer_groups where private.name_key(name) = private.name_key(v_name) and id is distinct from p_id;
  if p_id is null then
    insert into public.customer_groups (name) values (v_name) returning id into p_id;
    perform private.audit('customer-group-added', null, null, jsonb_build_object('group', v_name));
    return p_id;
  end if;
  v_old := private.lock_group(p_id);
  perform private.require_unchanged(to_jsonb(v_old), p_expected, jsonb_build_object('name', v_name));
  update public.customer_groups set name = v_name where id = p_id;
  perform private.audit_difference('customer-group-renamed', '{}',
    jsonb_build_object('group', v_old.name), jsonb_build_object('group', v_name));
  return p_id;
end
$$;

-- Only an empty one, so that nobody's prices change unnoticed. Its special prices go with it.
create function private.delete_customer_group(p_id uuid) returns void
language plpgsql security definer set search_path = ''
as $$
declare
  v_name text;
begin
  perform private.require_can_for_all('prices');
  perform private.lock_catalogue();
  v_name := (private.lock_group(p_id)).name;
  perform private.refuse(409, 'in_use', format('%s cannot be deleted: take %s out of it first.', v_name, business_name))
  from public.customers where group_id = p_id;
  perform private.audit('customer-group-deleted', null, jsonb_build_object('group', v_name, 'special_prices', count(*)), null)
  from public.special_prices where group_id = p_id;
  update public.reserved_products set group_ids = array_remove(group_ids, p_id) where p_id = any (group_ids);
  delete from public.customer_groups where id = p_id;
end
$$;

-- A null group takes the customer out of its own.
create function private.set_customer_group(p_customer_id uuid, p_group_id uuid, p_expected jsonb) returns void
language plpgsql security definer set search_path = ''
as $$
declare
  v_old_id uuid;
  v_name text;
begin
  perform private.require_can_for_all('prices');
  v_old_id := (private.lock_customer(p_customer_id)).group_id;
  if p_group_id is not null then
    v_name := (private.lock_group(p_group_id)).name;
  end if;
  perform private.require_unchanged(jsonb_build_object('group_id', v_old_id), p_expected,
    jsonb_build_object('group_id', p_group_id));
  update public.customers set group_id = p_group_id where id = p_customer_id;
  perform private.audit_difference('customer-group-changed', '{}',
    jsonb_build_object('group', (select name from public.customer_groups where id = v_old_id)),
    jsonb_build_object('group', v_name), p_customer_id);
end
$$;

-- Access

create function public.save_customer_group(
  name text, id uuid default null, expected jsonb default null, request_id uuid default null
) returns uuid
language sql set search_path = ''
as $$
  select case when private.is_new_request(request_id, 'save_customer_group', row(name, id, expected))
    then private.keep_result(request_id, private.save_customer_group(name, id, expected))
    else private.kept_result(request_id)::uuid end
$$;

create function public.delete_customer_group(id uuid, request_id uuid default null) returns void
language sql set search_path = ''
as $$ select private.delete_customer_group(id) where private.is_new_request(request_id, 'delete_customer_group', row(id)) $$;

create function public.set_customer_group(
  customer_id uuid, group_id uuid default null, expected jsonb default null, request_id uuid default null
) returns void
language sql set search_path = ''
as $$
  select private.set_customer_group(customer_id, group_id, expected)
  where private.is_new_request(request_id, 'set_customer_group', row(customer_id, group_id, expected))
$$;

grant select on public.customer_groups_view to authenticated;
grant execute on function public.save_customer_group, private.save_customer_group, public.delete_customer_group,
  private.delete_customer_group, public.set_customer_group, private.set_customer_group to authenticated;
