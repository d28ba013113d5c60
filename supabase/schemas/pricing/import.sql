-- Loading special prices from a file. A row replaces the stored price that it would tie with, so a file can be loaded again.

create type private.special_price_row as (
  line integer, customer_code varchar(20), group_name varchar(100), price_tag varchar(20), code varchar(30), uom varchar(10),
  price_sen numeric, is_fixed boolean, min_quantity numeric, starts_on date, ends_on date
);

create function private.special_price_rows(p_rows jsonb) returns setof private.special_price_row
language plpgsql stable rows 5000 set search_path = ''
as $$
begin
  return query select * from jsonb_populate_recordset(null::private.special_price_row, p_rows);
exception when data_exception then
  perform private.refuse(400, 'invalid_rows',
    'A row has a code that is too long, a date unlike 2027-01-31, or a price or quantity that is no number.');
end
$$;

create function private.plan_special_prices(p_rows jsonb)
returns table (line integer, holder_name text, price public.special_prices, stored public.special_prices, problem text)
language sql stable set search_path = '' set jit = off
as $$
  with rows as materialized (
    select r.*, row_number() over () as place, coalesce(customer_code, group_name, price_tag) as named,
      case when customer_code is not null then 'customer' when group_name is not null then 'group' else 'tag' end as kind
    from private.special_price_rows(p_rows) r
  ), holders as materialized (
    select distinct on (kind, named) kind, named, known.id, known.name
    from (select distinct kind, named from rows) given
    join (
      select 'customer', customer_code, id::text, business_name from public.customers
      union all select 'group', name, id::text, name from public.customer_groups
      union all select 'tag', code, code, code from public.price_tags
    ) known (known_kind, key, id, name) on (known_kind, private.name_key(key)) = (kind, private.name_key(named))
    order by kind, named, key = named desc
  ), judged as materialized (
    select r.line, place, kind, holders.id as holder, holders.name, sizes.code, sizes.uom, r.price_sen, r.is_fixed,
      coalesce(r.min_quantity, 1) as min_quantity, r.starts_on, r.ends_on, coalesce(case
        when num_nonnulls(customer_code, group_name, price_tag) <> 1 then 'Name one customer, one group or one price tag.'
        when holders.id is null then format(case kind when 'customer' then 'No customer has the code %s.'
          when 'group' then 'There is no group called %s.' else 'There is no price tag %s.' end, named)
        when r.code is null then 'A row needs a product code.'
      end, sizes.problem, (private.special_price_fault(r.price_sen, r.min_quantity, r.starts_on, r.ends_on)).message) as problem
    from rows r left join holders using (kind, named)
    left join private.sizes_named(p_rows) sizes on (given_code, given_uom) = (btrim(r.code), coalesce(btrim(r.uom), ''))
  )
  select line, null, null, null, problem from judged where problem is not null
  union all
  select line, name, jsonb_populate_record(null::public.special_prices, jsonb_build_object(
      case kind when 'tag' then 'price_tag' else kind || '_id' end, j.holder, 'product_code', code, 'uom', j.uom,
      'price_sen', j.price_sen::bigint, 'is_fixed', coalesce(j.is_fixed, s.is_fixed, false) and kind <> 'tag',
      'min_quantity', j.min_quantity::integer, 'starts_on', j.starts_on,
      -- A file without the column leaves last days alone.
      'ends_on', case when (select p_rows @? '$[*].ends_on') then j.ends_on else s.ends_on end)), s,
    case when row_number() over tied > 1 then format(
      'It ties with line %s: the same customer, group or tag, size, minimum quantity and first day.', first_value(line) over tied) end
  from judged j
  left join public.special_prices s on (s.holder, s.product_code, s.uom, s.min_quantity) = (j.holder, j.code, j.uom, j.min_quantity)
    and s.starts_on is not distinct from j.starts_on
  where problem is null
  window tied as (partition by j.holder, code, j.uom, j.min_quantity, j.starts_on order by place)
$$;

