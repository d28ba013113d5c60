-- The board: a day's runs, and what staff do to them.

create function private.staff_name(p_profile public.profiles) returns text
language sql immutable set search_path = ''
as $$ select coalesce(nullif(concat_ws(' ', p_profile.first_name, p_profile.last_name), ''), p_profile.email) $$;

-- A day's runs and deliveries, and every order that has come back, whatever its day. With a run, only that
-- run. Goods to collect are given for every address. It reads addresses, which packers otherwise cannot, and no money.
create function private.get_board(p_day date, p_run_id bigint) returns json
language plpgsql stable security definer set search_path = '' set jit = off
as $$
declare
  v_day date := coalesce((select day from public.runs where id = p_run_id), p_day, private.business_today());
begin
  perform private.require_can_for_all('see-orders');
  return (
    with days_runs as materialized (
      select r as run from public.runs r where day = v_day and (p_run_id is null or id = p_run_id)
    ), stops as materialized (
      select (run).id as run_id, stop.* from days_runs, private.stops_of(run) stop
    )
    select json_build_object('day', v_day, 'holiday', (select name from public.holidays where day = v_day),
      'runs', (
        select coalesce(json_agg(listed order by name, id), '[]')
        from (
          select (run).id, (run).name, (run).driver_id,
            (select private.staff_name(p) from public.profiles p where p.id = (run).driver_id) as driver_name
          from days_runs
        ) listed),
      'drivers', (
        select coalesce(json_agg(listed order by name), '[]')
        from (
          select id, private.staff_name(p) as name from public.profiles p
          where is_admin and 'deliveries' = any (private.permissions_of(roles))
        ) listed),
      'collections', (
        select coalesce(json_agg(json_build_object('claim_id', claim_id, 'address_id', shipping_address_id, 'goods', goods)
          order by claim_id), '[]')
        from private.collections_due where v_day >= private.business_today()),
      'orders', (
        select coalesce(json_agg(listed order by listed.position, listed.postal_code, listed.address_id, listed.order_number), '[]')
        from (
          select o.order_number, private.order_label(o.invoice_number, o.order_number) as label, state.status, o.delivery_date,
            stops.run_id, stops.position, stops.stop_number, o.buyer ->> 'name' as customer_name, a.address_id,
            o.ship_to ->> 'outlet_name' as outlet_name, o.ship_to ->> 'address' as address, a.postal_code, a.receiving_hours,
            a.delivery_instructions, a.asks_temperature, o.note, returned.returned_reason
          from public.orders o
          cross join lateral (select status from private.fulfilment_states s where s.order_number = o.order_number limit 1) state
          cross join lateral (
            select address_id, postal_code, receiving_hours, delivery_instructions, asks_temperature
            from public.shipping_addresses where address_id = o.shipping_address_id limit 1
          ) a
          left join stops on stops.order_number = o.order_number
          left join public.run_orders returned on returned.order_number = o.order_number and returned.returned_reason is not null
          where (o.delivery_date = v_day or o.order_number = any (array(
              select order_number from public.run_orders join private.fulfilment_states using (order_number)
              where returned_reason is not null and status not in ('completed', 'cancelled'))))
            and state.status not in ('held', 'cancelled') and (p_run_id is null or stops.run_id is not null)
        ) listed)));
end
$$;

-- The caller holds the board's lock.
create function private.existing_run(p_id bigint) returns public.runs
language plpgsql set search_path = ''
as $$
declare
  v_run public.runs;
begin
  select * into v_run from public.runs where id = p_id;
  if not found then
    perform private.refuse(404, 'run_not_found', 'There is no such run. It may just have been deleted.');
  end if;
  return v_run;
end
$$;

create function private.run_facts(p_run public.runs) returns jsonb
language sql stable set search_path = ''
as $$
  select jsonb_build_object('run', p_run.name, 'day', p_run.day,
    'driver', (select private.staff_name(p) from public.profiles p where id = p_run.driver_id))
$$;

