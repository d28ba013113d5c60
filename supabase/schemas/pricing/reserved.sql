-- Products that are kept for named customers and groups. No foreign keys: one whose last customer is deleted
-- stays hidden, and does not fall open to all.

create table public.reserved_products (
  product_code text primary key references public.products on update cascade on delete cascade,
  customer_ids uuid[] not null,
  group_ids uuid[] not null
);

-- The products that are kept from the caller.
create function private.hidden_codes() returns setof text
language plpgsql stable security definer rows 20 set search_path = ''
as $$
begin
  return query
  select kept.product_code from public.reserved_products kept
  where not exists (
    select from public.profiles me left join public.customers c on c.id = me.customer_id
    where me.id = (select auth.uid()) and (me.is_admin or c.id = any (kept.customer_ids) or c.group_id = any (kept.group_ids)));
end
$$;

-- An own label's brand or stock group would give it away.
create function private.hidden_groupings(out brands text[], out stock_groups text[])
language plpgsql stable security definer set search_path = ''
as $$
begin
  with hidden as materialized (select code, brand, stock_group from public.products where code in (select private.hidden_codes()))
  select array(
      select brand from hidden where brand is not null group by brand
      having count(*) = (select count(*) from public.products where brand = hidden.brand)),
    array(
      select stock_group from hidden where stock_group is not null group by stock_group
      having count(*) = (select count(*) from public.products where stock_group = hidden.stock_group))
  into brands, stock_groups;
end
$$;

create function private.reserved_for(p_code text) returns jsonb
language sql stable set search_path = ''
as $$
  select jsonb_build_object('kept_for', case when kept.product_code is null then '{everyone}' else array(
    select name from public.customer_groups where id = any (group_ids)
    union all select business_name from public.customers where id = any (customer_ids) order by 1) end)
  from (select) one left join public.reserved_products kept on product_code = p_code
$$;

-- With no customer and no group, the product is for everyone again.
create function private.reserve_product(p_code text, p_customer_ids uuid[], p_group_ids uuid[], p_expected jsonb) returns void
language plpgsql security definer set search_path = ''
as $$
declare
  v_new public.reserved_products;
  v_before jsonb;
begin
  perform private.require_can_for_all('prices');
  if cardinality(p_customer_ids || p_group_ids) > 200 then
    perform private.refuse(400, 'too_many', 'A product can be kept for at most 200 customers and groups. Put them in a group.');
  end if;
  perform private.lock_product(p_code);
  v_new := (p_code, array(select id from public.customers where id = any (p_customer_ids) order by id),
    array(select id from public.customer_groups where id = any (p_group_ids) order by id));
  if not (v_new.customer_ids @> p_customer_ids and v_new.group_ids @> p_group_ids) then
    perform private.refuse(404, 'customer_not_found', 'One of those customers or groups does not exist.');
  end if;
  perform private.require_unchanged(
    jsonb_build_object('customer_ids', coalesce(customer_ids, '{}'), 'group_ids', coalesce(group_ids, '{}')), p_expected, to_jsonb(v_new))
  from (select) one left join public.reserved_products on product_code = p_code;

  v_before := private.reserved_for(p_code);
  delete from public.reserved_products where product_code = p_code;
  insert into public.reserved_products select (v_new).* where v_new.customer_ids || v_new.group_ids <> '{}';
  perform private.index_price_tags(array[p_code]);
  perform private.audit_difference('product-reserved', jsonb_build_object('product', p_code), v_before, private.reserved_for(p_code));
end
$$;

-- Access

create function public.reserve_product(
  code text, customer_ids uuid[] default '{}', group_ids uuid[] default '{}', expected jsonb default null,
  request_id uuid default null
) returns void
language sql set search_path = ''
as $$
  select private.reserve_product(code, customer_ids, group_ids, expected)
  where private.is_new_request(request_id, 'reserve_product', row(code, customer_ids, group_ids, expected))
$$;

alter table public.reserved_products enable row level security;

create policy "staff read" on public.reserved_products for select to authenticated
using ((select private.can('see-products')));

create policy "not if kept for others" on public.products as restrictive for select to authenticated
using (code not in (select private.hidden_codes()));
create policy "not if kept for others" on public.product_sizes as restrictive for select to authenticated
using (product_code not in (select private.hidden_codes()));
create policy "not if kept for others" on public.product_prices as restrictive for select to authenticated
using (product_code not in (select private.hidden_codes()));
create policy "not if kept for others" on public.special_prices as restrictive for select to authenticated
using (product_code not in (select private.hidden_codes()));
create policy "not if kept for others" on public.product_pictures as restrictive for select to authenticated
using (product_code not in (select private.hidden_codes()));
create policy "not if kept for others" on public.halal_certificates as restrictive for select to authenticated
using (product_code not in (select private.hidden_codes()));
create policy "not if kept for others" on public.favourites as restrictive for insert to authenticated
with check (product_code not in (select private.hidden_codes()));
create policy "not if kept for others" on public.brands as restrictive for select to authenticated
using (name <> all ((select brands from private.hidden_groupings())::text[]));
create policy "not if kept for others" on public.stock_groups as restrictive for select to authenticated
using (code <> all ((select stock_groups from private.hidden_groupings())::text[]));

grant select on public.reserved_products to authenticated;
grant execute on function public.reserve_product, private.reserve_product, private.hidden_codes, private.hidden_groupings
  to authenticated;
