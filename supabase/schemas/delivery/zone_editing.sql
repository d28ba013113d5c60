-- Adding, changing and deleting zones. Orders already placed keep their days and fees.

create function private.read_postcodes(p_text text) returns int4multirange
language plpgsql set search_path = ''
as $$
declare
  v_part text;
  v_postcodes int4multirange := '{}';
begin
  for v_part in
    select part from regexp_split_to_table(
      regexp_replace(private.tidy_text(p_text, 'The postcodes', 4000), '\s*(-|–|—|\mto\M)\s*', '-', 'gi'), '[\s,;]+') as part
    where part <> ''
  loop
    if v_part !~ '^[0-9]{5}(-[0-9]{5})?$' then
      perform private.refuse(400, 'invalid_postcodes',
        format('"%s" is not a postcode such as 47500, or a range such as 40000-40470.', left(v_part, 30)));
    elsif left(v_part, 5)::integer > right(v_part, 5)::integer then
      perform private.refuse(400, 'invalid_postcodes', format('The range %s must start with its lower postcode.', v_part));
    end if;
    v_postcodes := v_postcodes + int4multirange(int4range(left(v_part, 5)::integer, right(v_part, 5)::integer, '[]'));
  end loop;
  return v_postcodes;
end
$$;

-- Takes a row as delivery_zones_view gives it.
create function private.checked_zone(p_fields jsonb) returns public.delivery_zones
language plpgsql set search_path = ''
as $$
declare
  v_zone public.delivery_zones;
begin
  perform private.refuse(400, 'invalid', message)
  from (values
    ('weekdays', '^\[[1-7](, [1-7]){0,6}\]$', 'Choose at least one delivery day.'),
    ('cut_off_time', '^(([01][0-9]|2[0-3]):[0-5][0-9](:00)?)?$', 'The cut-off must be a time such as 15:00.'),
    ('minimum_order_sen', '^[0-9]{0,9}$', 'The smallest order must be from RM0.00 to RM9,999,999.99.'),
    ('delivery_fee_sen', '^[0-9]{0,5}$', 'The delivery fee must be from RM0.00 to RM999.99.'),
    ('free_from_sen', '^[0-9]{0,9}$', 'Free delivery must start from RM0.00 to RM9,999,999.99.')
  ) as rules (field, pattern, message)
  where coalesce(p_fields ->> field, '') !~ pattern or field = 'weekdays' and jsonb_typeof(p_fields -> field) <> 'array';

  v_zone := jsonb_populate_record(v_zone, p_fields - 'postcodes');
  v_zone.name := private.filled_name(v_zone.name, 'The name', 60);
  v_zone.postcodes := private.read_postcodes(p_fields ->> 'postcodes');
  v_zone.weekdays := array(select distinct unnest(v_zone.weekdays) order by 1);
  if v_zone.free_from_sen is not null and v_zone.delivery_fee_sen is null then
    perform private.refuse(400, 'invalid', 'Give the fee that smaller orders pay, or leave "Free from" empty.');
  end if;
  perform private.refuse(400, 'invalid', 'The shop is closed on all of those days. Choose one of its working weekdays.')
  from public.shop_settings where not working_weekdays && v_zone.weekdays;
  perform private.refuse(400, 'invalid', format('The smallest order cannot be above the largest, %s.', private.ringgit(order_cap_sen)))
  from public.shop_settings where v_zone.minimum_order_sen > order_cap_sen;
  perform private.refuse(409, 'name_taken', format('There is already a zone called %s.', name))
  from public.delivery_zones where private.name_key(name) = private.name_key(v_zone.name) and id is distinct from v_zone.id;
  perform private.refuse(409, 'postcode_taken', format('The zone %s already has %s. A postcode can be in only one zone.',
    name, left(private.shown_postcodes(postcodes * v_zone.postcodes), 200)))
  from public.delivery_zones where postcodes && v_zone.postcodes and id is distinct from v_zone.id;
  return v_zone;
end
$$;

create function private.zone_facts(p_id bigint) returns jsonb
language plpgsql set search_path = ''
as $$
declare
  v_facts jsonb := (select to_jsonb(z) from public.delivery_zones_view z where id = p_id);
begin
  perform private.refuse(404, 'zone_not_found', 'There is no such zone. It may just have been deleted.') where v_facts is null;
  return v_facts;
end
$$;

-- Adds a zone, or changes the named fields of the one with this id. Returns its id.
create function private.save_zone(p_changes jsonb, p_id bigint, p_expected jsonb) returns bigint
language plpgsql security definer set search_path = ''
as $$
declare
  v_before jsonb := '{}';
  v_zone public.delivery_zones;
begin
  perform private.require_can('run-shop');
  perform private.require_fields(p_changes,
    '{name, postcodes, weekdays, cut_off_time, minimum_order_sen, delivery_fee_sen, free_from_sen}');
  perform private.lock_board();
  if p_id is not null then
    v_before := private.zone_facts(p_id);
    perform private.require_unchanged(v_before, p_expected, p_changes);
  elsif (select count(*) from public.delivery_zones) >= 100 then
    perform private.refuse(409, 'too_many_zones', 'A shop can have at most 100 zones.');
  end if;
  v_zone := private.checked_zone(v_before || private.tidy_fields(p_changes));

  if p_id is null then
    insert into public.delivery_zones (name, weekdays) values (v_zone.name, v_zone.weekdays) returning id into v_zone.id;
  end if;
  update public.delivery_zones
  set name = v_zone.name, postcodes = v_zone.postcodes, weekdays = v_zone.weekdays, cut_off_time = v_zone.cut_off_time,
    minimum_order_sen = v_zone.minimum_order_sen, delivery_fee_sen = v_zone.delivery_fee_sen, free_from_sen = v_zone.free_from_sen
  where id = v_zone.id;
  update public.runs set name = v_zone.name
  where zone_id = p_id and name = v_before ->> 'name' and day >= private.business_today();
  perform private.audit_difference(case when p_id is null then 'zone-added' else 'zone-changed' end,
    jsonb_build_object('zone', v_zone.name), v_before, private.zone_facts(v_zone.id));
  perform private.follow_zones();
  return v_zone.id;
end
$$;

-- Its runs stay, with their orders. Addresses that staff had put in it go by their postcodes again.
create function private.delete_zone(p_id bigint) returns void
language plpgsql security definer set search_path = ''
as $$
begin
  perform private.require_can('run-shop');
  perform private.lock_board();
  perform private.audit('zone-deleted', null, private.zone_facts(p_id), null);
  update public.run_orders set is_by_hand = true where run_id in (select id from public.runs where zone_id = p_id);
  delete from public.delivery_zones where id = p_id;
end
$$;

-- Access

create function public.save_zone(
  changes jsonb, id bigint default null, expected jsonb default null, request_id uuid default null
) returns bigint
language sql set search_path = ''
as $$
  select case when private.is_new_request(request_id, 'save_zone', row(changes, id, expected))
    then private.keep_result(request_id, private.save_zone(changes, id, expected))
    else private.kept_result(request_id)::bigint end
$$;

create function public.delete_zone(id bigint, request_id uuid default null) returns void
language sql set search_path = ''
as $$ select private.delete_zone(id) where private.is_new_request(request_id, 'delete_zone', row(id)) $$;

grant execute on function public.save_zone, private.save_zone, public.delete_zone, private.delete_zone to authenticated;
