-- Counts, goods that came in, and the upkeep of the figures.

-- Whatever writes the table of stock goes one at a time, and then locks its rows as orders do.
create function private.lock_stock_to_write(p_codes text[]) returns void
language plpgsql set search_path = ''
as $$
begin
  perform private.lock_catalogue(p_is_shared => true), pg_advisory_xact_lock(hashtext('stock'));
  perform private.lock_stock(p_codes);
end
$$;

create function private.require_stock_keeper() returns void
language sql set search_path = ''
as $$ select private.require_can('prices', 'packing', 'books') $$;

-- Takes [{code, quantity}]. The moves are those that had been made when the figures were worked out.
create function private.count_stock(p_counts jsonb, p_move_ids bigint[]) returns void
language sql set search_path = ''
as $$
  with counts as (select * from jsonb_to_recordset(p_counts) as given (code text, quantity numeric)), absorbed as (
    delete from private.stock_moves where id = any (p_move_ids) and product_code in (select code from counts)
  ), untracked as (
    delete from public.stock where product_code in (select code from counts where quantity is null)
  )
  insert into public.stock (product_code, counted) select code, quantity from counts where quantity is not null
  on conflict (product_code) do update set (counted, counted_at, moved) = (excluded.counted, excluded.counted_at, 0)
$$;

-- Checks [{code, quantity}], locks their stock, and gives {code: what is on the shelf}.
create function private.lock_stock_rows(p_rows jsonb, p_is_count boolean) returns jsonb
language plpgsql set search_path = ''
as $$
declare
  v_codes text[];
begin
  perform private.require_stock_keeper();
  perform private.require_list(p_rows, 'The rows', 20000);
  v_codes := array(select given ->> 'code' from jsonb_array_elements(p_rows) as given);
  perform private.lock_stock_to_write(v_codes);
  perform private.refuse(404, 'product_not_found', format('No product has the code %s.', left(given, 30)))
  from unnest(v_codes) as given where not exists (select from public.products where code = given);
  perform private.refuse(400, 'invalid_rows', format('%s is named twice.', code))
  from unnest(v_codes) as code group by code having count(*) > 1;
  perform private.refuse(400, 'invalid_quantity', format(
    'The quantity of %s must be a number %s 9,999,999, with at most three decimals.', given ->> 'code',
    case when p_is_count then 'from 0 to' else 'up to' end))
  from jsonb_array_elements(p_rows) as given
  where (given ->> 'quantity' ~ (case when p_is_count then '^' else '^-?' end || '[0-9]{1,7}(\.[0-9]{1,3})?$')
    or p_is_count and given -> 'quantity' = 'null') is not true;
  return (
    select coalesce(jsonb_object_agg(code, trim_scale(on_shelf)), '{}')
    from unnest(v_codes) as code left join private.stock_levels on product_code = code);
end
$$;

-- The trail names the first hundred products.
create function private.audit_stock(p_action text, p_before jsonb, p_note text default null) returns void
language sql set search_path = ''
as $$
  select private.audit(p_action, null, jsonb_build_object('on_shelf', jsonb_object_agg(code, p_before -> code)),
    jsonb_build_object('on_shelf', jsonb_object_agg(code, trim_scale(on_shelf)), 'note', p_note,
      'products', nullif((select count(*) from jsonb_object_keys(p_before)), 1)))
  from (select jsonb_object_keys(p_before) order by 1 limit 100) codes (code) left join private.stock_levels on product_code = code
  having count(*) > 0
$$;

-- A count is of the shelf, so it includes what is ordered and not yet packed. A null quantity stops tracking.
create function private.set_stock(p_rows jsonb) returns void
language plpgsql security definer set search_path = ''
as $$
declare
  v_before jsonb := private.lock_stock_rows(p_rows, true);
begin
  perform private.count_stock(p_rows, array(select id from private.stock_moves));
  perform private.audit_stock('stock-counted', v_before);
end
$$;

-- A negative quantity writes goods off.
create function private.add_stock(p_rows jsonb, p_note text) returns void
language plpgsql security definer set search_path = ''
as $$
declare
  v_before jsonb := private.lock_stock_rows(p_rows, false);
begin
  perform private.refuse(409, 'not_tracked', format('%s has not been counted, so there is nothing to add to. Count it first.', key))
  from jsonb_each(v_before) where value = 'null';
  perform private.refuse(409, 'not_enough_stock', format('%s has only %s on the shelf, so %s cannot be taken off.',
    code, trim_scale(greatest(on_shelf, 0)), trim_scale(-quantity)))
  from jsonb_to_recordset(p_rows) as given (code text, quantity numeric) join private.stock_levels on product_code = code
  where quantity < 0 and on_shelf + quantity < 0;
  update public.stock set moved = moved + quantity
  from jsonb_to_recordset(p_rows) as given (code text, quantity numeric) where product_code = code;
  perform private.audit_stock('stock-added', v_before, private.tidy_text(p_note, 'The note', 200));
end
$$;

-- Changes no figure. It keeps them quick to read.
create function private.fold_stock_moves() returns void
language plpgsql set search_path = ''
as $$
declare
  v_codes text[] := array(select distinct product_code from private.stock_moves);
begin
  if v_codes <> '{}' then
    perform private.lock_stock_to_write(v_codes);
    with folded as (delete from private.stock_moves where product_code = any (v_codes) returning *)
    update public.stock s set moved = moved + total.quantity
    from (select product_code, sum(quantity) as quantity from folded group by product_code) total
    where s.product_code = total.product_code;
  end if;
end
$$;

-- Access

create function public.set_stock(rows jsonb, request_id uuid default null) returns void
language sql set search_path = '' set statement_timeout = '60s'
as $$ select private.set_stock(rows) where private.is_new_request(request_id, 'set_stock', row(rows)) $$;

create function public.add_stock(rows jsonb, note text default null, request_id uuid default null) returns void
language sql set search_path = '' set statement_timeout = '60s'
as $$ select private.add_stock(rows, note) where private.is_new_request(request_id, 'add_stock', row(rows, note)) $$;

grant execute on function public.set_stock, private.set_stock, public.add_stock, private.add_stock to authenticated;
