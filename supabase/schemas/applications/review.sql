-- Deciding on an application.

create table public.forms_retail_staff_form (
  user_id uuid primary key references public.forms_applications on delete cascade,
  account_number text,
  approved_credit_limit_sen bigint not null default 0,
  approved_credit_overdue_limit_sen bigint not null default 0,
  price_tag text,
  agent text,
  term text,
  submitted_by text not null default '',
  approved_by text not null default '',
  date_updated date,
  -- While the application is rejected this is the reason, and the applicant reads it.
  remark text not null default ''
);

create table public.forms_horeca_staff_form (
  like public.forms_retail_staff_form including all,
  customer_code text,
  foreign key (user_id) references public.forms_applications on delete cascade
);

create function private.check_approval_form(p_form jsonb) returns void
language plpgsql set search_path = ''
as $$
begin
  perform private.check_terms(p_form);
  perform private.refuse_incomplete(array_agg(label))
  from (values
    ('agent', p_form ->> 'agent' is not null or not exists (select from public.agents)),
    ('account number', p_form ->> 'account_number' in (select code from public.control_accounts)),
    ('submitted by', private.tidy_text(p_form ->> 'submitted_by', 'Submitted by', 200) is not null),
    ('approved by', private.tidy_text(p_form ->> 'approved_by', 'Approved by', 200) is not null),
    ('date updated', p_form ->> 'date_updated' ~ '^[0-9]{4}-[0-9]{2}-[0-9]{2}$'),
    ('remark', private.tidy_text(p_form ->> 'remark', 'The remark', 1000) is not null),
    ('existing customer', p_form ->> 'customer_code' is null
      or p_form ->> 'customer_code' in (select code from public.customer_master))
  ) as checks (label, is_valid)
  where is_valid is not true;
end
$$;

-- Replaces the staff form, leaving empty whatever is not given, and puts its terms on the customer.
create function private.save_staff_form(p_application public.forms_applications, p_form jsonb) returns void
language plpgsql set search_path = ''
as $$
declare
  v_row jsonb := '{"approved_credit_limit_sen": 0, "approved_credit_overdue_limit_sen": 0,
    "submitted_by": "", "approved_by": "", "remark": ""}'::jsonb
    || jsonb_strip_nulls(p_form) || jsonb_build_object('user_id', p_application.user_id);
begin
  delete from public.forms_horeca_staff_form where user_id = p_application.user_id;
  delete from public.forms_retail_staff_form where user_id = p_application.user_id;
  execute format('insert into public.%1$I select * from jsonb_populate_record(null::public.%1$I, $1)',
    'forms_' || p_application.category || '_staff_form') using v_row;

  update public.customers c
  set (account_number, customer_code, price_tag, term, agent, approved_credit_limit_sen,
    approved_credit_overdue_limit_sen) = (
    select f.account_number, coalesce(
        case when p_application.category = 'horeca' then f.customer_code end,
        -- One with books keeps its code, or importing the customer list would make it again.
        case when private.has_books(c.id) then c.customer_code end),
      f.price_tag, f.term, f.agent, f.approved_credit_limit_sen, f.approved_credit_overdue_limit_sen
    from jsonb_populate_record(null::public.forms_horeca_staff_form, v_row) f)
  where c.id = coalesce(p_application.joined_customer_id, p_application.user_id);
end
$$;

-- A staff form shows the terms in force, whatever changed them.
create function private.copy_terms_to_staff_forms() returns trigger
language plpgsql set search_path = ''
as $$
declare
  v_application public.forms_applications;
