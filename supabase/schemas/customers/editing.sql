-- What staff do with a customer as a business: list, create, correct and hold.

create view public.customers_view with (security_invoker) as
select c.id, c.status, c.category, c.business_name, c.registration_number, c.tin_number, c.billing_address,
  c.person_in_charge, c.phone_number, c.email, c.customer_code, c.account_number, c.agent, c.price_tag,
  c.term, c.approved_credit_limit_sen, c.approved_credit_overdue_limit_sen, c.is_on_hold, c.created_at,
  t.description as term_description, books.balance_sen,
  -- Null where there is no credit to be had.
  case when t.due_rule <> 'cash' then c.approved_credit_overdue_limit_sen - books.balance_sen
    - (select coalesce(sum(total_sen), 0)::bigint from private.open_estimates where customer_id = c.id) end as available_sen,
  (select count(*) from public.profiles where customer_id = c.id) as login_count,
  private.search_text(c.business_name, c.customer_code, c.person_in_charge, c.email,
    regexp_replace(c.phone_number, '\D', '', 'g'),
    (select string_agg(concat_ws(' ', email, personal_phone), ' ') from public.profiles where customer_id = c.id),
    (
      select string_agg(outlet_name || ' ' || regexp_replace(phone_number, '\D', '', 'g'), ' ')
      from public.shipping_addresses where customer_id = c.id and deleted_at is null
    )) as search_text,
  c.invoice_at, c.allows_substitutes, c.order_cap_sen, c.minimum_order_sen, c.grace_days, c.tolerated_overdue_sen,
  c.is_only_warned, c.requires_po, c.is_walk_in, c.group_id, c.pays_on_delivery
from public.customers c
left join public.terms t on t.code = c.term
cross join lateral (
  select coalesce(sum(balance_sen), 0)::bigint as balance_sen
  from private.ageing where customer_id = c.id and is_current
) books
where (select private.can('see-accounts'))
  and (c.status = 'approved' or exists (select from public.ledger_entries where customer_id = c.id)
    or exists (select from public.orders where customer_id = c.id));

create function private.details_of(p_source jsonb) returns jsonb
language sql immutable set search_path = ''
as $$
  select private.tidy_fields(jsonb_object_agg(field, p_source ->> field))
  from unnest(array['business_name', 'category', 'customer_code', 'registration_number', 'tin_number',
    'billing_address', 'person_in_charge', 'phone_number', 'email']) as field
$$;

create function private.check_details(p_details jsonb, p_customer_id uuid) returns void
language plpgsql set search_path = ''
as $$
begin
  perform private.filled_text(p_details ->> 'business_name', 'The business name', 200);
  perform private.tidy_text(p_details ->> field, label, max_length)
  from (values
    ('customer_code', 'The accounting code', 20), ('registration_number', 'The registration number', 40),
    ('tin_number', 'The TIN', 14), ('billing_address', 'The billing address', 800),
    ('person_in_charge', 'The person in charge', 200), ('phone_number', 'The phone number', 30),
    ('email', 'The email', 254)
  ) as limits (field, label, max_length);
  if (p_details ->> 'category' in ('horeca', 'retail')) is not true then
    perform private.refuse(400, 'invalid_category', 'A customer is horeca or retail.');
  end if;
  perform private.refuse(409, 'code_taken', format('%s is already the code of %s.', customer_code, business_name))
  from public.customers
  where private.name_key(customer_code) = private.name_key(p_details ->> 'customer_code')
    and id is distinct from p_customer_id
    -- A customer keeps the code that it has, whatever other one looks like it.
    and not exists (select from public.customers where id = p_customer_id and customer_code = p_details ->> 'customer_code');
end
$$;

-- A customer's code is always on the staff form's list, so that an application can be linked to it.
create function private.list_customer_code(p_customer public.customers) returns void
language sql set search_path = ''
as $$
  insert into public.customer_master (code, company_name)
  select p_customer.customer_code, p_customer.business_name
  where p_customer.customer_code is not null
    and not exists (select from public.customer_master where upper(code) = upper(p_customer.customer_code))
  on conflict do nothing
$$;

-- An approved customer with no login and no application. Takes its details and its terms together.
create function private.create_customer(p_customer jsonb) returns uuid
language plpgsql security definer set search_path = ''
as $$
declare
  v_details jsonb;
  v_terms jsonb;
  v_customer public.customers;
