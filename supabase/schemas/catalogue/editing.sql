-- What staff do with the catalogue by hand: products, brands, sizes, prices and pictures.

create view public.manage_products_view with (security_invoker) as
select p.code, p.description, p.dimensions, p.remark1, p.remark2, p.keywords, p.stock_group, p.brand,
  p.irbm_classification, p.is_active, p.is_out_of_stock, p.created_at,
  g.label as stock_group_label, picture.picture_url,
  array(
    select uom from public.product_sizes where product_code = p.code and is_active order by uom
  ) as sizes,
  exists (
    select from public.product_prices join public.product_sizes size using (product_code, uom)
    where product_code = p.code and size.is_active
  ) or exists (select from public.special_prices where product_code = p.code) as is_priced,
  private.search_text(p.code, p.description, p.brand, p.keywords, g.label) as search_text,
  p.storage, p.origin, p.carton_contents, halal.issuer as halal_issuer, halal.number as halal_number,
  halal.expires_on as halal_expires_on, halal.status as halal_status,
  exists (select from public.reserved_products where product_code = p.code) as is_reserved
from public.products p
left join public.stock_groups g on g.code = p.stock_group
left join public.product_pictures picture on picture.product_code = p.code
left join private.halal_states halal on halal.product_code = p.code
where (select private.can('see-products'));

-- Products

create function private.lock_product(p_code text) returns public.products
language plpgsql set search_path = ''
as $$
declare
  v_product public.products;
begin
  perform private.lock_catalogue(p_is_shared => true);
  select * into v_product from public.products where code = p_code for no key update;
  if not found then
    perform private.refuse(404, 'product_not_found', 'There is no such product.');
  end if;
  return v_product;
end
$$;

create function private.checked_product(p_fields jsonb) returns public.products
language plpgsql set search_path = ''
as $$
declare
  v_product public.products := jsonb_populate_record(null::public.products, private.tidy_fields(p_fields));
begin
  perform private.filled_text(v_product.description, 'The description', 200),
    private.tidy_text(v_product.dimensions, 'The dimensions', 200),
    private.tidy_text(v_product.remark1, 'A remark', 200),
    private.tidy_text(v_product.remark2, 'A remark', 200),
    private.tidy_text(v_product.keywords, 'The keywords', 300),
    private.tidy_text(v_product.origin, 'The origin', 100),
    private.tidy_text(v_product.carton_contents, 'What a carton holds', 200);
  if (v_product.irbm_classification ~ '^[0-9]{3}$') is not true then
    perform private.refuse(400, 'invalid', 'The classification has three digits, such as 022.');
  elsif v_product.is_active is null or v_product.is_out_of_stock is null then
    perform private.refuse(400, 'invalid', 'Active and out of stock must each be true or false.');
  elsif v_product.storage not in ('frozen', 'chilled', 'dry') then
    perform private.refuse(400, 'invalid_storage', 'Storage is frozen, chilled or dry, or left blank.');
  elsif v_product.brand is not null and not exists (select from public.brands where name = v_product.brand) then
    perform private.refuse(400, 'unknown_brand', 'There is no such brand. It may just have been renamed.');
  elsif v_product.stock_group is not null
    and not exists (select from public.stock_groups where code = v_product.stock_group) then
    perform private.refuse(400, 'unknown_stock_group', 'There is no such stock group.');
  end if;
  return v_product;
end
$$;

-- A code as it will be stored, for a new product or for the one that has p_own_code. The caller holds
-- the catalogue's lock.
create function private.free_product_code(p_code text, p_own_code text default null) returns text
language plpgsql set search_path = ''
as $$
declare
  v_code text := private.filled_name(p_code, 'The code', 30);
begin
  -- The code ends the address of the product's page, where "." and ".." would lead elsewhere.
  if v_code !~ '[[:alnum:]]' then
    perform private.refuse(400, 'invalid', 'The code needs at least one letter or digit.');
  elsif exists (
    select from public.products
    where private.name_key(code) = (select private.name_key(v_code)) and code is distinct from p_own_code
  ) then
    perform private.refuse(409, 'name_taken', format('Another product has the code %s.', v_code));
  end if;
  return v_code;
end
$$;

-- Returns the code as stored.
create function private.create_product(p_product jsonb) returns text
language plpgsql security definer set search_path = ''
as $$
declare
  v_product public.products;
begin
  perform private.require_can('prices');
  perform private.require_object(p_product, 'The product');
  perform private.lock_catalogue();
  v_product := private.checked_product(
    '{"irbm_classification": "022", "is_active": true, "is_out_of_stock": false}' || jsonb_strip_nulls(p_product));
  v_product.code := private.free_product_code(v_product.code);
  v_product.created_at := private.business_now();
  insert into public.products select (v_product).*;
  perform private.save_halal_fields(v_product.code, p_product);
  perform private.audit('product-created', null, null,
    jsonb_strip_nulls(to_jsonb(v_product) - 'created_at' || private.halal_fields(v_product.code)));
  return v_product.code;
