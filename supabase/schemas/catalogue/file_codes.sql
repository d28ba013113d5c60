-- Finding the products and sizes that the rows of a file name.

-- For each [{code, uom}], the product and size, or what is wrong. Codes match as they look, and a spelling that is
-- stored exactly wins. No uom names the size of a product that has only one.
create function private.sizes_named(p_rows jsonb)
returns table (given_code text, given_uom text, code text, uom text, is_loose boolean, problem text)
language sql stable set search_path = '' set enable_nestloop = off set jit = off
as $$
  with named as materialized (
    select distinct btrim(code) as code, coalesce(btrim(uom), '') as uom from jsonb_to_recordset(p_rows) as given (code text, uom text)
  ), goods as materialized (
    select distinct on (given) given, p.code
    from (select distinct code from named) codes (given)
    join public.products p on private.name_key(p.code) = private.name_key(given)
    order by given, p.code = given desc, p.code
  )
  select distinct on (named.code, named.uom) named.code, named.uom, goods.code, size.uom, size.is_loose, case
    when goods.code is null then format('No product has the code %s.', left(named.code, 30))
    when size.uom is null and named.uom = '' then format('%s needs its size.', named.code)
    when size.uom is null then format('%s has no size %s.', named.code, left(named.uom, 10))
  end
  from named
  left join goods on goods.given = named.code
  left join (
    select product_code, uom, is_loose, count(*) over (partition by product_code) = 1 as is_alone
    from public.product_sizes where product_code in (select code from goods)
  ) size on size.product_code = goods.code and case when named.uom = '' then size.is_alone
    else rtrim(private.name_key(size.uom), '.') = rtrim(private.name_key(named.uom), '.') end
  order by named.code, named.uom, size.uom = named.uom desc, size.uom
$$;
