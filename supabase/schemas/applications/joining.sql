-- An approval that joins the applicant to a customer that the shop already has, and undoing one.

-- Makes the applicant a login of an existing customer, in place of a customer of its own. Outlets
-- that the customer has no address of that name for are added, to be reviewed.
create function private.join_customer(p_user_id uuid, p_customer public.customers, p_terms jsonb) returns void
language plpgsql set search_path = ''
as $$
declare
  v_before jsonb := private.terms_of(to_jsonb(p_customer));
  v_given record;
  v_address public.shipping_addresses;
begin
  if p_customer.status <> 'approved' then
    perform private.refuse(409, 'code_taken', format('%s is the code of %s, whose account is not approved.',
      p_customer.customer_code, p_customer.business_name));
  elsif private.has_books(p_user_id) then
    perform private.refuse(409, 'code_taken', format(
      '%s is the code of %s. This applicant has orders or payments of its own, so the two cannot be joined.',
      p_customer.customer_code, p_customer.business_name));
  end if;

  update public.forms_applications
  set joined_customer_id = p_customer.id, joined_terms = jsonb_build_object('before', v_before, 'after', p_terms)
  where user_id = p_user_id;
  update public.profiles set customer_id = p_customer.id where id = p_user_id and customer_id = p_user_id;
  update public.forms_user_documents d
  set customer_id = p_customer.id, file_name = concat((
    -- A colleague who has worked for both may have given each a file of this name.
    select left(d.form_id::text, 8) || ' ' from public.forms_user_documents
    where user_id = d.user_id and customer_id = p_customer.id and lower(file_name) = lower(d.file_name)), file_name)
  where customer_id = p_user_id;
  delete from public.customers where id = p_user_id;

  for v_given in
    select * from private.application_addresses(p_user_id)
    where not exists (
      select from public.shipping_addresses
      where customer_id = p_customer.id and deleted_at is null and lower(outlet_name) = lower(fields ->> 'outlet_name'))
  loop
    v_address := private.write_address(null, p_customer.id, v_given.fields);
    update public.shipping_addresses set source_id = v_given.source_id where address_id = v_address.address_id;
  end loop;
  perform private.audit('terms-changed', p_customer.id, v_before, p_terms) where v_before <> p_terms;
  perform private.audit('login-added', p_customer.id, null, jsonb_build_object('email', email, 'by', 'application'))
  from public.profiles where id = p_user_id;
end
$$;

-- Undoes a joining. The applicant is its own again. The customer carries on without the outlets that
-- still await review, and on its former terms unless they have been changed since.
create function private.leave_customer(p_application public.forms_applications) returns void
language plpgsql set search_path = ''
as $$
declare
  v_email text;
begin
  insert into public.customers (id, category) values (p_application.user_id, p_application.category);
  perform private.copy_details_to_customer(p_application.user_id);
  update public.forms_applications set joined_customer_id = null, joined_terms = null
  where user_id = p_application.user_id;
  update public.shipping_addresses set deleted_at = private.business_now()
  where customer_id = p_application.joined_customer_id and is_deliverable is null and deleted_at is null
    and source_id in (select source_id from private.application_addresses(p_application.user_id));
  perform private.change_customer_terms(c.id, p_application.joined_terms -> 'before', null)
  from public.customers c
  where c.id = p_application.joined_customer_id and c.status = 'approved'
    and private.terms_of(to_jsonb(c)) = p_application.joined_terms -> 'after';
  update public.profiles set customer_id = id
  where id = p_application.user_id and customer_id = p_application.joined_customer_id
  returning email into v_email;
  if found then
    perform private.audit('login-removed', p_application.joined_customer_id, jsonb_build_object('email', v_email), null);
  end if;
end
$$;