create function private.preview_special_prices(p_rows jsonb) returns jsonb
language plpgsql stable security definer set search_path = ''
as $$
begin
  perform private.check_import_rows(p_rows, 20000, 'prices');
  return (
    with plan as materialized (
      select line, holder_name, problem, (price).product_code as code, (price).uom, (stored).id,
        private.special_price_fields(price) as after, case when (stored).id is not null then private.special_price_fields(stored) end as before
      from private.plan_special_prices(p_rows)
    ), changes as (select * from plan where problem is null and after is distinct from before)
    select jsonb_build_object('new_count', count(*) filter (where id is null), 'changed_count', count(id),
      'present_count', (select count(*) from plan where after = before),
      'fingerprint', to_hex(coalesce(bit_xor(hashtextextended(changes::text, 0)), 0)),
      'problems', (
        select coalesce(jsonb_agg(jsonb_build_object('line', line, 'message', problem) order by line), '[]') from plan where problem is not null),
      'warnings', (
        select coalesce(jsonb_agg(jsonb_build_object('line', line, 'message', message) order by line), '[]')
        from changes left join (
          select product_code as code, uom, min(price_sen) as least_sen, max(price_sen) as most_sen from public.product_prices group by 1, 2
        ) tags using (code, uom), lateral (select coalesce(case
          when (after ->> 'ends_on')::date < (select private.business_today()) then 'Its last day has passed.'
          when after -> 'ends_on' <> 'null' and before -> 'ends_on' = 'null' and after -> 'price_sen' <> before -> 'price_sen' then
            format('It replaces %s, which had no last day. To keep that for afterwards, give this a first day.',
              private.ringgit((before -> 'price_sen')::bigint))
          end, private.price_slip((after -> 'price_sen')::bigint, least_sen, most_sen)) as message) said
        where message is not null),
      'sample', (
        select coalesce(jsonb_agg(after || jsonb_build_object('line', line, 'holder_name', holder_name, 'code', code, 'uom', uom,
          'description', description, 'old_sen', before -> 'price_sen', 'is_weighed', (
            select nominal_grams is not null from public.product_sizes size where (size.product_code, size.uom) = (first.code, first.uom))
          ) order by line), '[]')
        from (select * from changes order by id is null, line limit 100) first join public.products using (code)))
    from changes);
end
$$;

-- Returns what the preview says.
create function private.import_special_prices(p_rows jsonb, p_expected jsonb) returns jsonb
language plpgsql security definer set search_path = ''
as $$
declare
  v_preview jsonb;
begin
  perform private.check_import_rows(p_rows, 20000, 'prices');
  perform private.lock_catalogue();
  v_preview := private.preview_special_prices(p_rows);
  perform private.refuse_problems(v_preview -> 'problems');
  perform private.require_previewed(v_preview -> 'fingerprint', p_expected -> 'fingerprint');

  insert into public.special_prices as old (customer_id, group_id, price_tag, product_code, uom, price_sen, is_fixed, min_quantity,
    starts_on, ends_on)
  select customer_id, group_id, price_tag, product_code, uom, price_sen, is_fixed, min_quantity, starts_on, ends_on
  from (select (price).* from private.plan_special_prices(p_rows)) prices
  on conflict on constraint no_tied_prices do update
  set (price_sen, is_fixed, ends_on) = (excluded.price_sen, excluded.is_fixed, excluded.ends_on)
  where (old.price_sen, old.is_fixed, old.ends_on) is distinct from (excluded.price_sen, excluded.is_fixed, excluded.ends_on);
  if found then
    perform private.audit('special-prices-imported', null, null, jsonb_build_object(
      'added', v_preview -> 'new_count', 'changed', v_preview -> 'changed_count', 'first_changes', array(
        select format('%s, %s %s: %s', holder_name, code, uom, concat(private.ringgit(old_sen) || ' to ', private.ringgit(price_sen)))
        from jsonb_to_recordset(v_preview -> 'sample') as price (holder_name text, code text, uom text, old_sen bigint, price_sen bigint))));
  end if;
  return v_preview;
end
$$;

-- Access

create function public.preview_special_prices(rows jsonb) returns jsonb
language sql set search_path = '' set statement_timeout = '60s'
as $$ select private.preview_special_prices(rows) $$;

create function public.import_special_prices(rows jsonb, expected jsonb default null, request_id uuid default null)
returns jsonb
language sql set search_path = '' set statement_timeout = '60s'
as $$
  select case when private.is_new_request(request_id, 'import_special_prices', row(rows, expected))
    then private.keep_result(request_id, private.import_special_prices(rows, expected))
    else private.kept_result(request_id)::jsonb end
$$;

grant execute on function public.preview_special_prices, private.preview_special_prices, public.import_special_prices,
  private.import_special_prices to authenticated;
