-- Raising or lowering many prices at once. A change is {percent or amount_sen, round_to_sen, rounding, takes_effect_on}.
-- It reaches every tag's prices or those of its price_tag, or else the special prices of its customer_id or
-- group_id, and may be narrowed to a stock_group, a brand and a uom.

create type private.bulk_change as (
  price_tag text, customer_id uuid, group_id uuid, stock_group text, brand text, uom text, percent numeric,
  amount_sen numeric, round_to_sen numeric, rounding text, takes_effect_on date, summary text
);

create function private.checked_bulk_change(p_change jsonb) returns private.bulk_change
language plpgsql set search_path = ''
as $$
declare
  v_today date := private.business_today();
  v_change private.bulk_change;
  v_whose text := 'Every tag';
begin
  perform private.require_fields(p_change,
    '{price_tag, customer_id, group_id, stock_group, brand, uom, percent, amount_sen, round_to_sen, rounding, takes_effect_on}');
  v_change := jsonb_populate_record(v_change, private.tidy_fields(p_change));
  v_change.round_to_sen := coalesce(v_change.round_to_sen, 1);
  v_change.rounding := coalesce(v_change.rounding, 'nearest');
  v_change.takes_effect_on := coalesce(v_change.takes_effect_on, v_today);
  v_change.uom := upper(private.tidy_text(v_change.uom, 'The size', 10));
  if num_nonnulls(v_change.percent, v_change.amount_sen) <> 1 or coalesce(v_change.percent, v_change.amount_sen) = 0 then
    perform private.refuse(400, 'invalid', 'Give either a percentage or an amount to change the prices by.');
  elsif v_change.percent not between -90 and 500 or v_change.percent <> round(v_change.percent, 2) then
    perform private.refuse(400, 'invalid', 'Prices can fall by up to 90% or rise by up to 500%, with at most two decimals.');
  elsif abs(v_change.amount_sen) > 1000000 or v_change.amount_sen <> trunc(v_change.amount_sen) then
    perform private.refuse(400, 'invalid', 'The amount must be whole sen, up to RM10,000.00.');
  elsif v_change.round_to_sen not in (1, 5, 10, 50, 100) or v_change.rounding not in ('nearest', 'up', 'down') then
    perform private.refuse(400, 'invalid', 'Round up, down or to the nearest 1, 5, 10, 50 or 100 sen.');
  elsif v_change.takes_effect_on not between v_today and v_today + 366 then
    perform private.refuse(400, 'invalid_date', format('Choose a day from %s to %s.',
      to_char(v_today, 'DD/MM/YYYY'), to_char(v_today + 366, 'DD/MM/YYYY')));
  elsif v_change.brand is not null and not exists (select from public.brands where name = v_change.brand) then
    perform private.refuse(400, 'unknown_brand', 'There is no such brand. It may just have been renamed.');
  elsif v_change.stock_group is not null and not exists (select from public.stock_groups where code = v_change.stock_group) then
    perform private.refuse(400, 'unknown_stock_group', 'There is no such stock group.');
  elsif num_nonnulls(v_change.price_tag, v_change.customer_id, v_change.group_id) > 0 then
    v_whose := private.holder_name(v_change.customer_id, v_change.group_id, v_change.price_tag);
  end if;
  v_change.summary := format('%s: %s %s', concat_ws(', ', v_whose,
      (select label from public.stock_groups where code = v_change.stock_group), v_change.brand, v_change.uom),
    case when coalesce(v_change.percent, v_change.amount_sen) > 0 then 'up' else 'down' end,
    coalesce(trim_scale(abs(v_change.percent)) || '%', private.ringgit(abs(v_change.amount_sen)::bigint)));
  return v_change;
end
$$;

-- Each price as it stands today, and as it becomes. Rounding never turns a rise into a fall, or the reverse.
create function private.plan_bulk_change(p_change private.bulk_change)
returns table (
  special_id bigint, price_tag text, code text, uom text, min_quantity integer, old_sen bigint, new_sen bigint, is_waiting boolean
)
language plpgsql stable set search_path = '' set plan_cache_mode = force_custom_plan set jit = off
as $$
#variable_conflict use_column
declare
  v_holder text := coalesce(p_change.customer_id, p_change.group_id);
