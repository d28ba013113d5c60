-- How the columns of each kind of file were last matched by hand.

create table public.column_choices (
  id bigint generated always as identity primary key,
  -- Null for the shop's own. A customer has its own for its order files.
  customer_id uuid references public.customers on delete cascade,
  kind text not null check (length(kind) <= 20),
  headings text[] not null check (cardinality(headings) <= 500),
  -- {field: its column, counted from 0, or null}
  mapping jsonb not null check (length(mapping::text) <= 2000),
  unique nulls not distinct (customer_id, kind)
);

create function private.remember_columns(p_kind text, p_headings text[], p_mapping jsonb) returns void
language plpgsql security definer set search_path = ''
as $$
declare
  v_permission text := '{"catalogue": "prices", "customers": "customers", "sales": "customers", "invoices": "books",
    "order": "orders", "special-prices": "prices", "stock": "see-products"}'::jsonb ->> p_kind;
  v_customer_id uuid;
begin
  if v_permission is null then
    perform private.refuse(400, 'invalid',
      'The kind of file must be catalogue, customers, invoices, sales, order, special-prices or stock.');
  elsif p_kind = 'order' and not private.can('orders') then
    v_customer_id := private.shopper_id(null);
  else
    perform private.require_can(v_permission);
  end if;
  perform private.require_object(p_mapping, 'The mapping');
  if (cardinality(p_headings) between 1 and 500) is not true then
    perform private.refuse(400, 'invalid', 'A file has from 1 to 500 headings.');
  elsif length(p_mapping::text) > 2000 or exists (
    select from jsonb_each(p_mapping)
    where case when value::text ~ '^[0-9]{1,3}$' then value::integer >= cardinality(p_headings) else value <> 'null' end
  ) then
    perform private.refuse(400, 'invalid', 'The mapping gives each field the place of a heading, counted from 0, or null.');
  end if;

  insert into public.column_choices (customer_id, kind, headings, mapping)
  values (v_customer_id, p_kind, array(select left(coalesce(heading, ''), 100) from unnest(p_headings) as heading), p_mapping)
  on conflict (customer_id, kind) do update set (headings, mapping) = (excluded.headings, excluded.mapping);
end
$$;

-- Access

create function public.remember_columns(kind text, headings text[], mapping jsonb) returns void
language sql set search_path = ''
as $$ select private.remember_columns(kind, headings, mapping) $$;

alter table public.column_choices enable row level security;

create policy "own read" on public.column_choices for select to authenticated
using (customer_id = (select private.my_customer_id()) or customer_id is null
  and ((select private.can('see-accounts')) or kind = 'stock' and (select private.can('see-products'))));

grant select on public.column_choices to authenticated;
grant execute on function public.remember_columns, private.remember_columns to authenticated;