begin
  for v_application in
    select * from public.forms_applications where user_id = new.id or joined_customer_id = new.id
  loop
    execute format(
      'update public.%I set (price_tag, term, agent, approved_credit_limit_sen, approved_credit_overdue_limit_sen)
       = ($1.price_tag, $1.term, $1.agent, $1.approved_credit_limit_sen, $1.approved_credit_overdue_limit_sen)
       where user_id = $2', 'forms_' || v_application.category || '_staff_form')
    using new, v_application.user_id;
  end loop;
  return null;
end
$$;

create trigger copy_terms after update of price_tag, term, agent, approved_credit_limit_sen,
  approved_credit_overdue_limit_sen on public.customers
for each row when (new.status = 'approved') execute function private.copy_terms_to_staff_forms();

-- The registered address and one for each outlet.
create function private.application_addresses(p_user_id uuid) returns table (source_id uuid, fields jsonb)
language sql stable set search_path = ''
as $$
  select user_id, private.address_fields(to_jsonb(b) || jsonb_build_object(
    'outlet_name', business_name, 'person_in_charge', name_of_md_or_gm,
    'phone_number', phone_number_of_md_or_gm))
  from public.forms_business_registration b where user_id = p_user_id
  union all
  select outlet_information_id, private.address_fields(to_jsonb(o))
  from public.forms_outlet_information o where user_id = p_user_id
$$;

-- They are made to be reviewed. On a later approval, an address that the application still gives in
-- the same words keeps whatever has happened to it since.
create function private.create_application_addresses(p_user_id uuid) returns void
language plpgsql set search_path = ''
as $$
declare
  v_given record;
  v_sources jsonb[] := '{}';
  v_address public.shipping_addresses;
begin
  for v_given in select * from private.application_addresses(p_user_id) loop
    v_sources := v_sources || v_given.fields;
    continue when exists (
      select from public.shipping_addresses where customer_id = p_user_id and source = v_given.fields);

    -- One of the same name comes first, since names must stay unique.
    select * into v_address from public.shipping_addresses
    where customer_id = p_user_id and deleted_at is null
      and (source_id = v_given.source_id or lower(outlet_name) = lower(v_given.fields ->> 'outlet_name'))
    order by lower(outlet_name) = lower(v_given.fields ->> 'outlet_name') desc limit 1;

    v_address := private.write_address(v_address.address_id, p_user_id, v_given.fields);
    update public.shipping_addresses
    set source_id = v_given.source_id, source = v_given.fields,
      is_main_business_address = v_given.source_id = p_user_id
    where address_id = v_address.address_id;
  end loop;

  -- One that the application no longer gives is removed, unless the customer has edited it since.
  update public.shipping_addresses a
  set source_id = null, source = null, is_main_business_address = false,
    deleted_at = coalesce(deleted_at,
      case when private.address_fields(to_jsonb(a)) = source then private.business_now() end)
  where customer_id = p_user_id and source_id is not null and source <> all (v_sources);
end
$$;

-- All six transitions. Form, status, addresses, audit entry and mail are saved together or not at all.
create function private.decide_application(
  p_user_id uuid, p_status text, p_version integer, p_staff_form jsonb, p_reason text
) returns void
language plpgsql security definer set search_path = ''
as $$
declare
  v_decidable constant text[] := array['pending-review', 'approved', 'rejected'];
  v_application public.forms_applications;
  v_form jsonb;
  v_action text;
  v_linked public.customers;
begin
  perform private.require_can_for_all('applications');
  perform from public.customers
  where id = p_user_id or upper(customer_code) = upper(btrim(p_staff_form ->> 'customer_code'))
  order by id for no key update;
  v_application := private.lock_application(p_user_id);
  if v_application.user_id is null then
    perform private.refuse(404, 'application_not_found', 'This user has no application.');
  elsif p_version is distinct from v_application.version then
    perform private.refuse(409, 'stale', format(
      'Someone else has just changed this application, and it is now %s. Nothing of yours was saved.',
      replace(v_application.status, '-', ' ')));
  elsif (array[v_application.status, p_status] <@ v_decidable and p_status <> v_application.status) is not true then
    perform private.refuse(409, 'invalid_transition', format(
      'An application that is %s cannot become %s.', v_application.status, left(p_status, 30)));
  elsif v_application.joined_customer_id is not null then
    perform private.leave_customer(v_application);
    v_application.joined_customer_id := null;
  end if;

  if p_status = 'approved' then
    v_action := 'application-approved';
    v_form := private.tidy_fields(case jsonb_typeof(p_staff_form) when 'object' then p_staff_form else '{}' end);
    perform private.check_approval_form(v_form);
    select * into v_linked from public.customers
    where upper(customer_code) = upper(v_form ->> 'customer_code') and id <> p_user_id
      and v_application.category = 'horeca';
    perform private.mail_customer(v_action, p_user_id,
      jsonb_build_object('category', v_application.category, 'has_joined', found));
    if v_linked.id is null then
      perform private.create_application_addresses(p_user_id);
    else
      perform private.join_customer(p_user_id, v_linked, private.terms_of(v_form));
      v_application.joined_customer_id := v_linked.id;
    end if;
  elsif p_status = 'rejected' then
    -- Always a fresh reason, so that an internal remark never reaches the applicant.
    v_action := 'application-rejected';
    v_form := jsonb_build_object('remark', private.required_reason(p_reason), 'date_updated', private.business_today());
    -- Colleagues have no application to correct, and the reason is the applicant's to read.
    perform private.queue_mail(case when id = p_user_id then v_action else 'account-closed' end, email, p_user_id,
      case when id = p_user_id then jsonb_build_object('reason', v_form -> 'remark') else '{}' end)
    from public.profiles where customer_id = p_user_id;
  else
    v_action := 'application-reverted';
    perform private.mail_customer(v_action, p_user_id, '{}') where v_application.status = 'approved';
    select jsonb_build_object('remark', form -> 'remark', 'date_updated', form -> 'date_updated') into v_form
    from jsonb_extract_path(public.get_application(p_user_id), 'staff_form') as form;
  end if;

  -- An approved customer must always have terms, so they are set before approval and cleared after it.
  if p_status = 'approved' then
    perform private.save_staff_form(v_application, v_form);
    v_form := private.terms_of(v_form) || jsonb_build_object('remark', v_form -> 'remark');
    perform private.set_application_status(v_application, p_status, v_action, v_form);
  else
    perform private.set_application_status(v_application, p_status, v_action,
      case when p_status = 'rejected' then v_form else '{}' end);
    perform private.save_staff_form(v_application, v_form);
  end if;
end
$$;

-- Access

create function public.decide_application(
  user_id uuid, status text, version integer, staff_form jsonb default null, reason text default null,
  request_id uuid default null
) returns void
language sql set search_path = ''
as $$
  select private.decide_application(user_id, status, version, staff_form, reason)
  where private.is_new_request(request_id, 'decide_application', row(user_id, status, version, staff_form,
    reason))
$$;

alter table public.forms_horeca_staff_form enable row level security;
alter table public.forms_retail_staff_form enable row level security;

create policy "staff read" on public.forms_horeca_staff_form for select to authenticated
using ((select private.can_for_all('applications')));
create policy "staff read" on public.forms_retail_staff_form for select to authenticated
using ((select private.can_for_all('applications')));

grant select on public.forms_horeca_staff_form, public.forms_retail_staff_form to authenticated;
grant execute on function public.decide_application, private.decide_application to authenticated;