begin
  return query
  with prices as (
    select null::bigint as id, price_tag, product_code, uom, 1 as min_quantity, price_sen, next_price_sen, next_from
    from public.product_prices where v_holder is null and price_tag = coalesce(p_change.price_tag, price_tag)
    union all
    select id, null, product_code, uom, min_quantity, price_sen, next_price_sen, next_from
    from public.special_prices where holder = v_holder and (ends_on is null or ends_on >= p_change.takes_effect_on)
  )
  select id, price_tag, p.code, uom, min_quantity, stood.sen,
    case when coalesce(p_change.percent, p_change.amount_sen) > 0 then greatest(rounded.sen, stood.sen) else least(rounded.sen, stood.sen) end,
    coalesce(next_from > (select private.business_today()), false)
  from prices join public.products p on p.code = product_code,
    lateral (select case when next_from <= (select private.business_today()) then next_price_sen else price_sen end as sen) stood,
    lateral (select coalesce(stood.sen * (100 + p_change.percent) / 100, stood.sen + p_change.amount_sen) / p_change.round_to_sen as steps) exact,
    lateral (
      select (p_change.round_to_sen * case p_change.rounding when 'up' then ceil(steps) when 'down' then floor(steps)
        else round(steps) end)::bigint as sen) rounded
  where (p_change.stock_group is null or p.stock_group = p_change.stock_group) and (p_change.brand is null or p.brand = p_change.brand)
    and (p_change.uom is null or upper(uom) = p_change.uom);
end
$$;

-- The sample holds the 50 that move most for their size.
create function private.preview_bulk_change(p_change private.bulk_change) returns jsonb
language plpgsql stable set search_path = ''
as $$
begin
  return (
    with plan as materialized (select * from private.plan_bulk_change(p_change)),
    moved as (select * from plan where new_sen <> old_sen)
    select jsonb_build_object('summary', p_change.summary, 'takes_effect_on', p_change.takes_effect_on,
      'is_at_once', p_change.takes_effect_on = private.business_today(), 'price_count', count(*),
      'product_count', count(distinct code), 'unchanged_count', (select count(*) from plan) - count(*),
      'waiting_count', count(*) filter (where is_waiting),
      'fingerprint', to_hex(coalesce(bit_xor(hashtextextended(moved::text, 0)), 0)),
      'refusal', (
        select format('%s (%s) would go from %s to %s. A price must be from RM0.01 to RM1,000,000.00.', code, uom,
          private.ringgit(old_sen), case when new_sen < 1 then 'nothing' else private.ringgit(new_sen) end)
        from moved where new_sen not between 1 and 100000000 order by code, uom limit 1),
      'sample', (
        select coalesce(jsonb_agg(jsonb_build_object('code', code, 'description', description, 'uom', uom, 'price_tag', price_tag,
          'min_quantity', min_quantity, 'old_sen', old_sen, 'new_sen', new_sen) order by code, uom, price_tag, min_quantity), '[]')
        from (select * from moved order by abs(new_sen - old_sen)::numeric / old_sen desc, code, uom, price_tag limit 50) most
        join public.products using (code)))
    from moved);
end
$$;

create function private.preview_price_change(p_change jsonb) returns jsonb
language plpgsql security definer set search_path = ''
as $$
begin
  perform private.require_can_for_all('prices');
  return private.preview_bulk_change(private.checked_bulk_change(p_change));
end
$$;

-- Returns the change's id.
create function private.change_prices(p_change jsonb, p_expected_fingerprint text) returns bigint
language plpgsql security definer set search_path = ''
as $$
declare
  v_change private.bulk_change;
  v_preview jsonb;
  v_id bigint;