end
$$;

-- Changes the fields that are named and keeps the others. Only rename_product changes the code.
create function private.change_product(p_code text, p_changes jsonb, p_expected jsonb) returns void
language plpgsql security definer set search_path = ''
as $$
declare
  v_before jsonb;
  v_new public.products;
begin
  perform private.require_can('prices');
  perform private.require_object(p_changes, 'The changes');
  v_before := to_jsonb(private.lock_product(p_code));
  v_before := v_before || private.halal_fields(p_code);
  perform private.require_unchanged(v_before, p_expected, p_changes);
  v_new := private.checked_product(v_before || (p_changes - 'code' - 'created_at'));
  update public.products
  set description = v_new.description, dimensions = v_new.dimensions, remark1 = v_new.remark1,
    remark2 = v_new.remark2, keywords = v_new.keywords, stock_group = v_new.stock_group, brand = v_new.brand,
    irbm_classification = v_new.irbm_classification, is_active = v_new.is_active,
    is_out_of_stock = v_new.is_out_of_stock, storage = v_new.storage, origin = v_new.origin,
    carton_contents = v_new.carton_contents
  where code = p_code;
  perform private.save_halal_fields(p_code, v_before || p_changes);
  perform private.audit_difference('product-changed', jsonb_build_object('product', p_code), v_before,
    to_jsonb(v_new) || private.halal_fields(p_code));
end
$$;

-- Sizes and prices

-- A size with these changes. What is null stays as it is. The numbers are numeric so that a fraction
-- can be refused in words.
create function private.changed_size(
  p_size public.product_sizes, p_nominal_grams numeric, p_is_loose boolean, p_rate numeric, p_is_weighed boolean
) returns public.product_sizes
language plpgsql set search_path = ''
as $$
begin
  if p_nominal_grams not between 1 and 1000000 or p_nominal_grams <> trunc(p_nominal_grams) then
    perform private.refuse(400, 'invalid_weight',
      format('The nominal weight of %s must be in whole grams, from 1 g to 1,000 kg.', p_size.uom));
  elsif p_rate not between 1 and 100000 or p_rate <> trunc(p_rate) then
    perform private.refuse(400, 'invalid_rate',
      format('The rate of %s must be a whole number from 1 to 100,000.', p_size.uom));
  elsif not p_is_weighed and (p_nominal_grams is not null or p_is_loose) then
    perform private.refuse(400, 'invalid_weight',
      format('%s cannot be loose or have a nominal weight if it is not weighed.', p_size.uom));
  end if;

  p_size.nominal_grams := case when p_is_weighed is not false then coalesce(p_nominal_grams, p_size.nominal_grams) end;
  p_size.is_loose := p_is_weighed is not false and coalesce(p_is_loose, p_size.is_loose, false);
  p_size.rate := coalesce(p_rate, p_size.rate, 1);
  if (p_size.is_loose or p_is_weighed) and p_size.nominal_grams is null then
    perform private.refuse(400, 'invalid_weight',
      format('%s needs a nominal weight to be sold by the kilogram.', p_size.uom));
  end if;
  return p_size;
end
$$;

create function private.audited_size(p_size public.product_sizes) returns jsonb
language sql immutable set search_path = ''
as $$
  select jsonb_build_object('on_sale', p_size.is_active, 'nominal_weight', private.kilograms(p_size.nominal_grams),
    'is_loose', p_size.is_loose, 'rate', p_size.rate)
$$;

-- Adds a size or changes one. Its prices keep their figures when it becomes weighed or stops being so.
create function private.save_product_size(
  p_code text, p_uom text, p_is_active boolean, p_nominal_grams numeric, p_is_loose boolean, p_rate numeric,
  p_is_weighed boolean, p_expected jsonb
) returns void
language plpgsql security definer set search_path = ''
as $$
declare
  v_uom text;
  v_old public.product_sizes;
  v_new public.product_sizes;
  v_subject jsonb;
