-- Where a customer takes deliveries. Staff decide whether each address is deliverable.

create table public.shipping_addresses (
  address_id uuid primary key default gen_random_uuid(),
  customer_id uuid not null references public.customers on delete cascade,
  outlet_name text not null check (length(outlet_name) <= 200),
  address_line_1 text not null check (length(address_line_1) <= 200),
  address_line_2 text check (length(address_line_2) <= 200),
  postal_code text not null check (length(postal_code) <= 10),
  city text not null check (length(city) <= 100),
  state text not null check (length(state) <= 100),
  country text not null check (length(country) <= 100),
  person_in_charge text not null check (length(person_in_charge) <= 200),
  phone_number text not null check (length(phone_number) <= 30),
  -- Null while it waits for review.
  is_deliverable boolean,
  is_main_business_address boolean not null default false,
  deleted_at timestamptz,
  created_at timestamptz not null default private.business_now()
);
create index on public.shipping_addresses (customer_id);
create unique index on public.shipping_addresses (customer_id, lower(outlet_name))
where deleted_at is null;

create function private.one_line_address(
  p_line_1 text, p_line_2 text, p_postal_code text, p_city text, p_state text, p_country text
) returns text
language sql immutable set search_path = ''
as $$
  select concat_ws(', ', p_line_1, p_line_2, p_postal_code || ' ' || p_city, p_state, p_country)
$$;

create view public.shipping_addresses_view with (security_invoker) as
select address_id, customer_id, customer_id as user_id, outlet_name, address_line_1, address_line_2,
  postal_code, city, state, country, person_in_charge, phone_number, is_deliverable,
  is_main_business_address, deleted_at is not null as is_deleted, deleted_at,
  private.one_line_address(address_line_1, address_line_2, postal_code, city, state, country)
    as full_address
from public.shipping_addresses;

-- Access

alter table public.shipping_addresses enable row level security;

create policy "own or staff read" on public.shipping_addresses for select to authenticated
using (customer_id = (select private.my_customer_id()) or (select private.is_staff()));

grant select on public.shipping_addresses, public.shipping_addresses_view to authenticated;
grant execute on function private.one_line_address to authenticated;
