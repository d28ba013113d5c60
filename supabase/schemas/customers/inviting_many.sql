-- Inviting many customers at once, each at the address on its account.

-- How far each approved customer has come: joined, invited, expired, ready or no-email.
create view public.customer_invitations_view with (security_invoker) as
select c.id, c.business_name, c.customer_code, c.email, latest.created_at as invited_at, latest.expires_at,
  case
    when exists (select from public.profiles where customer_id = c.id) then 'joined'
    when latest.status = 'open' then 'invited'
    when c.email is null then 'no-email'
    when latest.status = 'expired' then 'expired'
    else 'ready'
  end as progress,
  private.search_text(c.business_name, c.customer_code, c.email) as search_text
from public.customers c
left join lateral (
  select created_at, expires_at, status from public.invitations_view
  where customer_id = c.id and status <> 'withdrawn' order by status = 'open' desc, created_at desc limit 1
) latest on true
where c.status = 'approved' and (select private.can('customers'));

create view public.invitation_progress_view with (security_invoker) as
select progress, count(*) as customer_count from public.customer_invitations_view group by progress;

create function private.invite_at_own_address(p_customer public.customers) returns void
language plpgsql set search_path = ''
as $$
declare
  v_progress text := (select progress from public.customer_invitations_view where id = p_customer.id);
begin
  if v_progress = 'joined' then
    perform private.refuse(409, 'already_a_login', 'It already has a login.');
  elsif v_progress = 'invited' then
    perform private.refuse(409, 'already_invited', 'Its invitation is still open.');
  elsif p_customer.email is null then
    perform private.refuse(400, 'invalid_email', 'It has no email address.');
  elsif exists (select from public.invitations_view where email = lower(p_customer.email) and status = 'open') then
    perform private.refuse(409, 'already_invited',
      format('%s is invited to another customer, and a login can belong to only one.', p_customer.email));
  end if;
  perform private.invite_to_customer(p_customer.id, p_customer.email);
end
$$;

-- Returns {invited: how many, skipped: [{customer_id, business_name, reason}]}.
create function private.invite_customers(p_customer_ids uuid[]) returns jsonb
language plpgsql security definer set search_path = ''
as $$
declare
  v_id uuid;
  v_customer public.customers;
  v_invited integer := 0;
  v_skipped jsonb := '[]';
begin
  perform private.require_can('customers');
  if (cardinality(p_customer_ids) between 1 and 200) is not true then
    perform private.refuse(400, 'invalid', 'Invite from 1 to 200 customers at a time.');
  end if;
  for v_id in select distinct id from unnest(p_customer_ids) as id order by id loop
    v_customer := null;
    begin
      v_customer := private.lock_customer(v_id);
      perform private.invite_at_own_address(v_customer);
      v_invited := v_invited + 1;
    exception when sqlstate 'PT400' or sqlstate 'PT404' or sqlstate 'PT409' then
      v_skipped := v_skipped
        || jsonb_build_object('customer_id', v_id, 'business_name', v_customer.business_name, 'reason', sqlerrm);
    end;
  end loop;
  return jsonb_build_object('invited', v_invited, 'skipped', v_skipped);
end
$$;

-- Access

create function public.invite_customers(customer_ids uuid[], request_id uuid default null) returns jsonb
language sql set search_path = '' set statement_timeout = '60s'
as $$
  select case when private.is_new_request(request_id, 'invite_customers', row(customer_ids))
    then private.keep_result(request_id, private.invite_customers(customer_ids))
    else private.kept_result(request_id)::jsonb end
$$;

grant select on public.customer_invitations_view, public.invitation_progress_view to authenticated;
grant execute on function public.invite_customers, private.invite_customers to authenticated;