begin
  perform private.require_can('prices');
  perform private.lock_product(p_code);
  v_uom := private.filled_name(p_uom, 'The size', 10);
  select * into v_old from public.product_sizes
  where product_code = p_code and private.name_key(uom) = private.name_key(v_uom)
  order by uom = p_uom desc, uom = v_uom desc limit 1;
  v_new := v_old;
  v_new.product_code := p_code;
  v_new.uom := coalesce(v_old.uom, upper(v_uom));
  v_new.is_active := p_is_active is not false;
  v_new := private.changed_size(v_new, p_nominal_grams, p_is_loose, p_rate, p_is_weighed);
  perform private.require_unchanged(to_jsonb(v_old), p_expected, to_jsonb(v_new));
  v_subject := jsonb_build_object('product', p_code, 'size', v_new.uom);

  if v_old.uom is not null then
    update public.product_sizes
    set (is_active, nominal_grams, is_loose, rate) = (v_new.is_active, v_new.nominal_grams, v_new.is_loose, v_new.rate)
    where product_code = p_code and uom = v_new.uom;
    perform private.audit_difference('size-changed', v_subject, private.audited_size(v_old), private.audited_size(v_new));
  elsif (select count(*) from public.product_sizes where product_code = p_code) >= 20 then
    perform private.refuse(409, 'too_many', 'A product can be given at most 20 sizes here.');
  else
    insert into public.product_sizes select (v_new).*;
    perform private.audit('size-added', null, null, v_subject || jsonb_strip_nulls(jsonb_build_object(
      'nominal_weight', private.kilograms(v_new.nominal_grams), 'is_loose', nullif(v_new.is_loose, false),
      'rate', nullif(v_new.rate, 1))));
  end if;
end
$$;

-- Takes [{uom, price_tag, price_sen}], all or nothing. A null price stops selling that size to that tag.
-- Prices that are not named stay, so an edit never undoes a colleague's import. The expected prices
-- go by names such as "PKT for P_Retail".
create function private.set_product_prices(p_code text, p_prices jsonb, p_expected jsonb) returns void
language plpgsql security definer set search_path = ''
as $$
declare
  v_cell record;
  v_old bigint;
  v_stored jsonb := '{}';
  v_wanted jsonb := '{}';
  v_before jsonb := '{}';
  v_after jsonb := '{}';
begin
  perform private.require_can('prices');
  perform private.lock_product(p_code);
  perform private.require_list(p_prices, 'The prices', 1000);

  for v_cell in
    select cell ->> 'uom' as uom, cell ->> 'price_tag' as tag, cell ->> 'price_sen' as sen,
      concat_ws(' for ', cell ->> 'uom', cell ->> 'price_tag') as name
    from jsonb_array_elements(p_prices) as cell
  loop
    if not exists (select from public.product_sizes where product_code = p_code and uom = v_cell.uom) then
      perform private.refuse(400, 'unknown_size', format('This product has no size %s.', left(v_cell.uom, 20)));
    elsif not exists (select from public.price_tags where code = v_cell.tag) then
      perform private.refuse(400, 'unknown_price_tag', format('There is no price tag %s.', left(v_cell.tag, 30)));
    elsif v_cell.sen !~ '^([1-9][0-9]{0,7}|100000000)$' then
      perform private.refuse(400, 'invalid_price',
        format('The price of %s must be from RM0.01 to RM1,000,000.00, or blank.', v_cell.name));
    end if;

    select price_sen into v_old from public.product_prices
    where (product_code, uom, price_tag) = (p_code, v_cell.uom, v_cell.tag);
    v_stored := jsonb_build_object(v_cell.name, v_old) || v_stored;
    v_wanted := v_wanted || jsonb_build_object(v_cell.name, v_cell.sen);
    if v_cell.sen is null then
      delete from public.product_prices where (product_code, uom, price_tag) = (p_code, v_cell.uom, v_cell.tag);
    else
      insert into public.product_prices (product_code, uom, price_tag, price_sen)
      values (p_code, v_cell.uom, v_cell.tag, v_cell.sen::bigint)
      on conflict (price_tag, product_code, uom) do update set price_sen = excluded.price_sen;
    end if;
    if v_old is distinct from v_cell.sen::bigint then
      v_before := jsonb_build_object(v_cell.name, v_old) || v_before;
      v_after := v_after || jsonb_build_object(v_cell.name, v_cell.sen::bigint);
    end if;
  end loop;
  perform private.require_unchanged(v_stored, p_expected, v_wanted);

  if v_after <> '{}' then
    perform private.audit_difference('prices-changed', jsonb_build_object('product', p_code),
      jsonb_build_object('price_sen', v_before), jsonb_build_object('price_sen', v_after));
  end if;
end
$$;

-- Shows a file that has been uploaded to product-images, or with null shows none.
-- Returns the path of the file that it replaces, if no other product shows that.
create function private.set_product_picture(p_code text, p_path text) returns text
language plpgsql security definer set search_path = ''
as $$
declare
  v_old text;
begin
  perform private.require_can('prices');
  perform private.lock_product(p_code);
  if private.tidy_text(p_path, 'The path', 300) is distinct from p_path or (p_path is not null
    and not exists (select from storage.objects where bucket_id = 'product-images' and name = p_path)) then
    perform private.refuse(400, 'file_not_found', 'That picture has not been uploaded.');
  end if;
  delete from public.product_pictures where product_code = p_code returning picture_url into v_old;
  insert into public.product_pictures (product_code, picture_url) select p_code, p_path where p_path is not null;
  perform private.audit_difference('picture-changed', jsonb_build_object('product', p_code),
    jsonb_build_object('picture', v_old), jsonb_build_object('picture', p_path));
  return (select v_old where not exists (select from public.product_pictures where picture_url = v_old));
