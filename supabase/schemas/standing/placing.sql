-- The job. Each standing order is dealt with in a transaction of its own, under its customer's lock.

-- With p_waited, only those that have been due for that long.
create function private.due_standing_orders(p_waited interval default null) returns setof bigint
language sql stable security definer set search_path = ''
as $$
  select id from public.standing_orders
  where next_day <= (select private.add_working_days(private.business_today(), lead_days + 1) from public.shop_settings)
    and next_day <= private.open_day(shipping_address_id, private.business_now() - coalesce(p_waited, '0'))
    and (planned_at > private.business_now() - p_waited) is not true
  order by next_day, id
$$;

-- It waits for a manager as a buyer's cart would. Returns the request's id.
create function private.send_for_approval(p_draft jsonb) returns bigint
language plpgsql set search_path = ''
as $$
declare
  v_request public.order_requests := jsonb_populate_record(null::public.order_requests, p_draft);
begin
  perform private.refuse(409, 'no_manager', 'It needs a manager''s approval, and the account has no manager.')
  where not exists (select from public.profiles where customer_id = v_request.customer_id and customer_role = 'manager');
  insert into public.carts (customer_id) values (v_request.customer_id) returning id into v_request.cart_id;
  insert into public.cart_items (cart_id, product_code, uom, quantity, grams)
  select v_request.cart_id, code, uom, quantity, case when is_loose then grams end
  from jsonb_populate_recordset(null::public.order_lines, v_request.lines) where code is not null order by line_number;
  insert into public.order_requests (customer_id, cart_id, requested_by, requested_by_email, shipping_address_id,
    delivery_date, approve_by, po_reference, note, allows_substitutes, lines, total_sen)
  values (v_request.customer_id, v_request.cart_id, (p_draft ->> 'placed_by')::uuid, p_draft ->> 'placed_by_email',
    v_request.shipping_address_id, v_request.delivery_date, (p_draft ->> 'cut_off_at')::timestamptz, v_request.po_reference,
    v_request.note, v_request.allows_substitutes, v_request.lines, v_request.total_sen)
  returning * into v_request;
  perform private.ask_managers(v_request);
  return v_request.id;
end
$$;

-- A refusal is the day's outcome. Any other failure undoes everything, and the next run tries again.
create function private.order_standing_day(p_standing public.standing_orders, p_day date) returns public.standing_days
language plpgsql set search_path = ''
as $$
declare
  v_cut_off_at timestamptz := private.cut_off_on(
    (private.order_days(p_day, p_standing.shipping_address_id)).processing_date, p_standing.shipping_address_id);
  v_had record;
  v_draft jsonb;
  v_done public.standing_days;
begin
  perform private.lock_drafts_stock(jsonb_build_object('lines', p_standing.items)) where private.refuses_short_stock();
  v_had := private.standing_items(p_standing, p_day);
  v_done.problems := v_had.problems;
  begin
    v_draft := private.draft_standing_order(p_standing, v_had.items, p_day)
      || jsonb_build_object('cut_off_at', v_cut_off_at, 'standing_until', private.shown_moment(v_cut_off_at));
    perform private.require_stock(v_draft);
    if v_draft -> 'needs_approval' = 'true' then
      v_done.order_request_id := private.send_for_approval(v_draft);
      v_done.outcome := 'sent-for-approval';
    else
      v_done.order_number := private.place_on_credit(v_draft, null, null);
      v_done.outcome := 'ordered';
    end if;
  exception when sqlstate 'PT400' or sqlstate 'PT403' or sqlstate 'PT404' or sqlstate 'PT409' then
    v_done.outcome := 'refused';
    v_done.problems := sqlerrm || v_done.problems;
  end;
  return v_done;
end
$$;

-- Gives each of its days up to this one an outcome, and tells both sides of any problem. Returns the outcomes.
create function private.settle_standing_days(p_standing public.standing_orders, p_last date) returns text[]
language plpgsql set search_path = ''
as $$
declare
  v_address_id uuid := p_standing.shipping_address_id;
  v_open date := private.open_day(v_address_id);
  -- A shop that was off for longer does not list every day since.
  v_first date := greatest(p_standing.next_day, p_last - 92);
  v_day date;
  v_closure text;
  v_done public.standing_days;
  v_outcomes text[] := '{}';
  v_news jsonb := '[]';
  v_mail jsonb;
begin
  for v_day in
    select v_first + step from generate_series(0, p_last - v_first) as step
    where extract(isodow from v_first + step) = any (p_standing.weekdays)
      and not exists (select from public.standing_days where (standing_order_id, day) = (p_standing.id, v_first + step))
    order by step
  loop
    v_done := null;
    v_closure := private.day_closure(v_day, v_address_id);
    if v_closure is not null then
      v_done.outcome := 'closed';
      v_done.problems := array[v_closure];
    elsif v_day < v_open then
      v_done.outcome := 'missed';
      v_done.problems := array['We did not order it before its cut-off. Please contact us if you still need it.'];
    else
      v_done := private.order_standing_day(p_standing, v_day);
    end if;
    insert into public.standing_days (standing_order_id, day, outcome, order_number, order_request_id, problems)
    values (p_standing.id, v_day, v_done.outcome, v_done.order_number, v_done.order_request_id, v_done.problems)
    returning * into v_done;
    v_outcomes := v_outcomes || v_done.outcome;
    if v_done.problems <> '{}' then
      v_news := v_news || to_jsonb(v_done);
    end if;
  end loop;

  if v_news <> '[]' then
    v_mail := jsonb_build_object('id', p_standing.id, 'days', v_news,
      'outlet_name', (select outlet_name from public.shipping_addresses where address_id = v_address_id));
    perform private.queue_mail('standing-order-problem', email, customer_id, v_mail) from public.profiles
    where (id, customer_id, customer_role) = (p_standing.saved_by, p_standing.customer_id, 'buyer');
    perform private.mail_customer('standing-order-problem', p_standing.customer_id, v_mail);
    perform private.mail_staff('standing-order-alert', p_standing.customer_id, v_mail);
  end if;
  return v_outcomes;
end
$$;

create function private.place_standing_order(p_id bigint) returns text[]
language plpgsql security definer set search_path = ''
as $$
declare
  v_standing public.standing_orders;
  v_open date;
  v_outcomes text[];
begin
  perform private.lock_customer(customer_id) from public.standing_orders where id = p_id;
  select * into v_standing from public.standing_orders where id = p_id;
  v_open := private.open_day(v_standing.shipping_address_id);
  -- Another run, or its buyer, may have come first.
  if (v_standing.next_day <= v_open) is not true then
    return '{}';
  end if;
  v_outcomes := private.settle_standing_days(v_standing, v_open);
  update public.standing_orders
  set next_day = private.next_standing_day(v_standing, v_open + 1), planned_at = private.business_now() where id = p_id;
  return v_outcomes;
end
$$;

-- Access

create function public.due_standing_orders() returns bigint[]
language sql stable set search_path = ''
as $$ select array(select private.due_standing_orders()) $$;

create function public.place_standing_order(id bigint) returns text[]
language sql set search_path = ''
as $$ select private.place_standing_order(id) $$;

grant execute on function public.due_standing_orders, private.due_standing_orders, public.place_standing_order,
  private.place_standing_order to service_role;
