-- Importing the accounting system's customer list: a row for each branch, under a code that repeats.
-- Preview and import work from the same plan. A blank cell leaves what is stored alone.

create function private.check_import_rows(p_rows jsonb, p_limit integer, p_permission text) returns void
language plpgsql set search_path = ''
as $$
begin
  perform private.require_can_for_all(p_permission);
  if (case when jsonb_typeof(p_rows) = 'array' then jsonb_array_length(p_rows) between 1 and p_limit end) is not true then
    perform private.refuse(400, 'invalid_rows',
      format('Import from 1 to %s rows at a time.', to_char(p_limit, 'FM999,999')));
  end if;
end
$$;

create function private.refuse_problems(p_problems jsonb) returns void
language sql set search_path = ''
as $$
  select private.refuse(409, 'import_has_problems',
    format('Nothing was imported. Line %s: %s', p_problems #>> '{0,line}', p_problems #>> '{0,message}'))
  where p_problems <> '[]'
$$;

create type private.customer_row as (
  line integer, code varchar(20), company_name varchar(200), control_account varchar(20), agent varchar(20),
  term varchar(20), price_tag varchar(20), credit_limit_sen bigint, tin varchar(14),
  registration_number varchar(40), is_active boolean, is_billing boolean, branch_name varchar(200),
  address_1 varchar(200), address_2 varchar(60), address_3 varchar(60), address_4 varchar(60),
  postcode varchar(10), city varchar(100), state varchar(100), country varchar(100), attention varchar(200),
  phone varchar(30), email varchar(254)
);

create function private.customer_rows(p_rows jsonb) returns setof private.customer_row
language plpgsql stable set search_path = ''
as $$
begin
  return query
  -- A stored code with an unseen character is found by how it looks, unless another is spelt that way.
  with hidden as materialized (
    select jsonb_object_agg(private.name_key(customer_code), jsonb_build_object('code', customer_code)) as codes
    from public.customers c
    where case when customer_code ~ '[^ -~]' then not exists (
      select from public.customers where upper(customer_code) = upper(private.visible_name(c.customer_code))) end
  )
  select r.* from hidden, jsonb_array_elements(p_rows) as given,
    jsonb_populate_record(null::private.customer_row, private.tidy_fields(case when given::text ~ '[^ -~]'
      then private.visible_names(given, 'code', 'branch_name', 'control_account', 'agent', 'term', 'price_tag')
      else given end) || coalesce(codes -> private.name_key(given ->> 'code'), '{}')) r;
exception when data_exception then
  perform private.refuse(400, 'invalid_rows', 'A row has a value that is too long or of the wrong kind.');
end
$$;

-- Each customer of the file: what is stored under its code, if anything, and what would be.
create function private.plan_customers(p_rows jsonb)
returns table (line integer, code text, stored public.customers, planned public.customers)
language sql stable set search_path = ''
as $$
  with rows as materialized (
    select *, row_number() over (order by is_billing is not true, address_1 is null, line) as precedence
    from private.customer_rows(p_rows)
  ), given as (
    select min(line) as line, min(code)::text as code, min(company_name) as company_name,
      min(control_account) as control_account, min(agent) as agent, min(term) as term,
      min(price_tag) as price_tag, min(credit_limit_sen) as limit_sen, min(tin) as tin,
      min(registration_number) as registration_number, bool_and(is_active) as is_active,
      -- The billing branch, or else the first, speaks for the business.
      (array_agg(private.one_line_address(address_1, nullif(concat_ws(', ', address_2, address_3, address_4), ''),
        postcode, city, state, country) order by precedence) filter (where address_1 is not null))[1] as address,
      (array_agg(attention order by precedence) filter (where attention is not null))[1] as attention,
      (array_agg(phone order by precedence) filter (where phone is not null))[1] as phone,
      (array_agg(email order by precedence) filter (where email is not null))[1] as email
    from rows group by upper(code)
  )
  select g.line, g.code, c, jsonb_populate_record(c, jsonb_strip_nulls(jsonb_build_object(
    'customer_code', coalesce(c.customer_code, g.code), 'business_name', g.company_name,
    'account_number', coalesce((select min(code) from public.control_accounts where upper(code) = upper(g.control_account)), g.control_account),
    'agent', coalesce((select min(code) from public.agents where upper(code) = upper(g.agent)), g.agent),
    'term', coalesce((select min(code) from public.terms where upper(code) = upper(g.term)), g.term),
    'price_tag', coalesce((select min(code) from public.price_tags where upper(code) = upper(g.price_tag)), g.price_tag),
    -- The accounting system's overdue limit covers only late debt, so its credit limit is the one enforced.
    'approved_credit_limit_sen', g.limit_sen, 'approved_credit_overdue_limit_sen', g.limit_sen,
    'tin_number', g.tin, 'registration_number', g.registration_number,
    -- A file with fewer columns says less of the same address.
    'billing_address', case when (regexp_split_to_array(g.address, '[ ,]+')
      <@ regexp_split_to_array(c.billing_address, '[ ,]+')) is not true then g.address end,
    'person_in_charge', g.attention, 'phone_number', g.phone, 'email', g.email,
    'is_on_hold', case when not g.is_active then true end)))
  from given g left join public.customers c on upper(c.customer_code) = upper(g.code)
$$;

-- The delivery addresses to add or change. One that the file gives as it did last time keeps whatever
-- has happened to it since, and one that was entered some other way is never touched.
create function private.plan_addresses(p_rows jsonb)
returns table (line integer, code text, address_id uuid, fields jsonb)
language sql stable set search_path = ''
as $$
  with branches as (
    select *, coalesce(branch_name, city, 'Main') as name,
      bool_and(is_billing is true) over (partition by upper(code)) as has_only_billing
    from private.customer_rows(p_rows) where address_1 is not null
  ), given as (
    select distinct on (upper(code), lower(name)) line, code, name,
      array_agg(lower(name)) over (partition by upper(code)) as all_names,
      count(*) over (partition by upper(code), address_1) = 1 as is_alone_there,
      jsonb_strip_nulls(jsonb_build_object(
        'outlet_name', name, 'address_line_1', address_1,
        'address_line_2', nullif(concat_ws(', ', address_2, address_3, address_4), ''),
        'postal_code', postcode, 'city', city, 'state', state, 'country', country,
        'person_in_charge', attention, 'phone_number', phone)) as fields
    from branches where is_billing is not true or has_only_billing
    order by upper(code), lower(name), line
  )
  select g.line, g.code, imported.address_id, merged.fields
  from given g
  left join public.customers c on upper(c.customer_code) = upper(g.code)
  -- By its name, or if the file has renamed it, by its first line.
  left join lateral (
    select address_id, deleted_at, source from public.shipping_addresses
    where customer_id = c.id and source_id is null and (lower(source ->> 'outlet_name') = lower(g.name)
      or g.is_alone_there and source -> 'address_line_1' = g.fields -> 'address_line_1'
        and lower(source ->> 'outlet_name') <> all (g.all_names))
    order by lower(source ->> 'outlet_name') = lower(g.name) desc limit 1
  ) imported on true
  cross join lateral (
    select case
      when imported.source is null then '{"postal_code": "", "city": "", "state": "", "country": "Malaysia",
        "person_in_charge": "", "phone_number": ""}'
      when imported.source -> 'address_line_1' = g.fields -> 'address_line_1' then imported.source
      else imported.source - 'address_line_2'
    end || g.fields as fields
  ) merged
  where coalesce(c.status, 'approved') = 'approved' and case
    when imported.address_id is not null then imported.deleted_at is null and imported.source <> merged.fields
    else not exists (
      select from public.shipping_addresses
      where customer_id = c.id and deleted_at is null and lower(outlet_name) = lower(g.name))
  end
$$;

create function private.preview_customer_import(p_rows jsonb, p_with_accounts boolean) returns jsonb
language plpgsql stable security definer set search_path = ''
as $$
begin
  perform private.check_import_rows(p_rows, 5000, 'customers');
  return (
    with plan as materialized (
      select * from private.plan_customers(p_rows)
    ), accounts as materialized (
      select * from plan where p_with_accounts and coalesce((stored).status, 'approved') = 'approved'
    ), changes as (
      select line, code, (planned).business_name, jsonb_object_agg(key, to_jsonb(stored) -> key) as before,
        jsonb_object_agg(key, value) as after
      from accounts, jsonb_each(to_jsonb(planned))
      where (stored).id is not null and value <> to_jsonb(stored) -> key
      group by 1, 2, 3
    ), problems as (
      select line, 'A row needs a code and a company name.' as message from plan
      where code is null or (planned).business_name is null
      union all
      select line, message from accounts, lateral (values
        (case when (planned).term is null then format('%s needs a credit term.', code) end),
        (case when (planned).price_tag is null then format('%s needs a price tag.', code) end),
        (case when (planned).approved_credit_limit_sen not between 0 and 999999999999
          then format('The credit limit of %s is out of range.', code) end)
      ) as checks (message)
      where message is not null
      union all
      select min(line), format('The %s "%s" of %s%s is not one of ours. Add it under Settings, or correct the file.',
        noun, value, (array_agg(code order by line))[1], ' and ' || nullif(count(*) - 1, 0) || ' more')
      from accounts, lateral (values
        ('credit term', (planned).term, (planned).term in (select t.code from public.terms t)),
        ('price tag', (planned).price_tag, (planned).price_tag in (select t.code from public.price_tags t))
      ) as entries (noun, value, is_known)
      where value is not null and not is_known group by noun, value
    ), warnings as (
      select line, format('%s is not approved here, so its account is left as it is.', code) as message
      from plan where p_with_accounts and (stored).status <> 'approved'
      union all
      select line, format(
        '%s may be %s, which has an account here without a code. If so, give that account the code first, or there will be two.',
        code, other.business_name)
      from accounts join public.customers other on other.customer_code is null and other.status = 'approved'
        and lower(other.business_name) = lower((planned).business_name)
      where (stored).id is null
    ), addresses as materialized (
      select * from private.plan_addresses(p_rows) where p_with_accounts
    )
    select jsonb_build_object(
      'customer_count', (select count(*) from plan),
      'lookup_changes', (
        select count(*) from plan where not exists (
          select from public.customer_master m
          where upper(m.code) = upper(plan.code) and m.company_name = (planned).business_name)),
      'added', (
        select coalesce(jsonb_agg(jsonb_build_object('line', line, 'code', code,
          'business_name', (planned).business_name, 'term', (planned).term, 'price_tag', (planned).price_tag,
          'limit_sen', coalesce((planned).approved_credit_overdue_limit_sen, 0),
          'is_on_hold', coalesce((planned).is_on_hold, false)) order by line), '[]')
        from accounts where (stored).id is null),
      'changed', (
        select coalesce(jsonb_agg(to_jsonb(changes) || jsonb_build_object('lines', private.change_lines(before, after))
          order by line), '[]')
        from changes),
      'addresses_added', (select count(*) from addresses where address_id is null),
      'addresses_changed', (select count(address_id) from addresses),
      'new_agents', (
        select coalesce(jsonb_agg(distinct (planned).agent), '[]') from accounts
        where (planned).agent not in (select a.code from public.agents a) and (planned).agent is not null),
      'new_control_accounts', (
        select coalesce(jsonb_agg(distinct (planned).account_number), '[]') from accounts
        where (planned).account_number not in (select a.code from public.control_accounts a)
          and (planned).account_number is not null),
      'problems', (select coalesce(jsonb_agg(problems order by line), '[]') from problems),
      'warnings', (select coalesce(jsonb_agg(warnings order by line), '[]') from warnings))
  );
end
$$;

create function private.import_accounts(p_rows jsonb, p_preview jsonb) returns void
language plpgsql set search_path = ''
as $$
declare
  v_changed_addresses uuid[];
begin
  insert into public.agents select code, code from jsonb_array_elements_text(p_preview -> 'new_agents') as code;
  insert into public.control_accounts
  select code, code from jsonb_array_elements_text(p_preview -> 'new_control_accounts') as code;

  insert into public.customers as c (id, status, category, customer_code, business_name, account_number, agent,
    term, price_tag, approved_credit_limit_sen, approved_credit_overdue_limit_sen, tin_number,
    registration_number, billing_address, person_in_charge, phone_number, email, is_on_hold)
  select coalesce(id, gen_random_uuid()), 'approved', 'horeca', customer_code, business_name, account_number, agent,
    term, price_tag, coalesce(approved_credit_limit_sen, 0), coalesce(approved_credit_overdue_limit_sen, 0), tin_number,
    registration_number, billing_address, person_in_charge, phone_number, email, coalesce(is_on_hold, false)
  from (
    select (planned).* from private.plan_customers(p_rows)
    where (stored).id is null or (stored).status = 'approved' and planned is distinct from stored
  ) plan
  on conflict (id) do update
  set (business_name, account_number, agent, term, price_tag, approved_credit_limit_sen,
    approved_credit_overdue_limit_sen, tin_number, registration_number, billing_address, person_in_charge,
    phone_number, email, is_on_hold) = (excluded.business_name, excluded.account_number, excluded.agent,
    excluded.term, excluded.price_tag, excluded.approved_credit_limit_sen,
    excluded.approved_credit_overdue_limit_sen, excluded.tin_number, excluded.registration_number,
    excluded.billing_address, excluded.person_in_charge, excluded.phone_number, excluded.email, excluded.is_on_hold);

  perform private.audit('customer-imported', c.id, entry -> 'before', coalesce(entry -> 'after', entry - 'line'))
  from jsonb_array_elements((p_preview -> 'added') || (p_preview -> 'changed')) as entry
  join public.customers c on upper(c.customer_code) = upper(entry ->> 'code');

  with written as (
    insert into public.shipping_addresses as stored (address_id, customer_id, outlet_name, address_line_1, address_line_2,
      postal_code, city, state, country, person_in_charge, phone_number, is_deliverable, source)
    select coalesce(plan.address_id, gen_random_uuid()), c.id, a.outlet_name, a.address_line_1, a.address_line_2,
      a.postal_code, a.city, a.state, a.country, a.person_in_charge, a.phone_number, true, plan.fields
    from private.plan_addresses(p_rows) plan
    join public.customers c on upper(c.customer_code) = upper(plan.code)
    cross join jsonb_populate_record(null::public.shipping_addresses, plan.fields) a
    on conflict (address_id) do update
    set outlet_name = case when stored.outlet_name = stored.source ->> 'outlet_name' and not exists (
        select from public.shipping_addresses taken
        where taken.customer_id = stored.customer_id and taken.deleted_at is null
          and lower(taken.outlet_name) = lower(excluded.outlet_name)
      ) then excluded.outlet_name else stored.outlet_name end,
      (address_line_1, address_line_2, postal_code, city, state, country, person_in_charge, phone_number, source)
      = (excluded.address_line_1, excluded.address_line_2, excluded.postal_code, excluded.city, excluded.state,
        excluded.country, excluded.person_in_charge, excluded.phone_number, excluded.source)
    returning address_id, is_deliverable
  )
  select array_agg(address_id) into v_changed_addresses from written where is_deliverable is null;
  -- An edit sends an address back to review, but this one came from the shop's own books.
  update public.shipping_addresses set is_deliverable = true where address_id = any (v_changed_addresses);
end
$$;

-- All or nothing. Returns what the preview says at that moment, which must be the expected preview if
-- one is given.
create function private.import_customers(p_rows jsonb, p_with_accounts boolean, p_expected jsonb) returns jsonb
language plpgsql security definer set search_path = ''
as $$
declare
  v_preview jsonb;
begin
  perform private.check_import_rows(p_rows, 5000, 'customers');
  perform pg_advisory_xact_lock(hashtext('new customers'));
  perform from public.customers
  where upper(customer_code) in (select upper(code) from private.customer_rows(p_rows)) order by id for no key update;
  v_preview := private.preview_customer_import(p_rows, p_with_accounts);
  perform private.require_previewed(v_preview, p_expected);
  perform private.refuse_problems(v_preview -> 'problems');

  insert into public.customer_master as m (code, company_name)
  select distinct on (upper(plan.code)) coalesce(listed.code, plan.code), (planned).business_name
  from private.plan_customers(p_rows) plan
  left join public.customer_master listed on upper(listed.code) = upper(plan.code)
  on conflict (code) do update set company_name = excluded.company_name
  where m.company_name <> excluded.company_name;
  if p_with_accounts then
    perform private.import_accounts(p_rows, v_preview);
  end if;

  perform private.audit('customers-imported', null, null, jsonb_object_agg(name, total))
  from (values
    ('lookup_changes', (v_preview ->> 'lookup_changes')::integer),
    ('added', jsonb_array_length(v_preview -> 'added')), ('changed', jsonb_array_length(v_preview -> 'changed')),
    ('addresses_added', (v_preview ->> 'addresses_added')::integer),
    ('addresses_changed', (v_preview ->> 'addresses_changed')::integer)
  ) as totals (name, total)
  having sum(total) > 0;
  return v_preview;
end
$$;

-- Access

create function public.preview_customer_import(rows jsonb, with_accounts boolean default true) returns jsonb
language sql set search_path = '' set statement_timeout = '60s'
as $$ select private.preview_customer_import(rows, with_accounts) $$;

create function public.import_customers(
  rows jsonb, with_accounts boolean default true, expected jsonb default null, request_id uuid default null
) returns jsonb
language sql set search_path = '' set statement_timeout = '60s'
as $$
  select case when private.is_new_request(request_id, 'import_customers', row(rows, with_accounts, expected))
    then private.keep_result(request_id, private.import_customers(rows, with_accounts, expected))
    else private.kept_result(request_id)::jsonb end
$$;

grant execute on function public.preview_customer_import, private.preview_customer_import,
  public.import_customers, private.import_customers to authenticated;
