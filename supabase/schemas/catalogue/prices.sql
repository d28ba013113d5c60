-- Each price tag's prices. What a customer pays is worked out in pricing/resolving.sql.

create table public.product_prices (
  product_code text,
  uom text,
  price_tag text references public.price_tags on update cascade,
  -- Of one, or for a weighed size of a kilogram.
  price_sen bigint not null check (price_sen between 1 and 100000000),
  -- See pricing/waiting_changes.sql.
  next_price_sen bigint check (next_price_sen between 1 and 100000000),
  next_from date,
  next_change_id bigint references public.price_changes,
  primary key (price_tag, product_code, uom),
  foreign key (product_code, uom) references public.product_sizes on update cascade on delete cascade
);
create index on public.product_prices (product_code, uom);
create index on public.product_prices (next_change_id, price_tag) where next_change_id is not null;

create trigger drop_waiting before update of price_sen on public.product_prices
for each row execute function private.drop_waiting_price();

-- Access

alter table public.product_prices enable row level security;

create policy "own tag or staff read" on public.product_prices for select to authenticated
using (price_tag = (select private.my_price_tag()) or (select private.can('see-products')));

grant select on public.product_prices to authenticated;
