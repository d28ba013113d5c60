-- What each customer can buy, and at what price.

create table public.product_prices (
  product_code text,
  uom text,
  price_tag text references public.price_tags on update cascade,
  -- Of one, or for a weighed size of a kilogram.
  price_sen bigint not null check (price_sen between 1 and 100000000),
  primary key (price_tag, product_code, uom),
  foreign key (product_code, uom) references public.product_sizes on update cascade on delete cascade
);
create index on public.product_prices (product_code, uom);

-- The one place that says what can be bought and at what price. These are views because the planner
-- cannot see into a function with a pinned search path. Here price_sen is always the price of one,
-- which for a weighed size is an estimate.
create view private.tag_prices with (security_invoker) as
select price.price_tag, price.product_code, price.uom,
  case when size.nominal_grams is null then price.price_sen
    else private.line_total_sen(null, 1, price.price_sen, size.nominal_grams) end as price_sen,
  case when size.nominal_grams is not null then price.price_sen end as price_per_kg_sen,
  size.nominal_grams, size.is_loose
from public.product_prices price
join public.product_sizes size on (size.product_code, size.uom) = (price.product_code, price.uom)
join public.products p on p.code = price.product_code
where p.is_active and size.is_active;

create view private.customer_prices with (security_invoker) as
select c.id as customer_id, price.product_code, price.uom, price.price_sen, price.price_per_kg_sen,
  price.nominal_grams, price.is_loose
from public.customers c join private.tag_prices price using (price_tag)
where c.status = 'approved';

-- Takes [{code, uom, quantity or grams}] and gives what each would come to, or null for one that is not sold.
create function private.price_items(p_items jsonb, p_customer_id uuid) returns jsonb
language plpgsql stable security definer set search_path = ''
as $$
declare
  v_customer_id uuid := private.shopper_id(p_customer_id);
begin
  perform private.require_list(p_items, 'The items', 500);
  return (
    select coalesce(jsonb_agg((
      select line.line_total_sen
      from private.customer_prices price, private.price_line(price.price_sen, price_per_kg_sen, nominal_grams,
        is_loose, (item ->> 'quantity')::integer, (item ->> 'grams')::integer) line
      where (customer_id, product_code, uom) = (v_customer_id, item ->> 'code', item ->> 'uom')
    ) order by place), '[]')
    from jsonb_array_elements(p_items) with ordinality as items (item, place));
end
$$;

create view public.products_view with (security_invoker) as
select p.code, p.description, price.uom, price.price_sen, p.is_out_of_stock, p.dimensions,
  p.remark1, p.remark2, p.brand, p.stock_group, g.label as stock_group_label,
  picture.picture_url,
  exists (
    select from public.favourites f where f.user_id = (select auth.uid()) and f.product_code = p.code
  ) as is_favorite,
  price.price_per_kg_sen, price.nominal_grams, price.is_loose, p.origin, p.carton_contents,
  halal.issuer as halal_issuer, halal.number as halal_number, halal.expires_on as halal_expires_on
from private.customer_prices price
join public.products p on p.code = price.product_code
left join public.stock_groups g on g.code = p.stock_group
left join public.product_pictures picture on picture.product_code = p.code
left join private.halal_states halal on halal.product_code = p.code and halal.status <> 'lapsed'
where price.customer_id = (select private.my_customer_id());

-- Access

create function public.price_items(items jsonb, customer_id uuid default null) returns jsonb
language sql stable set search_path = ''
as $$ select private.price_items(items, customer_id) $$;

alter table public.product_prices enable row level security;

create policy "own tag or staff read" on public.product_prices for select to authenticated
using (price_tag = (select private.my_price_tag()) or (select private.can('see-products')));

grant select on public.product_prices, public.products_view, private.tag_prices, private.customer_prices
  to authenticated;
grant execute on function public.price_items, private.price_items to authenticated;
