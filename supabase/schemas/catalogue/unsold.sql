-- Renaming and deleting what was never sold. Orders and invoices name goods by code and size, with no
-- foreign key, so anything that has been sold keeps its name and can only be withdrawn.

create index on public.order_lines (code, uom);
create index on public.packed_lines (code, uom) where replaces_line is not null;

-- Whatever sells, packs or fills a cart locks its customer's row before it reads the catalogue. Locking
-- that table therefore waits for all such work and holds back more, at no cost to a checkout at any
-- other time. Buyers queue behind this, so it does not wait long.
create function private.pause_trade() returns void
language plpgsql set search_path = '' set lock_timeout = '2s'
as $$
begin
  lock table public.customers in exclusive mode;
exception when lock_not_available or deadlock_detected then
  perform private.refuse(409, 'shop_busy', 'The shop is busy with other work, so nothing was changed. Please try again.');
end
$$;

-- Refuses if any of these products has been sold or is about to be: in this size, or with null in any.
create function private.require_unsold(p_codes text[], p_uom text, p_name text, p_action text) returns void
language plpgsql set search_path = ''
as $$
begin
  perform private.refuse(409, 'already_sold', format('%s was sold on %s, so it cannot be %s. Withdraw it instead.',
    p_name, private.order_label(o.invoice_number, o.order_number), p_action))
  from (
    select order_number from public.order_lines where code = any (p_codes) and uom = coalesce(p_uom, uom)
    union all
    select order_number from public.packed_lines
    where replaces_line is not null and code = any (p_codes) and uom = coalesce(p_uom, uom)
    limit 1
  ) sold join public.orders o using (order_number);

  -- Even a declined payment can turn out to be paid, for as long as the gateway is asked about it.
  perform private.refuse(409, 'being_sold', format(
    '%s is in card payment %s, which may still go through, so it cannot be %s yet. Withdraw it, or try again in two days.',
    p_name, payment_id, p_action))
  from public.payments, jsonb_array_elements(draft -> 'lines') as line
  where next_query_at is not null and line ->> 'code' = any (p_codes) and line ->> 'uom' = coalesce(p_uom, line ->> 'uom');

  perform private.refuse(409, 'being_sold', format(
    '%s is being packed as a substitute on %s, so it cannot be %s. Withdraw it instead.',
    p_name, private.order_label(o.invoice_number, o.order_number), p_action))
  from public.worksheet_entries join public.orders o using (order_number)
  where entry #>> '{substitute,code}' = any (p_codes)
    and entry #>> '{substitute,uom}' = coalesce(p_uom, entry #>> '{substitute,uom}');
end
$$;

-- Locks a product, or one of its sizes, that was never sold. A refusal holds up no buyer.
create function private.lock_unsold(p_code text, p_uom text, p_action text) returns void
language plpgsql set search_path = ''
as $$
declare
  v_name text := concat('Size ' || p_uom || ' of ', p_code);
begin
  perform private.lock_catalogue();
  perform private.lock_product(p_code);
  if p_uom is not null and not exists (select from public.product_sizes where (product_code, uom) = (p_code, p_uom)) then
    perform private.refuse(404, 'size_not_found', 'There is no such size. It may just have been renamed.');
  end if;
  perform private.require_unsold(array[p_code], p_uom, v_name, p_action);
  perform private.pause_trade();
  perform private.require_unsold(array[p_code], p_uom, v_name, p_action);
end
$$;

-- Its sizes, prices, picture, favourites and cart lines follow it. Returns the code as stored.
create function private.rename_product(p_code text, p_new_code text) returns text
language plpgsql security definer set search_path = ''
as $$
declare
  v_code text;
begin
  perform private.require_can('prices');
  perform private.lock_catalogue();
  v_code := private.free_product_code(p_new_code, p_code);
  perform private.lock_unsold(p_code, null, 'renamed');
  update public.products set code = v_code where code = p_code;
  perform private.audit_difference('product-renamed', '{}',
    jsonb_build_object('product', p_code), jsonb_build_object('product', v_code));
  return v_code;
end
$$;

create function private.rename_product_size(p_code text, p_uom text, p_new_uom text) returns void
language plpgsql security definer set search_path = ''
as $$
declare
  v_uom text;
begin
  perform private.require_can('prices');
  v_uom := upper(private.filled_name(p_new_uom, 'The size', 10));
  perform private.lock_unsold(p_code, coalesce(p_uom, ''), 'renamed');
  perform private.refuse(409, 'name_taken', format('This product already has a size %s.', uom))
  from public.product_sizes where product_code = p_code and uom <> p_uom and private.name_key(uom) = private.name_key(v_uom);
  update public.product_sizes set uom = v_uom where (product_code, uom) = (p_code, p_uom);
  perform private.audit_difference('size-renamed', jsonb_build_object('product', p_code),
    jsonb_build_object('size', p_uom), jsonb_build_object('size', v_uom));
end
$$;

