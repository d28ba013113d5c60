-- Products, their sizes, prices and pictures, and each login's favourites.

create table public.brands (
  name text primary key check (length(name) between 1 and 100)
);

create table public.stock_groups (
  code text primary key check (length(code) between 1 and 60),
  -- FG_FROZEN_CURRY PUFF/PASTRY reads "Curry Puff / Pastry".
  label text not null generated always as (
    initcap(replace(coalesce(nullif(split_part(code, '_', 3), ''), code), '/', ' / '))
  ) stored
);

create table public.products (
  code text primary key check (length(code) between 1 and 30),
  description text not null check (length(description) between 1 and 200),
  dimensions text check (length(dimensions) <= 200),
  remark1 text check (length(remark1) <= 200),
  remark2 text check (length(remark2) <= 200),
  -- Other words that buyers search by, such as the English name of a Malay dish.
  keywords text check (length(keywords) <= 300),
  stock_group text references public.stock_groups on update cascade,
  brand text references public.brands on update cascade,
  irbm_classification text not null default '022' check (irbm_classification ~ '^[0-9]{3}$'),
  is_active boolean not null default true,
  is_out_of_stock boolean not null default false,
  created_at timestamptz not null default private.business_now()
);
create index on public.products (stock_group);
create index on public.products (brand);

create table public.product_sizes (
  product_code text references public.products on update cascade,
  uom text check (length(uom) between 1 and 10),
  is_active boolean not null default true,
  primary key (product_code, uom)
);

create table public.product_prices (
  product_code text,
  uom text,
  price_tag text references public.price_tags on update cascade,
  price_sen bigint not null check (price_sen between 1 and 100000000),
  primary key (price_tag, product_code, uom),
  foreign key (product_code, uom) references public.product_sizes on update cascade on delete cascade
);
create index on public.product_prices (product_code, uom);

create table public.product_pictures (
  product_code text primary key references public.products on update cascade on delete cascade,
  -- A path inside the product-images bucket.
  picture_url text not null check (length(picture_url) <= 300),
  date_modified timestamptz not null default private.business_now()
);

create table public.favourites (
  user_id uuid default auth.uid() references public.profiles on delete cascade,
  product_code text references public.products on update cascade on delete cascade,
  primary key (user_id, product_code)
);
create index on public.favourites (product_code);

-- The one place that says what can be bought and at what price. These are views because the planner
-- cannot see into a function with a pinned search path.
create view private.tag_prices with (security_invoker) as
select price.price_tag, price.product_code, price.uom, price.price_sen
from public.product_prices price
join public.product_sizes size on (size.product_code, size.uom) = (price.product_code, price.uom)
join public.products p on p.code = price.product_code
where p.is_active and size.is_active;

create view private.customer_prices with (security_invoker) as
select c.id as customer_id, price.product_code, price.uom, price.price_sen
from public.customers c join private.tag_prices price using (price_tag)
where c.status = 'approved';

create view public.products_view with (security_invoker) as
select p.code, p.description, price.uom, price.price_sen, p.is_out_of_stock, p.dimensions,
  p.remark1, p.remark2, p.brand, p.stock_group, g.label as stock_group_label,
  picture.picture_url,
  exists (
    select from public.favourites f where f.user_id = (select auth.uid()) and f.product_code = p.code
  ) as is_favorite
from private.customer_prices price
join public.products p on p.code = price.product_code
left join public.stock_groups g on g.code = p.stock_group
left join public.product_pictures picture on picture.product_code = p.code
where price.customer_id = (select private.my_customer_id());

insert into storage.buckets (id, name, public, file_size_limit, allowed_mime_types)
values ('product-images', 'product-images', true, 5 * 1024 * 1024,
  array['image/webp', 'image/jpeg', 'image/png']);

-- Access

create function private.can_browse() returns boolean
language plpgsql stable set search_path = ''
as $$
begin
  return private.my_price_tag() is not null or private.is_staff();
end
$$;

alter table public.brands enable row level security;
alter table public.stock_groups enable row level security;
alter table public.products enable row level security;
alter table public.product_sizes enable row level security;
alter table public.product_prices enable row level security;
alter table public.product_pictures enable row level security;
alter table public.favourites enable row level security;

create policy "shoppers and staff read" on public.brands for select to authenticated
using ((select private.can_browse()));
create policy "shoppers and staff read" on public.stock_groups for select to authenticated
using ((select private.can_browse()));
-- Withdrawn products stay readable, so that a cart can still name them.
create policy "shoppers and staff read" on public.products for select to authenticated
using ((select private.can_browse()));
create policy "shoppers and staff read" on public.product_sizes for select to authenticated
using ((select private.can_browse()));
create policy "shoppers and staff read" on public.product_pictures for select to authenticated
using ((select private.can_browse()));
create policy "own tag or staff read" on public.product_prices for select to authenticated
using (price_tag = (select private.my_price_tag()) or (select private.is_staff()));

create policy "own read" on public.favourites for select to authenticated
using (user_id = (select auth.uid()));
create policy "shoppers add their own" on public.favourites for insert to authenticated
with check (user_id = (select auth.uid()) and (select private.my_price_tag()) is not null);
create policy "own delete" on public.favourites for delete to authenticated
using (user_id = (select auth.uid()));

create policy "staff manage product images" on storage.objects for all to authenticated
using (bucket_id = 'product-images' and (select private.is_staff()))
with check (bucket_id = 'product-images' and (select private.is_staff()));

grant select on public.brands, public.stock_groups, public.products, public.product_sizes,
  public.product_prices, public.product_pictures, public.products_view, private.tag_prices,
  private.customer_prices to authenticated;
grant select, insert, delete on public.favourites to authenticated;
grant execute on function private.can_browse to authenticated;
