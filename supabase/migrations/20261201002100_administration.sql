-- Settings, holidays, the staff form's lists, staff access, and reading the audit trail.

-- Settings

-- One setting as it will be stored, or a refusal that names it.
create function private.checked_setting(p_name text, p_value jsonb) returns jsonb
language plpgsql set search_path = ''
as $$
declare
  v_email constant text := '^([^@\s,;]+@[^@\s,;]+\.[^@\s,;]+)?$';
  v_rule record;
  v_text text;
begin
  if p_name = 'phone_numbers' then
    if (case when jsonb_typeof(p_value) = 'array' then jsonb_array_length(p_value) <= 4 and not exists (
      select from jsonb_array_elements_text(p_value) as phone where (phone ~ '^[0-9 +()-]{7,30}$') is not true
    ) end) is not true then
      perform private.refuse(400, 'invalid', 'Give at most four phone numbers, such as +60 3-5000 0001.');
    end if;
    return p_value;
  elsif p_name = 'home_slides' then
    if (case when jsonb_typeof(p_value) = 'array' then jsonb_array_length(p_value) <= 3 end) is not true then
      perform private.refuse(400, 'invalid', 'The home page has at most three slides.');
    end if;
    return (
      select coalesce(jsonb_agg(jsonb_build_object(
        'title', private.filled_text(slide ->> 'title', 'A slide''s title', 80),
        'text', coalesce(private.tidy_text(slide ->> 'text', 'A slide''s text', 200), ''))), '[]')
      from jsonb_array_elements(p_value) as slide);
  end if;

  select * into v_rule from (values
    ('company_name', 'The company name', 200, '.', 'is required'),
    ('registration_number', 'The registration number', 40, null, null),
    ('tin_number', 'The TIN', 14, null, null),
    ('address', 'The address', 500, null, null),
    ('email', 'The email', 254, v_email, 'must be one address, such as name@company.com'),
    ('staff_email', 'The staff email', 254, v_email, 'must be one address, such as name@company.com'),
    ('opening_hours', 'The opening hours', 500, null, null),
    ('delivery_area', 'The delivery area', 200, '.', 'is required'),
    ('promo_text', 'The banner', 200, null, null),
    ('cut_off_time', 'The cut-off time', 8, '^([01][0-9]|2[0-3]):[0-5][0-9](:00)?$', 'must be a time such as 15:00'),
    ('minimum_order_quantity', 'The minimum quantity', 20, '^[0-9]{1,4}$', 'must be a whole number from 0 to 9,999'),
    ('delivery_fee_sen', 'The delivery fee', 20, '^[0-9]{1,5}$', 'must be from RM0.00 to RM999.99'),
    ('payment_id_prefix', 'The payment ID prefix', 8, '^[A-Z0-9]*[A-Z]$',
      'takes capital letters and digits, and ends in a letter'),
    ('default_customer_code', 'The default customer code', 10, null, null),
    ('bank_ledger_code', 'The bank account code', 10, '.', 'is required'),
    ('cash_ledger_code', 'The cash account code', 10, '.', 'is required'),
    ('gateway_ledger_code', 'The card payments account code', 10, '.', 'is required'),
    ('delivery_ledger_code', 'The delivery fee account code', 10, '.', 'is required'),
    ('bank_name', 'The bank''s name', 100, null, null),
    ('bank_account_name', 'The account name', 200, null, null),
    ('bank_account_number', 'The account number', 40, null, null)
  ) as rules (name, label, max_length, pattern, problem)
  where name = p_name;
  if not found then
    perform private.refuse(400, 'unknown_setting', format('There is no setting called %s.', left(p_name, 40)));
  end if;
  v_text := coalesce(private.tidy_text(p_value #>> '{}', v_rule.label, v_rule.max_length), '');
  if v_text !~ v_rule.pattern then
    perform private.refuse(400, 'invalid', format('%s %s.', v_rule.label, v_rule.problem));
  end if;
  return to_jsonb(v_text);
end
$$;

-- Changes the settings that are named, in either table, and keeps the others.
create function private.change_settings(p_changes jsonb) returns void
language plpgsql security definer set search_path = ''
as $$
declare
  v_before jsonb;
  v_after jsonb;
  v_shop public.shop_settings;
  v_office public.office_settings;
begin
  perform private.require_staff();
  perform private.require_object(p_changes, 'The changes');
  select to_jsonb(s) || to_jsonb(o) into v_before from public.shop_settings s, public.office_settings o for update;
  select v_before || coalesce(jsonb_object_agg(key, private.checked_setting(key, value)), '{}') into v_after
  from jsonb_each(p_changes);
  v_shop := jsonb_populate_record(v_shop, v_after);
  v_office := jsonb_populate_record(v_office, v_after);

  update public.shop_settings
  set company_name = v_shop.company_name, registration_number = v_shop.registration_number,
    tin_number = v_shop.tin_number, address = v_shop.address, email = v_shop.email,
    phone_numbers = v_shop.phone_numbers, opening_hours = v_shop.opening_hours,
    delivery_area = v_shop.delivery_area, promo_text = v_shop.promo_text, home_slides = v_shop.home_slides,
    cut_off_time = v_shop.cut_off_time, minimum_order_quantity = v_shop.minimum_order_quantity,
    delivery_fee_sen = v_shop.delivery_fee_sen
  where id = true;
  update public.office_settings
  set staff_email = v_office.staff_email, payment_id_prefix = v_office.payment_id_prefix,
    default_customer_code = v_office.default_customer_code, bank_ledger_code = v_office.bank_ledger_code,
    cash_ledger_code = v_office.cash_ledger_code, gateway_ledger_code = v_office.gateway_ledger_code,
    delivery_ledger_code = v_office.delivery_ledger_code, bank_name = v_office.bank_name,
    bank_account_name = v_office.bank_account_name, bank_account_number = v_office.bank_account_number
  where id = true;

  -- The trail says that the account number changed, never what it is.
  v_after := (to_jsonb(v_shop) || to_jsonb(v_office)) - 'bank_account_number';
  if v_office.bank_account_number <> v_before ->> 'bank_account_number' then
    v_after := v_after || '{"bank_account_number_changed": true}';
  end if;
  perform private.audit_difference('settings-changed', '{}', v_before - 'bank_account_number', v_after);
end
$$;

-- Holidays. Orders already placed keep the days that they were given.

create function private.save_holiday(p_day date, p_name text) returns void
language plpgsql security definer set search_path = ''
as $$
declare
  v_name text;
  v_old text;
begin
  perform private.require_staff();
  v_name := private.filled_text(p_name, 'The name', 100);
  if (p_day between date '2000-01-01' and date '2099-12-31') is not true then
    perform private.refuse(400, 'invalid', 'A holiday needs a date between 2000 and 2099.');
  end if;
  select name into v_old from public.holidays where day = p_day for update;
  insert into public.holidays (day, name) values (p_day, v_name) on conflict (day) do update set name = v_name;
  perform private.audit_difference(case when v_old is null then 'holiday-added' else 'holiday-renamed' end,
    jsonb_build_object('day', p_day), jsonb_build_object('name', v_old), jsonb_build_object('name', v_name));
end
$$;

create function private.remove_holiday(p_day date) returns void
language plpgsql security definer set search_path = ''
as $$
declare
  v_holiday public.holidays;
begin
  perform private.require_staff();
  delete from public.holidays where day = p_day returning * into v_holiday;
  if not found then
    perform private.refuse(404, 'holiday_not_found', 'That day is not a holiday.');
  end if;
  perform private.audit('holiday-removed', null, to_jsonb(v_holiday), null);
end
$$;

-- The staff form's lists

-- The lists in one shape.
create view public.lookups_view with (security_invoker) as
select *, concat_ws(' ', code, description) as search_text
from (
  select 'terms' as list, code, description, due_rule, due_after,
    (select count(*) from public.customers where term = l.code) as customer_count
  from public.terms l
  union all
  select 'price_tags', code, description, null, null,
    (select count(*) from public.customers where price_tag = l.code)
  from public.price_tags l
  union all
  select 'agents', code, description, null, null, (select count(*) from public.customers where agent = l.code)
  from public.agents l
  union all
  select 'control_accounts', code, description, null, null,
    (select count(*) from public.customers where account_number = l.code)
  from public.control_accounts l
  union all
  select 'customer_master', code, company_name, null, null,
    (select count(*) from public.customers where customer_code = l.code)
  from public.customer_master l
) as entries
where (select private.is_staff());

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

-- Takes {code, description}, and for a term also {due_rule, due_after}. A code never changes.
create function private.save_lookup(p_list text, p_entry jsonb, p_is_new boolean) returns void
language plpgsql security definer set search_path = ''
as $$
declare
  v_noun text;
  v_code text;
  v_fields jsonb;
  v_before jsonb;
  v_columns text;
begin
  perform private.require_staff();
  v_noun := private.lookup_noun(p_list);
  v_code := private.filled_text(p_entry ->> 'code', 'The code', 20);
  v_fields := case p_list
    when 'customer_master' then jsonb_build_object('company_name', private.filled_text(p_entry ->> 'description', 'The name', 200))
    else jsonb_build_object('description', private.filled_text(p_entry ->> 'description', 'The description', 100))
  end;
  if p_list = 'terms' then
    v_fields := v_fields || private.checked_due_rule(p_entry);
  end if;

  if p_is_new then
    if p_list in ('price_tags', 'terms', 'agents') and v_code !~ '^P_.' then
      perform private.refuse(400, 'invalid', 'The code must start with P_, or the staff form would not offer it.');
    end if;
    execute format('insert into public.%1$I select * from jsonb_populate_record(null::public.%1$I, $1)
      where not exists (select from public.%1$I where lower(code) = lower($2))
      on conflict do nothing returning to_jsonb(%1$I)', p_list)
    into v_fields using v_fields || jsonb_build_object('code', v_code), v_code;
    if v_fields is null then
      perform private.refuse(409, 'name_taken', format('This list already has the code %s.', v_code));
    end if;
    perform private.audit(v_noun || '-added', null, null, v_fields);
    return;
  end if;

  execute format('select to_jsonb(l) from public.%I l where code = $1 for no key update', p_list)
  into v_before using v_code;
  if v_before is null then
    perform private.refuse(404, 'entry_not_found', format('This list no longer has %s.', v_code));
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
  perform private.require_staff();
  v_noun := private.lookup_noun(p_list);
  execute format('select to_jsonb(l) from public.%I l where code = $1 for update', p_list) into v_before using p_code;
  if v_before is null then
    perform private.refuse(404, 'entry_not_found', format('This list no longer has %s.', left(p_code, 20)));
  end if;

  select string_agg(format('%s %s%s', total, noun, case when total > 1 then 's' end), ' and ') into v_uses
  from (values
    ('customer', (select customer_count from public.lookups_view where list = p_list and code = p_code)),
    ('price', (select count(*) from public.product_prices where p_list = 'price_tags' and price_tag = p_code)),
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

-- Staff access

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

-- Audit trail

create view public.audit_trail_view with (security_invoker) as
select a.*, c.business_name,
  concat_ws(' ', a.action, a.actor_email, c.business_name, a.before, a.after,
    to_char(a.happened_at at time zone 'Asia/Kuala_Lumpur', 'DD/MM/YYYY')) as search_text
from public.audit_entries a
left join public.customers c on c.id = a.customer_id;

-- Access

create function public.change_settings(changes jsonb) returns void
language sql set search_path = ''
as $$ select private.change_settings(changes) $$;

create function public.save_holiday(day date, name text) returns void
language sql set search_path = ''
as $$ select private.save_holiday(day, name) $$;

create function public.remove_holiday(day date) returns void
language sql set search_path = ''
as $$ select private.remove_holiday(day) $$;

create function public.save_lookup(list text, entry jsonb, is_new boolean) returns void
language sql set search_path = ''
as $$ select private.save_lookup(list, entry, is_new) $$;

create function public.remove_lookup(list text, code text) returns void
language sql set search_path = ''
as $$ select private.remove_lookup(list, code) $$;

create function public.grant_staff_access(email text) returns void
language sql set search_path = ''
as $$ select private.grant_staff_access(email) $$;

create function public.remove_staff_access(user_id uuid) returns void
language sql set search_path = ''
as $$ select private.remove_staff_access(user_id) $$;

grant select on public.lookups_view, public.audit_trail_view to authenticated;
grant execute on function public.change_settings, private.change_settings, public.save_holiday,
  private.save_holiday, public.remove_holiday, private.remove_holiday, public.save_lookup, private.save_lookup,
  public.remove_lookup, private.remove_lookup, public.grant_staff_access, private.grant_staff_access,
  public.remove_staff_access, private.remove_staff_access to authenticated;
