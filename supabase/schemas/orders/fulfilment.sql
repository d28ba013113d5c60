-- Packing and delivering. An order's status is its latest event, so a wrong move is undone by another.

-- An order and its additions are dispatched and completed together. Gives those that go along with these.
create function private.companions_of(p_orders bigint[]) returns bigint[]
language plpgsql set search_path = ''
as $$
declare
  v_other record;
  v_companions bigint[] := '{}';
begin
  for v_other in
    with firsts as (select coalesce(travels_with, order_number) as number from public.orders where order_number = any (p_orders))
    select order_number, status, private.order_label(invoice_number, order_number) as label
    from public.orders join private.fulfilment_states using (order_number)
    where order_number = any (array(
        select number from firsts union select order_number from public.orders join firsts on travels_with = number))
      and order_number <> all (p_orders) and status not in ('held', 'cancelled')
  loop
    perform private.refuse(409, 'addition_not_packed', format(
      '%s goes with one of these orders and is not packed, so no order was moved. Pack it, or change its day.', v_other.label))
    where v_other.status = 'received';
    v_companions := v_companions || v_other.order_number;
  end loop;
  return v_companions;
end
$$;

-- All or nothing. `dispatched` means out for delivery or ready for pick-up, whichever fits each order.
-- An order that is already further on stays there unless p_allow_back. One that leaves `received` is
-- packed as ordered. Returns how many moved.
create function private.move_orders(p_orders bigint[], p_status text, p_allow_back boolean) returns integer
language plpgsql security definer set search_path = ''
as $$
declare
  v_order public.orders;
  v_was text;
  v_label text;
  v_steps text[];
  v_status text;
  v_moved integer := 0;
begin
  perform private.require_can('dispatch');
  if (cardinality(p_orders) between 1 and 200) is not true then
    perform private.refuse(400, 'invalid_orders', 'Choose from 1 to 200 orders.');
  elsif exists (select unnest(p_orders) except select order_number from public.orders) then
    perform private.refuse(404, 'order_not_found', 'One of those orders does not exist.');
  end if;
  perform private.lock_customer(customer_id)
  from (select distinct customer_id from public.orders where order_number = any (p_orders) order by 1) customers;
  if p_status not in ('received', 'packed') then
    p_orders := p_orders || private.companions_of(p_orders);
  end if;

  for v_order in select * from public.orders where order_number = any (p_orders) order by order_number loop
    v_was := (select status from private.fulfilment_states where order_number = v_order.order_number);
    v_label := private.order_label(v_order.invoice_number, v_order.order_number);
    v_steps := array['received', 'packed',
      case when v_order.ship_to is null then 'ready-for-pick-up' else 'out-for-delivery' end, 'completed'];
    v_status := case when p_status = 'dispatched' then v_steps[3] else p_status end;
    if coalesce(v_was, 'cancelled') = 'cancelled' then
      perform private.refuse(409, 'order_closed',
        format('%s is cancelled or has nothing to deliver, so no order was moved.', v_label));
    elsif v_was = 'held' then
      perform private.refuse(409, 'order_held', format('%s is held until accounts release it, so no order was moved.', v_label));
    elsif (v_status = any (v_steps)) is not true then
      perform private.refuse(409, 'invalid_status',
        format('%s can be received, packed, %s or completed.', v_label, replace(v_steps[3], '-', ' ')));
    end if;
    continue when v_status = v_was
      or p_allow_back is not true and array_position(v_steps, v_status) < array_position(v_steps, v_was);

    if v_status = 'received' then
      perform private.unpack(v_order);
    elsif v_was = 'received' and v_order.has_weighed_lines then
      perform private.refuse(409, 'weight_required',
        format('%s has goods to weigh, so no order was moved. Pack it on the packing screen.', v_label));
    elsif v_was = 'received' then
      v_order := private.pack(v_order, private.entries_as_ordered(v_order));
      continue when v_order.order_number is null;
    end if;
    if v_status = 'completed' and v_order.invoice_number is null then
      v_order := private.invoice_packed_order(v_order);
      perform private.mail_invoice(v_order, v_order.order_number);
    end if;
    v_moved := v_moved + 1;
    insert into public.fulfilment_events (order_number, status) values (v_order.order_number, v_status);
    perform private.audit('order-moved', v_order.customer_id, jsonb_build_object('status', v_was),
      jsonb_build_object('status', v_status) || private.order_subject(v_order));
  end loop;
  return v_moved;
end
$$;

-- Access

create function public.move_orders(
  orders bigint[], status text, allow_back boolean default false, request_id uuid default null
) returns integer
language sql set search_path = ''
as $$
  select case when private.is_new_request(request_id, 'move_orders', row(orders, status, allow_back))
    then private.keep_result(request_id, private.move_orders(orders, status, allow_back))
    else private.kept_result(request_id)::integer end
$$;

grant execute on function public.move_orders, private.move_orders to authenticated;
