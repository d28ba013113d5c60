-- Applications as the screens read them.

-- A row for every login, with or without an application.
create view public.forms_applications_view with (security_invoker) as
select p.id as user_id, p.email as customer_email, p.first_name, p.last_name, p.is_admin,
  coalesce(a.joined_customer_id, a.user_id, p.customer_id) as customer_id,
  case when p.is_admin then p.status else coalesce(a.status, p.status) end as status,
  coalesce(a.category, p.category) as category, p.business_name, a.application_id, a.date_submitted, a.version,
  private.search_text(p.email, p.business_name) as search_text
from public.profiles_view p
left join public.forms_applications a on a.user_id = p.id;

-- The 12-digit number and the older form, whichever are there, however they were spaced.
create function private.registration_keys(p_number text) returns text[]
language sql immutable set search_path = ''
as $$
  select array_remove(array[long_number, ltrim(replace(compact, long_number, ''), '0')], '')
  from regexp_replace(upper(p_number), '[^A-Z0-9]', '', 'g') as compact,
    coalesce(substring(p_number from '[0-9]{12}'), substring(compact from '[0-9]{12}'), '') as long_number
$$;

create view public.shared_registrations_view with (security_invoker) as
select c.id as customer_id, other.id as other_id, other.business_name as other_name,
  other.status as other_status
from public.customers c
join public.customers other on other.id <> c.id
  and private.registration_keys(other.registration_number) && private.registration_keys(c.registration_number)
where (select private.can_for_all('applications'));

create function private.my_rejection_reason() returns text
language sql stable security definer set search_path = ''
as $$
  select case a.category when 'horeca' then horeca.remark else retail.remark end
  from public.forms_applications a
  left join public.forms_horeca_staff_form horeca using (user_id)
  left join public.forms_retail_staff_form retail using (user_id)
  where user_id = auth.uid() and a.status = 'rejected'
$$;

-- A whole application in one reply. It runs as the caller, so an applicant gets no staff form.
create function public.get_application(user_id uuid) returns jsonb
language sql stable set search_path = ''
as $$
  select jsonb_build_object(
    'summary', to_jsonb(a),
    'forms_business_registration', (select to_jsonb(f) from public.forms_business_registration f where f.user_id = a.user_id),
    'forms_banking_details', (select to_jsonb(f) from public.forms_banking_details f where f.user_id = a.user_id),
    'forms_billing_information', (select to_jsonb(f) from public.forms_billing_information f where f.user_id = a.user_id),
    'forms_reference_information', (select to_jsonb(f) from public.forms_reference_information f where f.user_id = a.user_id),
    'forms_terms_and_conditions', (select to_jsonb(f) from public.forms_terms_and_conditions f where f.user_id = a.user_id),
    'forms_data_protection', (select to_jsonb(f) from public.forms_data_protection f where f.user_id = a.user_id),
    'forms_declaration', (select to_jsonb(f) from public.forms_declaration f where f.user_id = a.user_id),
    'forms_retail_information', (select to_jsonb(f) from public.forms_retail_information f where f.user_id = a.user_id),
    'outlets', (
      select coalesce(jsonb_agg(f order by lower(f.outlet_name)), '[]')
      from public.forms_outlet_information f where f.user_id = a.user_id),
    'document_count', (
      select count(*) from public.forms_user_documents f where f.user_id = a.user_id and f.customer_id is null),
    'staff_form', case a.category
      when 'horeca' then (select to_jsonb(f) from public.forms_horeca_staff_form f where f.user_id = a.user_id)
      else (select to_jsonb(f) from public.forms_retail_staff_form f where f.user_id = a.user_id)
    end,
    'rejection_reason', case when a.user_id = auth.uid() then private.my_rejection_reason() end)
  from public.forms_applications_view a
  where a.user_id = get_application.user_id
$$;

-- Access

grant select on public.forms_applications_view, public.shared_registrations_view to authenticated;
grant execute on function private.registration_keys, private.my_rejection_reason, public.get_application
  to authenticated;