-- Adds a run on a day, or changes the name or driver of the one with this id. Returns its id.
create function private.save_run(p_changes jsonb, p_id bigint, p_expected jsonb) returns bigint
language plpgsql security definer set search_path = ''
as $$
declare
  v_today date := private.business_today();
  v_old public.runs;
  v_run public.runs;
begin
  perform private.require_can_for_all('dispatch');
  perform private.require_fields(p_changes, '{name, driver_id}'::text[] || case when p_id is null then '{day}'::text[] end);
  perform private.lock_board();
  if p_id is not null then
    v_old := private.existing_run(p_id);
    perform private.require_unchanged(to_jsonb(v_old), p_expected, p_changes);
  end if;
  v_run := jsonb_populate_record(v_old, p_changes);
  v_run.name := private.filled_name(v_run.name, 'The name', 60);
  if p_id is null and (v_run.day between v_today and v_today + 366) is not true then
    perform private.refuse(400, 'invalid', 'A new run needs a day from today to a year ahead.');
  elsif p_id is null and (select count(*) from public.runs where day = v_run.day) >= 200 then
    perform private.refuse(409, 'too_many_runs', 'A day can have at most 200 runs.');
  elsif p_changes ->> 'driver_id' is not null and not exists (
    select from public.profiles where id = v_run.driver_id and 'deliveries' = any (private.permissions_of(roles))
  ) then
    perform private.refuse(400, 'not_a_driver', 'That person is not a driver. An owner gives the role under Settings, Staff.');
  end if;
  perform private.refuse(409, 'name_taken', format('That day already has a run called %s.', name))
  from public.runs
  where p_changes ? 'name' and day = v_run.day and private.name_key(name) = private.name_key(v_run.name) and id is distinct from p_id;

  if p_id is null then
    insert into public.runs (day, name, driver_id) values (v_run.day, v_run.name, v_run.driver_id) returning id into p_id;
    perform private.audit('run-added', null, null, private.run_facts(v_run));
  elsif private.run_facts(v_run) <> private.run_facts(v_old) or v_run.driver_id is distinct from v_old.driver_id then
    update public.runs set name = v_run.name, driver_id = v_run.driver_id where id = p_id;
    perform private.audit('run-changed', null, private.run_facts(v_old), private.run_facts(v_run));
  end if;
  return p_id;
end
$$;

create function private.delete_run(p_id bigint) returns void
language plpgsql security definer set search_path = ''
as $$
declare
  v_run public.runs;
begin
  perform private.require_can_for_all('dispatch');
  perform private.lock_board();
  v_run := private.existing_run(p_id);
  perform private.refuse(409, 'in_use', format('%s still has orders. Move them off it first.', v_run.name))
  from private.stops_of(v_run);
  delete from public.run_orders where run_id = p_id;
  delete from public.runs where id = p_id;
  perform private.audit('run-deleted', null, private.run_facts(v_run), null);
exception when foreign_key_violation then
  perform private.refuse(409, 'in_use', format('The driver has recorded stops on %s, so it is kept.', v_run.name));
end
$$;

-- Puts orders on a run or, with null, takes them off theirs. A run on another day moves them to that day.
create function private.put_on_run(p_orders bigint[], p_run_id bigint) returns void
language plpgsql security definer set search_path = ''
as $$
declare
  v_run public.runs;
  v_order public.orders;
  v_was text;