begin
  perform private.require_can('customers');
  perform private.require_object(p_customer, 'The customer');
  v_details := private.details_of(private.visible_names(p_customer, 'customer_code', 'business_name'));
  v_terms := private.tidy_fields(private.terms_of(p_customer));
  -- A second click waits here, and is then told that the name is taken.
  perform pg_advisory_xact_lock(hashtext('new customers'));
  perform private.check_details(v_details, null);
  perform private.check_terms(v_terms);
  perform private.refuse(409, 'name_taken', format(
    'There is already a customer called %s. If this is another, give it an accounting code.', business_name))
  from public.customers
  where status = 'approved' and private.name_key(business_name) = private.name_key(v_details ->> 'business_name')
    and v_details ->> 'customer_code' is null;

  insert into public.customers (status, business_name, category, customer_code, registration_number, tin_number,
    billing_address, person_in_charge, phone_number, email, price_tag, term, agent, approved_credit_limit_sen,
    approved_credit_overdue_limit_sen)
  select 'approved', business_name, category, customer_code, registration_number, tin_number,
    billing_address, person_in_charge, phone_number, email, price_tag, term, agent, approved_credit_limit_sen,
    approved_credit_overdue_limit_sen
  from jsonb_populate_record(null::public.customers, v_details || v_terms)
  returning * into v_customer;
  perform private.list_customer_code(v_customer);
  perform private.audit('customer-created', v_customer.id, null, jsonb_strip_nulls(v_details || v_terms));
  return v_customer.id;
end
$$;

-- Changes the details that are named and keeps the others. Invoices keep what they printed.
create function private.change_customer_details(p_customer_id uuid, p_details jsonb, p_expected jsonb) returns void
language plpgsql security definer set search_path = ''
as $$
declare
  v_customer public.customers;
  v_before jsonb;
  v_after jsonb;
begin
  perform private.require_can('customers');
  perform private.require_object(p_details, 'The details');
  v_customer := private.lock_customer(p_customer_id);
  v_before := private.details_of(to_jsonb(v_customer));
  v_after := private.details_of(v_before || private.visible_names(p_details, 'customer_code', 'business_name'));
  perform private.require_unchanged(to_jsonb(v_customer), p_expected, v_after);
  perform private.check_details(v_after, p_customer_id);

  update public.customers
  set (business_name, category, customer_code, registration_number, tin_number, billing_address,
    person_in_charge, phone_number, email) = (
    select business_name, category, customer_code, registration_number, tin_number, billing_address,
      person_in_charge, phone_number, email
    from jsonb_populate_record(null::public.customers, v_after))
  where id = p_customer_id
  returning * into v_customer;
  perform private.list_customer_code(v_customer);
  perform private.audit_difference('details-changed', '{}', v_before, v_after, p_customer_id);
end
$$;

-- The reason goes to the audit trail alone, where the customer cannot read it.
create function private.set_customer_hold(p_customer_id uuid, p_is_on_hold boolean, p_reason text) returns void
language plpgsql security definer set search_path = ''
as $$
begin
  perform private.require_can('credit');
  if p_is_on_hold is null then
    perform private.refuse(400, 'invalid', 'Say whether the customer is on hold.');
  elsif (private.lock_customer(p_customer_id)).is_on_hold = p_is_on_hold then
    return;
  end if;
  update public.customers set is_on_hold = p_is_on_hold where id = p_customer_id;
  if p_is_on_hold then
    perform private.audit('hold-placed', p_customer_id, null,
      jsonb_build_object('reason', private.required_reason(p_reason)));
  else
    perform private.audit('hold-lifted', p_customer_id, null, null);
    perform private.release_cleared_orders(p_customer_id);
  end if;
end
$$;

-- Access

create function public.create_customer(customer jsonb, request_id uuid default null) returns uuid
language sql set search_path = ''
as $$
  select case when private.is_new_request(request_id, 'create_customer', row(customer))
    then private.keep_result(request_id, private.create_customer(customer))
    else private.kept_result(request_id)::uuid end
$$;

create function public.change_customer_details(
  customer_id uuid, details jsonb, expected jsonb default null, request_id uuid default null
) returns void
language sql set search_path = ''
as $$
  select private.change_customer_details(customer_id, details, expected)
  where private.is_new_request(request_id, 'change_customer_details', row(customer_id, details, expected))
$$;

create function public.set_customer_hold(
  customer_id uuid, is_on_hold boolean, reason text default null, request_id uuid default null
) returns void
language sql set search_path = ''
as $$
  select private.set_customer_hold(customer_id, is_on_hold, reason)
  where private.is_new_request(request_id, 'set_customer_hold', row(customer_id, is_on_hold, reason))
$$;

grant select on public.customers_view to authenticated;
grant execute on function public.create_customer, private.create_customer,
  public.change_customer_details, private.change_customer_details, public.set_customer_hold,
  private.set_customer_hold to authenticated;
