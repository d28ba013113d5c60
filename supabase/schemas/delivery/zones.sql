-- Where the lorries go, and when. A shop with no zones delivers everywhere on every working day.

create table public.delivery_zones (
  id bigint generated always as identity primary key,
  name text not null check (length(name) between 1 and 60),
  postcodes int4multirange not null default '{}',
  -- Monday is 1.
  weekdays integer[] not null check (weekdays <@ '{1,2,3,4,5,6,7}' and cardinality(weekdays) between 1 and 7),
  -- Null follows the shop's setting.
  cut_off_time time,
  minimum_order_sen bigint check (minimum_order_sen >= 0),
  delivery_fee_sen bigint check (delivery_fee_sen >= 0),
  -- Goods worth this much pay no fee. With null every delivery pays it.
  free_from_sen bigint check (free_from_sen >= 0)
);

-- Every field is null for a pick-up, and for an address in no zone.
create function private.zone_of(p_address_id uuid) returns public.delivery_zones
language plpgsql stable set search_path = ''
as $$
declare
  v_zone public.delivery_zones;
begin
  if p_address_id is not null then
    select * into v_zone from public.delivery_zones
    where id = (select zone_id from private.address_zones where address_id = p_address_id);
  end if;
  return v_zone;
end
$$;

-- As people write them: 40000-40470, 47500.
create function private.shown_postcodes(p_postcodes int4multirange) returns text
language sql stable set search_path = ''
as $$
  select string_agg(concat_ws('-', to_char(lower(span), 'FM00000'),
    to_char(nullif(upper(span) - 1, lower(span)), 'FM00000')), ', ' order by span)
  from unnest(p_postcodes) as span
$$;

create view public.delivery_zones_view with (security_invoker) as
select id, name, private.shown_postcodes(postcodes) as postcodes, weekdays, cut_off_time, minimum_order_sen,
  delivery_fee_sen, free_from_sen
from public.delivery_zones;

-- Access

alter table public.delivery_zones enable row level security;

create policy "shoppers and staff read" on public.delivery_zones for select to authenticated
using ((select private.can_browse()));

grant select on public.delivery_zones, public.delivery_zones_view to authenticated;
grant execute on function private.shown_postcodes, private.zone_of to authenticated;