begin
  perform private.require_can_for_all('dispatch');
  p_orders := private.lock_to_move(p_orders);
  if p_run_id is not null then
    v_run := private.existing_run(p_run_id);
  end if;
  for v_order in select * from public.orders where order_number = any (p_orders) order by order_number loop
    perform private.refuse(409, 'not_for_delivery', format('%s is %s, so no order was moved.',
      private.order_label(v_order.invoice_number, v_order.order_number),
      case when v_order.ship_to is null then 'to be picked up' else 'held until accounts release it' end))
    where v_order.ship_to is null or private.is_held(v_order.order_number);
    continue when exists (
      select from public.run_orders where order_number = v_order.order_number and run_id is not distinct from p_run_id);

    v_was := (select name from public.runs join public.run_orders on run_id = id where order_number = v_order.order_number);
    perform private.change_day(v_order, v_run.day, null) where v_run.day <> v_order.delivery_date;
    perform private.unload(v_order.order_number) where p_run_id is null;
    insert into public.run_orders (order_number, run_id) values (v_order.order_number, p_run_id)
    on conflict (order_number) do update set run_id = p_run_id, is_by_hand = true, returned_reason = null;
    perform private.audit('order-run-changed', v_order.customer_id, jsonb_build_object('run', v_was),
      private.order_subject(v_order) || jsonb_build_object('run', v_run.name));
  end loop;
end
$$;

-- A remembered address that has no order this time keeps its place behind the stop that it followed.
create function private.arrange_stops(p_run_id bigint, p_address_ids uuid[]) returns void
language plpgsql security definer set search_path = ''
as $$
declare
  v_run public.runs;
  v_remembered uuid[];
begin
  perform private.require_can_for_all('dispatch');
  if (cardinality(p_address_ids) between 1 and 500 and array_ndims(p_address_ids) = 1) is not true
    or cardinality(p_address_ids) <> (select count(distinct id) from unnest(p_address_ids) as id) then
    perform private.refuse(400, 'invalid', 'Name from 1 to 500 stops, each of them once.');
  end if;
  perform private.lock_board();
  v_run := private.existing_run(p_run_id);
  if not p_address_ids <@ array(select shipping_address_id from private.stops_of(v_run) join public.orders using (order_number)) then
    perform private.refuse(409, 'stop_not_on_run', 'One of those stops is no longer on this run. Please check the order and save it again.');
  end if;

  v_remembered := private.remembered_stops(v_run);
  update public.runs set stop_order = array(
    select id from (
      select id, place, 0 as old_place from unnest(p_address_ids) with ordinality as given (id, place)
      union all
      select id, coalesce(array_position(p_address_ids, v_remembered[followed::integer]), 0), old_place
      from (
        select id, old_place, max(old_place) filter (where id = any (p_address_ids)) over (order by old_place) as followed
        from unnest(v_remembered) with ordinality as old (id, old_place)
      ) remembered
      where id <> all (p_address_ids)
    ) merged order by place, old_place)
  where id = p_run_id;
  perform private.audit('run-arranged', null, null, private.run_facts(v_run) || jsonb_build_object('stops', cardinality(p_address_ids)));
end
$$;

-- Access

create function public.get_board(day date default null, run_id bigint default null) returns json
language sql stable set search_path = ''
as $$ select private.get_board(day, run_id) $$;

create function public.save_run(
  changes jsonb, id bigint default null, expected jsonb default null, request_id uuid default null
) returns bigint
language sql set search_path = ''
as $$
  select case when private.is_new_request(request_id, 'save_run', row(changes, id, expected))
    then private.keep_result(request_id, private.save_run(changes, id, expected))
    else private.kept_result(request_id)::bigint end
$$;

create function public.delete_run(id bigint, request_id uuid default null) returns void
language sql set search_path = ''
as $$ select private.delete_run(id) where private.is_new_request(request_id, 'delete_run', row(id)) $$;

create function public.put_on_run(orders bigint[], run_id bigint default null, request_id uuid default null) returns void
language sql set search_path = ''
as $$ select private.put_on_run(orders, run_id) where private.is_new_request(request_id, 'put_on_run', row(orders, run_id)) $$;

create function public.arrange_stops(run_id bigint, address_ids uuid[], request_id uuid default null) returns void
language sql set search_path = ''
as $$
  select private.arrange_stops(run_id, address_ids)
  where private.is_new_request(request_id, 'arrange_stops', row(run_id, address_ids))
$$;

grant execute on function public.get_board, private.get_board, public.save_run, private.save_run, public.delete_run,
  private.delete_run, public.put_on_run, private.put_on_run, public.arrange_stops, private.arrange_stops to authenticated;