end
$$;

-- Brands and stock groups

-- Adds a brand, or renames the one called p_old_name, whose products follow it.
create function private.save_brand(p_name text, p_old_name text) returns void
language plpgsql security definer set search_path = ''
as $$
declare
  v_name text;
begin
  perform private.require_can('prices');
  v_name := private.filled_name(p_name, 'The name', 100);
  perform private.lock_catalogue();
  if exists (
    select from public.brands where private.name_key(name) = private.name_key(v_name) and name is distinct from p_old_name
  ) then
    perform private.refuse(409, 'name_taken', format('There is already a brand called %s.', v_name));
  end if;

  if p_old_name is null then
    insert into public.brands (name) values (v_name);
    perform private.audit('brand-added', null, null, jsonb_build_object('brand', v_name));
    return;
  end if;
  update public.brands set name = v_name where name = p_old_name;
  if not found then
    perform private.refuse(404, 'brand_not_found', 'There is no such brand. It may just have been renamed.');
  end if;
  perform private.audit_difference('brand-renamed', '{}',
    jsonb_build_object('brand', p_old_name), jsonb_build_object('brand', v_name));
end
$$;

create function private.add_stock_group(p_code text) returns void
language plpgsql security definer set search_path = ''
as $$
declare
  v_code text;
begin
  perform private.require_can('prices');
  v_code := private.filled_name(p_code, 'The code', 60);
  perform private.lock_catalogue();
  insert into public.stock_groups (code) select v_code
  where not exists (select from public.stock_groups where private.name_key(code) = private.name_key(v_code))
  on conflict do nothing;
  if not found then
    perform private.refuse(409, 'name_taken', format('There is already a stock group %s.', v_code));
  end if;
  perform private.audit('stock-group-added', null, null, jsonb_build_object('stock_group', v_code));
end
$$;

-- Access

create function public.create_product(product jsonb, request_id uuid default null) returns text
language sql set search_path = ''
as $$
  select case when private.is_new_request(request_id, 'create_product', row(product))
    then private.keep_result(request_id, private.create_product(product))
    else private.kept_result(request_id) end
$$;

create function public.change_product(
  code text, changes jsonb, expected jsonb default null, request_id uuid default null
) returns void
language sql set search_path = ''
as $$
  select private.change_product(code, changes, expected)
  where private.is_new_request(request_id, 'change_product', row(code, changes, expected))
$$;

create function public.save_product_size(
  code text, uom text, is_active boolean default true, request_id uuid default null,
  nominal_grams numeric default null, is_loose boolean default null, rate numeric default null,
  is_weighed boolean default null, expected jsonb default null
) returns void
language sql set search_path = ''
as $$
  select private.save_product_size(code, uom, is_active, nominal_grams, is_loose, rate, is_weighed, expected)
  where private.is_new_request(request_id, 'save_product_size',
    row(code, uom, is_active, nominal_grams, is_loose, rate, is_weighed, expected))
$$;

create function public.set_product_prices(
  code text, prices jsonb, expected jsonb default null, request_id uuid default null
) returns void
language sql set search_path = ''
as $$
  select private.set_product_prices(code, prices, expected)
  where private.is_new_request(request_id, 'set_product_prices', row(code, prices, expected))
$$;

create function public.set_product_picture(
  code text, path text default null, request_id uuid default null
) returns text
language sql set search_path = ''
as $$
  select case when private.is_new_request(request_id, 'set_product_picture', row(code, path))
    then private.keep_result(request_id, private.set_product_picture(code, path))
    else private.kept_result(request_id) end
$$;

create function public.save_brand(
  name text, old_name text default null, request_id uuid default null
) returns void
language sql set search_path = ''
as $$
  select private.save_brand(name, old_name)
  where private.is_new_request(request_id, 'save_brand', row(name, old_name))
$$;

create function public.add_stock_group(code text, request_id uuid default null) returns void
language sql set search_path = ''
as $$
  select private.add_stock_group(code)
  where private.is_new_request(request_id, 'add_stock_group', row(code))
$$;

grant select on public.manage_products_view to authenticated;
grant execute on function public.create_product, private.create_product, public.change_product,
  private.change_product, public.save_product_size, private.save_product_size,
  public.set_product_prices, private.set_product_prices, public.set_product_picture,
  private.set_product_picture, public.save_brand, private.save_brand, public.add_stock_group,
  private.add_stock_group to authenticated;