-- Prices go first and by themselves, so that the search index counts the product out of each market.
create function private.delete_sizes(p_code text, p_uom text) returns void
language sql set search_path = ''
as $$
  delete from public.cart_items where product_code = p_code and uom = coalesce(p_uom, uom);
  delete from public.product_prices where product_code = p_code and uom = coalesce(p_uom, uom);
  delete from public.product_sizes where product_code = p_code and uom = coalesce(p_uom, uom);
$$;

create function private.delete_product_size(p_code text, p_uom text) returns void
language plpgsql security definer set search_path = ''
as $$
begin
  perform private.require_can('prices');
  perform private.lock_unsold(p_code, coalesce(p_uom, ''), 'deleted');
  perform private.delete_sizes(p_code, p_uom);
  perform private.audit('size-deleted', null, jsonb_build_object('product', p_code, 'size', p_uom), null);
end
$$;

-- Returns the path of its picture, if no other product shows that, for the caller to remove.
create function private.delete_product(p_code text) returns text
language plpgsql security definer set search_path = ''
as $$
declare
  v_picture text;
  v_description text;
begin
  perform private.require_can('prices');
  perform private.lock_unsold(p_code, null, 'deleted');
  v_picture := private.set_product_picture(p_code, null);
  perform private.delete_sizes(p_code, null);
  delete from public.products where code = p_code returning description into v_description;
  perform private.audit('product-deleted', null, jsonb_build_object('product', p_code, 'description', v_description), null);
  return v_picture;
end
$$;

-- Returns the codes of its products.
create function private.lock_brand(p_name text) returns text[]
language plpgsql set search_path = ''
as $$
begin
  perform private.lock_catalogue();
  if not exists (select from public.brands where name = p_name) then
    perform private.refuse(404, 'brand_not_found', 'There is no such brand. It may just have been renamed.');
  end if;
  return array(select code from public.products where brand = p_name);
end
$$;

-- Its products stay, with no brand. No order names a brand, so trade need not pause.
create function private.delete_brand(p_name text) returns void
language plpgsql security definer set search_path = ''
as $$
declare
  v_codes text[];
begin
  perform private.require_can('prices');
  v_codes := private.lock_brand(p_name);
  perform private.require_unsold(v_codes, null, 'The brand ' || p_name, 'deleted');
  update public.products set brand = null where brand = p_name;
  delete from public.brands where name = p_name;
  perform private.audit('brand-deleted', null, jsonb_build_object('brand', p_name, 'products', cardinality(v_codes)), null);
end
$$;

-- Takes each of its products off sale, and returns how many that was. The trail names the first hundred.
create function private.withdraw_brand(p_name text) returns integer
language plpgsql security definer set search_path = ''
as $$
declare
  v_codes text[];
begin
  perform private.require_can('prices');
  perform private.lock_brand(p_name);
  with withdrawn as (update public.products set is_active = false where brand = p_name and is_active returning code)
  select array(select code from withdrawn order by code) into v_codes;
  perform private.audit('brand-withdrawn', null, null,
    jsonb_build_object('brand', p_name, 'products', cardinality(v_codes), 'codes', v_codes[1:100]))
  where v_codes <> '{}';
  return cardinality(v_codes);
end
$$;

-- Access

create function public.rename_product(code text, new_code text, request_id uuid default null) returns text
language sql set search_path = ''
as $$
  select case when private.is_new_request(request_id, 'rename_product', row(code, new_code))
    then private.keep_result(request_id, private.rename_product(code, new_code))
    else private.kept_result(request_id) end
$$;

create function public.rename_product_size(code text, uom text, new_uom text, request_id uuid default null) returns void
language sql set search_path = ''
as $$
  select private.rename_product_size(code, uom, new_uom)
  where private.is_new_request(request_id, 'rename_product_size', row(code, uom, new_uom))
$$;

create function public.delete_product(code text, request_id uuid default null) returns text
language sql set search_path = ''
as $$
  select case when private.is_new_request(request_id, 'delete_product', row(code))
    then private.keep_result(request_id, private.delete_product(code))
    else private.kept_result(request_id) end
$$;

create function public.delete_product_size(code text, uom text, request_id uuid default null) returns void
language sql set search_path = ''
as $$
  select private.delete_product_size(code, uom)
  where private.is_new_request(request_id, 'delete_product_size', row(code, uom))
$$;

create function public.delete_brand(brand text, request_id uuid default null) returns void
language sql set search_path = ''
as $$ select private.delete_brand(brand) where private.is_new_request(request_id, 'delete_brand', row(brand)) $$;

create function public.withdraw_brand(brand text, request_id uuid default null) returns integer
language sql set search_path = ''
as $$
  select case when private.is_new_request(request_id, 'withdraw_brand', row(brand))
    then private.keep_result(request_id, private.withdraw_brand(brand))
    else private.kept_result(request_id)::integer end
$$;

grant execute on function public.rename_product, private.rename_product, public.rename_product_size,
  private.rename_product_size, public.delete_product, private.delete_product, public.delete_product_size,
  private.delete_product_size, public.delete_brand, private.delete_brand, public.withdraw_brand,
  private.withdraw_brand to authenticated;
