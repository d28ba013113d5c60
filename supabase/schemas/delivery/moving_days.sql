-- Moving an order to another day. It keeps its number, its prices and any invoice.

-- Locks the orders' customers and the board. Gives the orders together with the additions that travel with them.
create function private.lock_to_move(p_orders bigint[]) returns bigint[]
language plpgsql set search_path = ''
as $$
begin
  if (cardinality(p_orders) between 1 and 500) is not true then
    perform private.refuse(400, 'invalid_orders', 'Choose from 1 to 500 orders.');
  elsif exists (select unnest(p_orders) except select order_number from public.orders) then
    perform private.refuse(404, 'order_not_found', 'One of those orders does not exist.');
  end if;
  perform private.lock_customer(customer_id)
  from (select distinct customer_id from public.orders where order_number = any (p_orders) order by 1) customers;
  perform private.lock_board();
  perform private.refuse_replaced(o) from public.orders o where order_number = any (p_orders);
  perform private.refuse(409, 'order_closed', format('%s %s, so no order was moved.', private.order_label(invoice_number, order_number),
    case status when 'completed' then 'has been handed over' when 'cancelled' then 'is cancelled' else 'has nothing to deliver' end))
  from public.orders left join private.fulfilment_states using (order_number)
  where order_number = any (p_orders) and coalesce(status, 'cancelled') in ('completed', 'cancelled');

  return array(
    with firsts as (select coalesce(travels_with, order_number) as number from public.orders where order_number = any (p_orders))
    select order_number from private.fulfilment_states
    where order_number = any (array(
        select number from firsts union select order_number from public.orders join firsts on travels_with = number))
      and (order_number = any (p_orders) or status not in ('held', 'completed', 'cancelled')));
end
$$;

-- Tells the buyer. The caller then says which run it is on.
create function private.change_day(p_order public.orders, p_day date, p_reason text) returns public.orders
language plpgsql set search_path = ''
as $$
declare
  v_processing_date date := private.staffs_processing_day(p_day);
  v_order public.orders;
begin
  update public.orders
  set delivery_date = p_day, processing_date = case
    when exists (select from public.packings where order_number = p_order.order_number) then least(processing_date, p_day)
    else v_processing_date end
  where order_number = p_order.order_number returning * into v_order;
  perform private.unload(p_order.order_number);
  perform private.note_delay(p_order.order_number) where p_day > p_order.delivery_date;
  perform private.mail_buyer('order-day-moved', v_order, jsonb_build_object('order_number', v_order.order_number,
    'label', private.order_label(v_order.invoice_number, v_order.order_number), 'outlet_name', v_order.ship_to -> 'outlet_name',
    'old_date', p_order.delivery_date, 'delivery_date', p_day, 'reason', p_reason));
  perform private.audit('order-day-moved', v_order.customer_id, jsonb_build_object('delivery_date', p_order.delivery_date),
    private.order_subject(v_order) || jsonb_build_object('delivery_date', p_day, 'reason', p_reason));
  return v_order;
end
$$;

create function private.next_day_for(p_day date, p_address_id uuid) returns date
language sql stable set search_path = ''
as $$ select private.first_delivery_day(greatest(p_day + 1, private.business_today()), private.zone_of(p_address_id)) $$;

-- Without a day, each goes to the next one on which its address has a delivery. With p_from_day, one that
-- a colleague has just moved is not moved again. Returns how many moved.
create function private.move_to_day(p_orders bigint[], p_day date, p_reason text, p_from_day date) returns integer
language plpgsql security definer set search_path = ''
as $$
declare
  v_order public.orders;
  v_moved integer := 0;
begin
  perform private.require_can('dispatch');
  p_reason := private.tidy_text(p_reason, 'The reason', 300);
  p_orders := private.lock_to_move(p_orders);
  for v_order in
    select * from public.orders
    where order_number = any (p_orders) and delivery_date is distinct from p_day and delivery_date = coalesce(p_from_day, delivery_date)
    order by order_number
  loop
    v_order := private.change_day(v_order,
      coalesce(p_day, private.next_day_for(v_order.delivery_date, v_order.shipping_address_id)), p_reason);
    perform private.fall_into_run(v_order) where not private.is_held(v_order.order_number);
    v_moved := v_moved + 1;
  end loop;
  return v_moved;
end
$$;

-- Deliveries and pick-ups that are booked for a holiday ahead, each with the day that it would move to.
create view public.holiday_orders_view with (security_invoker) as
select h.day, h.name as holiday, o.order_number, private.order_label(o.invoice_number, o.order_number) as label,
  o.buyer ->> 'name' as customer_name, o.ship_to ->> 'outlet_name' as outlet_name,
  private.next_day_for(h.day, o.shipping_address_id) as next_day
from public.holidays h
join public.orders o on o.delivery_date = h.day
join private.fulfilment_states state on state.order_number = o.order_number
where h.day >= (select private.business_today()) and state.status not in ('out-for-delivery', 'completed', 'cancelled')
  and (select private.can('run-shop'));

-- Access

create function public.move_to_day(
  orders bigint[], day date default null, reason text default null, from_day date default null,
  request_id uuid default null
) returns integer
language sql set search_path = ''
as $$
  select case when private.is_new_request(request_id, 'move_to_day', row(orders, day, reason, from_day))
    then private.keep_result(request_id, private.move_to_day(orders, day, reason, from_day))
    else private.kept_result(request_id)::integer end
$$;

grant select on public.holiday_orders_view to authenticated;
grant execute on function public.move_to_day, private.move_to_day, private.next_day_for to authenticated;