begin
  perform private.require_can_for_all('prices');
  perform private.lock_catalogue();
  perform private.apply_due_prices();
  v_change := private.checked_bulk_change(p_change);
  v_preview := private.preview_bulk_change(v_change);
  if v_preview ->> 'fingerprint' <> p_expected_fingerprint then
    perform private.refuse(409, 'preview_outdated', 'Nothing was changed, because these prices have changed since the preview.');
  elsif v_preview ->> 'refusal' is not null then
    perform private.refuse(409, 'invalid_price', v_preview ->> 'refusal');
  elsif v_preview -> 'price_count' = '0' then
    perform private.refuse(409, 'nothing_to_change', 'No price would change.');
  end if;

  insert into public.price_changes (terms, summary, takes_effect_on, price_count, status, created_by_email)
  values (p_change, v_change.summary, v_change.takes_effect_on, (v_preview -> 'price_count')::integer, 'waiting',
    (select email from public.profiles where id = auth.uid()))
  returning id into v_id;
  with plan as materialized (select * from private.plan_bulk_change(v_change) where new_sen <> old_sen), special as (
    update public.special_prices set (next_price_sen, next_from, next_change_id) = (new_sen, v_change.takes_effect_on, v_id)
    from plan where id = special_id
  )
  update public.product_prices price set (next_price_sen, next_from, next_change_id) = (new_sen, v_change.takes_effect_on, v_id)
  from plan where (price.price_tag, price.product_code, price.uom) = (plan.price_tag, plan.code, plan.uom);
  perform private.apply_due_prices();
  perform private.audit('prices-changed-in-bulk', v_change.customer_id, null, jsonb_build_object('change', v_change.summary,
    'prices', v_preview -> 'price_count', 'takes_effect_on', v_change.takes_effect_on,
    'rounded', case when v_change.round_to_sen > 1 then v_change.rounding || ' ' || v_change.round_to_sen || ' sen' end));
  return v_id;
end
$$;

-- Orders that were already placed for its days keep their prices.
create function private.cancel_price_change(p_id bigint) returns void
language plpgsql security definer set search_path = ''
as $$
declare
  v_change public.price_changes;
begin
  perform private.require_can_for_all('prices');
  perform private.lock_catalogue();
  update public.price_changes set status = 'cancelled'
  where id = p_id and status = 'waiting' and takes_effect_on > private.business_today() returning * into v_change;
  if not found then
    perform private.refuse(409, 'not_waiting', 'That change has already taken effect, or been cancelled.');
  end if;
  update public.product_prices set (next_price_sen, next_from, next_change_id) = (null, null, null) where next_change_id = p_id;
  update public.special_prices set (next_price_sen, next_from, next_change_id) = (null, null, null) where next_change_id = p_id;
  perform private.audit('price-change-cancelled', null,
    jsonb_build_object('change', v_change.summary, 'takes_effect_on', v_change.takes_effect_on), null);
end
$$;

-- A waiting change counts only the prices that nothing has set since.
create view public.price_changes_view with (security_invoker) as
select id, summary, takes_effect_on, created_at, created_by_email,
  case when status = 'waiting' and takes_effect_on <= (select private.business_today()) then 'applied' else status end as status,
  case when status = 'waiting' then (select count(*) from public.product_prices where next_change_id = change.id)
    + (select count(*) from public.special_prices where next_change_id = change.id) else price_count end as price_count
from public.price_changes change;

-- Access

create function public.preview_price_change(change jsonb) returns jsonb
language sql set search_path = '' set statement_timeout = '60s'
as $$ select private.preview_price_change(change) $$;

create function public.change_prices(change jsonb, expected_fingerprint text default null, request_id uuid default null)
returns bigint
language sql set search_path = '' set statement_timeout = '60s'
as $$
  select case when private.is_new_request(request_id, 'change_prices', row(change, expected_fingerprint))
    then private.keep_result(request_id, private.change_prices(change, expected_fingerprint))
    else private.kept_result(request_id)::bigint end
$$;

create function public.cancel_price_change(id bigint, request_id uuid default null) returns void
language sql set search_path = '' set statement_timeout = '60s'
as $$ select private.cancel_price_change(id) where private.is_new_request(request_id, 'cancel_price_change', row(id)) $$;

grant select on public.price_changes_view to authenticated;
grant execute on function public.preview_price_change, private.preview_price_change, public.change_prices,
  private.change_prices, public.cancel_price_change, private.cancel_price_change to authenticated;
