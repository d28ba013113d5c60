-- What staff do with those lists that a customer's terms are chosen from.

-- The lists in one shape.
create view public.lookups_view with (security_invoker) as
select list, code, description, due_rule, due_after, customer_count,
  private.search_text(code, description) as search_text
from (
  select 'terms' as list, code, description, due_rule, due_after,
    (select count(*) from public.customers where term = l.code) as customer_count
  from public.terms l
  union all
  select 'price_tags'::text, code, description, null::text, null::integer,
    (select count(*) from public.customers where price_tag = l.code)
  from public.price_tags l
  union all
  select 'agents'::text, code, description, null::text, null::integer, (select count(*) from public.customers where agent = l.code)
  from public.agents l
  union all
  select 'control_accounts'::text, code, description, null::text, null::integer,
    (select count(*) from public.customers where account_number = l.code)
  from public.control_accounts l
  union all
  select 'customer_master'::text, code, company_name, null::text, null::integer,
    (select count(*) from public.customers where customer_code = l.code)
  from public.customer_master l
) as entries
where (select private.can_for_all('see-accounts'));

-- What an entry of the list is called in the audit trail. Only a name that passes here reaches dynamic SQL.
create function private.lookup_noun(p_list text) returns text
language plpgsql set search_path = ''
as $$
declare
  v_noun text := '{"price_tags": "price-tag", "terms": "credit-term", "agents": "agent",
    "control_accounts": "control-account", "customer_master": "accounting-customer"}'::jsonb ->> p_list;
begin
  if v_noun is null then
    perform private.refuse(400, 'unknown_list', 'There is no such list.');
  end if;
  return v_noun;
end
$$;

create function private.checked_due_rule(p_entry jsonb) returns jsonb
language plpgsql set search_path = ''
as $$
declare
  v_rule text := p_entry ->> 'due_rule';
  v_after text := case when v_rule = 'cash' then '0' else p_entry ->> 'due_after' end;
  v_most integer := case v_rule when 'cash' then 0 when 'days' then 365 when 'month-end' then 12 end;
begin
  if v_most is null then
    perform private.refuse(400, 'invalid', 'The due rule must be cash, days or month-end.');
  elsif (case when v_after ~ '^[0-9]{1,3}$' then v_after::integer <= v_most end) is not true then
    perform private.refuse(400, 'invalid', format('This rule needs a number of %s from 0 to %s.',
      case v_rule when 'days' then 'days' else 'months' end, v_most));
  end if;
  return jsonb_build_object('due_rule', v_rule, 'due_after', v_after::integer);
end
$$;

-- Takes {code, description}, and for a term also {due_rule, due_after}. An edit keeps the fields that
-- it does not name. A code never changes.
create function private.save_lookup(p_list text, p_entry jsonb, p_is_new boolean, p_expected jsonb) returns void
language plpgsql security definer set search_path = ''
as $$
declare
  v_noun text;
  v_code text;
  v_fields jsonb;
  v_before jsonb;
  v_shown jsonb;
  v_columns text;
begin
  perform private.require_can(case when p_list = 'price_tags' then 'prices' else 'run-shop' end);
  v_noun := private.lookup_noun(p_list);
  if p_is_new then
    v_code := private.filled_name(p_entry ->> 'code', 'The code', 20);
  else
    v_code := private.filled_text(p_entry ->> 'code', 'The code', 20);
    execute format('select to_jsonb(l) from public.%I l where code = $1 for no key update', p_list)
    into v_before using v_code;
    if v_before is null then
      perform private.refuse(404, 'entry_not_found', format('This list no longer has %s.', v_code));
    end if;
    v_shown := v_before || jsonb_build_object('description', coalesce(v_before -> 'description', v_before -> 'company_name'));
    perform private.require_unchanged(v_shown, p_expected, p_entry);
    p_entry := v_shown || p_entry;
  end if;

  v_fields := case p_list
    when 'customer_master' then jsonb_build_object('company_name', private.filled_text(p_entry ->> 'description', 'The name', 200))
    else jsonb_build_object('description', private.filled_text(p_entry ->> 'description', 'The description', 100))
  end;
  if p_list = 'terms' then
    v_fields := v_fields || private.checked_due_rule(p_entry);
  end if;

  if p_is_new then
    execute format('insert into public.%1$I select * from jsonb_populate_record(null::public.%1$I, $1)
      where not exists (select from public.%1$I where private.name_key(code) = private.name_key($2))
      on conflict do nothing returning to_jsonb(%1$I)', p_list)
    into v_fields using v_fields || jsonb_build_object('code', v_code), v_code;
    if v_fields is null then
      perform private.refuse(409, 'name_taken', format('This list already has the code %s.', v_code));
    end if;
    perform private.audit(v_noun || '-added', null, null, v_fields);
    return;
  end if;

  select string_agg(quote_ident(field), ', ') into v_columns from jsonb_object_keys(v_fields) as field;
  execute format('update public.%1$I set (%2$s) = (select %2$s from jsonb_populate_record(null::public.%1$I, $1))
    where code = $2', p_list, v_columns) using v_fields, v_code;
  perform private.audit_difference(v_noun || '-changed', jsonb_build_object('code', v_code), v_before - 'code', v_fields);
end
$$;

create function private.remove_lookup(p_list text, p_code text) returns void
language plpgsql security definer set search_path = ''
as $$
declare
  v_noun text;
  v_before jsonb;
  v_uses text;
begin
  perform private.require_can(case when p_list = 'price_tags' then 'prices' else 'run-shop' end);
  v_noun := private.lookup_noun(p_list);
  perform private.lock_catalogue() where p_list = 'price_tags';
  execute format('select to_jsonb(l) from public.%I l where code = $1 for update', p_list) into v_before using p_code;
  if v_before is null then
    perform private.refuse(404, 'entry_not_found', format('This list no longer has %s.', left(p_code, 20)));
  end if;

  select string_agg(format('%s %s%s', total, noun, case when total > 1 then 's' end), ' and ') into v_uses
  from (values
    ('customer', (select customer_count from public.lookups_view where list = p_list and code = p_code)),
    ('price', (select count(*) from public.product_prices where p_list = 'price_tags' and price_tag = p_code)),
    ('special price', (select count(*) from public.special_prices where p_list = 'price_tags' and price_tag = p_code)),
    ('staff login', (select count(*) from public.profiles where p_list = 'agents' and agent = p_code)),
    ('accounting setting', (
      select count(*) from public.office_settings where p_list = 'customer_master' and default_customer_code = p_code))
  ) as uses (noun, total)
  where total > 0;
  if v_uses is not null then
    perform private.refuse(409, 'in_use', format('%s cannot be deleted: it is used by %s.', p_code, v_uses));
  end if;
  execute format('delete from public.%I where code = $1', p_list) using p_code;
  perform private.audit(v_noun || '-deleted', null, v_before, null);
end
$$;

-- Access

create function public.save_lookup(
  list text, entry jsonb, is_new boolean, expected jsonb default null, request_id uuid default null
) returns void
language sql set search_path = ''
as $$
  select private.save_lookup(list, entry, is_new, expected)
  where private.is_new_request(request_id, 'save_lookup', row(list, entry, is_new, expected))
$$;

create function public.remove_lookup(list text, code text, request_id uuid default null) returns void
language sql set search_path = ''
as $$
  select private.remove_lookup(list, code)
  where private.is_new_request(request_id, 'remove_lookup', row(list, code))
$$;

grant select on public.lookups_view to authenticated;
grant execute on function public.save_lookup, private.save_lookup, public.remove_lookup,
  private.remove_lookup to authenticated;
