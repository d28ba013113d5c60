-- Loading counts from a file: [{line, code, quantity, uom, location}]. A product's rows add up.

-- What the accounting system counts that is not on the shelf. It takes goods off when their invoice is exported, so
-- it still has those that were packed before that, and no longer has those that were invoiced and are still to pack.
create view private.stock_in_transit with (security_invoker) as
select line.product_code, sum(sign * private.stock_units(each, is_by_weight, quantity, grams)) as quantity
from (
  select code as product_code, uom, quantity, grams, 1 as sign from public.packed_lines
  where order_number in (
    select order_number from private.fulfilment_states join public.orders using (order_number)
    where status <> 'cancelled' and invoice_number is null
    union
    select order_number from private.fulfilment_states join private.unexported_entries using (order_number)
    where status <> 'cancelled' and kind = 'invoice')
  union all
  select product_code, uom, quantity, grams, -1 as sign from private.unpacked_lines unpacked
  where exists (
    select from public.ledger_entries e join private.exported_entries on entry_id = e.id
    where e.order_number = unpacked.order_number and kind = 'invoice')
) line join private.stock_sizes using (product_code, uom)
group by line.product_code;

create type private.stock_row as (line integer, code varchar(30), uom varchar(10), location varchar(100), quantity numeric(10, 3));

create function private.stock_rows(p_rows jsonb) returns setof private.stock_row
language plpgsql stable rows 5000 set search_path = ''
as $$
begin
  return query select * from jsonb_populate_recordset(null::private.stock_row, p_rows);
exception when data_exception then
  perform private.refuse(400, 'invalid_rows', 'A row has a code that is too long, or a quantity that is no number below ten million.');
end
$$;

-- A row for each product, and one for each row that has a problem. A product with a bad row is left out whole.
create function private.plan_stock(p_rows jsonb, p_is_from_accounts boolean)
returns table (code text, in_file numeric, in_transit numeric, quantity numeric, line integer, problem text)
language sql stable set search_path = '' set jit = off
as $$
  with measured as materialized (
    select r.line, named.code, r.code as given, given_uom, r.quantity, named.problem, named.uom, r.location, case
      when given_uom = '' then r.quantity
      when size.is_loose then r.quantity
      when size.uom is not null then r.quantity * size.each
      -- Weighed goods are exported by the kilogram, so they may come back in it.
      when upper(given_uom) in ('KG', 'KGS', 'KGM') then (
        select case when is_loose then r.quantity else round(r.quantity * 1000 * rate / nominal_grams, 3) end
        from public.product_sizes where product_code = named.code and nominal_grams is not null order by is_loose desc, rate limit 1)
    end as units
    from private.stock_rows(p_rows) r
    left join private.sizes_named(p_rows) named on (given_code, given_uom) = (btrim(r.code), coalesce(btrim(r.uom), ''))
    left join private.stock_sizes size on (size.product_code, size.uom) = (named.code, named.uom)
  ), judged as materialized (
    select line, code, units, case
      when given is null or quantity is null or quantity = 'NaN' then 'A row needs a product code and a quantity.'
      when code is null or units is null then problem
      when row_number() over same > 1 then format('%s is also on line %s.', code, first_value(line) over same)
    end as problem
    from measured window same as (partition by code, upper(given_uom), location order by line)
  )
  select code, trim_scale(units), trim_scale(coalesce(transit.quantity, 0)), trim_scale(units - coalesce(transit.quantity, 0)), line, null
  from (select code, sum(units) as units, min(line) as line from judged group by code having count(problem) = 0) counts
  left join private.stock_in_transit transit on p_is_from_accounts and product_code = code
  union all
  select null, null, null, null, line, problem from judged where problem is not null
$$;

-- The sample holds the hundred that differ most from the shelf's figure.
create function private.preview_stock_import(p_rows jsonb, p_is_from_accounts boolean) returns jsonb
language plpgsql stable security definer set search_path = ''
as $$
begin
  perform private.require_stock_keeper();
  perform private.check_import_rows(p_rows, 20000, 'see-products');
  return (
    with plan as materialized (
      select plan.*, trim_scale((select on_shelf from private.stock_levels where product_code = code)) as on_shelf
      from private.plan_stock(p_rows, p_is_from_accounts) plan)
    select jsonb_build_object('product_count', count(code), 'new_count', count(code) filter (where on_shelf is null),
      'changed_count', count(*) filter (where on_shelf <> quantity), 'adjusted_count', count(*) filter (where in_transit <> 0),
      'absent_count', (select count(*) from public.stock) - count(on_shelf),
      'problems', coalesce(jsonb_agg(jsonb_build_object('line', line, 'message', problem) order by line) filter (where problem is not null), '[]'),
      'sample', (
        select coalesce(jsonb_agg(to_jsonb(most) - 'problem' || jsonb_build_object('unit', private.stock_unit(code),
          'description', (select description from public.products where code = most.code)) order by line), '[]')
        from (
          select * from plan where code is not null order by in_transit = 0, abs(quantity - on_shelf) desc nulls last, line limit 100
        ) most))
    from plan);
end
$$;

-- Returns what the preview says. Products that the file leaves out keep their figures.
create function private.import_stock(p_rows jsonb, p_is_from_accounts boolean, p_skip_problems boolean) returns jsonb
language plpgsql security definer set search_path = ''
as $$
declare
  v_preview jsonb := private.preview_stock_import(p_rows, p_is_from_accounts);
begin
  perform private.refuse_problems(v_preview -> 'problems') where p_skip_problems is not true;
  perform private.lock_stock_to_write(array(select code from private.sizes_named(p_rows)));
  perform private.count_stock(jsonb_agg(plan), array(select id from private.stock_moves))
  from private.plan_stock(p_rows, p_is_from_accounts) plan where problem is null;
  perform private.audit('stock-imported', null, null, jsonb_build_object('products', v_preview -> 'product_count',
    'changed', v_preview -> 'changed_count', 'newly_tracked', v_preview -> 'new_count',
    'rows_left_out', jsonb_array_length(v_preview -> 'problems'), 'is_from_accounts', p_is_from_accounts));
  return v_preview;
end
$$;

-- Access

create function public.preview_stock_import(rows jsonb, is_from_accounts boolean default true) returns jsonb
language sql set search_path = '' set statement_timeout = '60s'
as $$ select private.preview_stock_import(rows, is_from_accounts) $$;

create function public.import_stock(
  rows jsonb, is_from_accounts boolean default true, skip_problems boolean default false, request_id uuid default null
) returns jsonb
language sql set search_path = '' set statement_timeout = '60s'
as $$
  select case when private.is_new_request(request_id, 'import_stock', row(rows, is_from_accounts, skip_problems))
    then private.keep_result(request_id, private.import_stock(rows, is_from_accounts, skip_problems))
    else private.kept_result(request_id)::jsonb end
$$;

grant execute on function public.preview_stock_import, private.preview_stock_import, public.import_stock, private.import_stock
  to authenticated;
