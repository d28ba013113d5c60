-- A customer's prices laid out: why one is what it is, and the whole list.

-- Every price that could apply, each with its verdict. `why_not` says why a size is not sold at all.
create function private.explain_price(p_customer_id uuid, p_code text, p_uom text, p_quantity integer, p_day date)
returns jsonb
language plpgsql stable security definer set search_path = ''
as $$
declare
  v_day date := private.price_day(p_day);
  v_customer public.customers;
  v_size public.product_sizes;
  v_entries private.price_entry[];
  v_won private.price_entry;
  v_own private.price_entry;
  v_offer private.price_entry;
begin
  perform private.require_can('see-accounts');
  select * into v_customer from public.customers
  where id = p_customer_id and (private.can_for_all('see-accounts') or id = any (private.my_accounts()));
  perform private.refuse(404, 'customer_not_found', 'There is no such customer account.') where v_customer.id is null;
  select * into v_size from public.product_sizes where (product_code, uom) = (p_code, p_uom);
  perform private.refuse(404, 'size_not_found', 'There is no such product or size.') where v_size.uom is null;
  perform private.refuse(400, 'invalid_quantity', 'Please set a quantity from 1 to 999.') where (p_quantity between 1 and 999) is not true;

  select entries into v_entries from private.offered_sizes where (customer_id, product_code, uom) = (p_customer_id, p_code, p_uom);
  v_won := private.winning_price(coalesce(v_entries, '{}'), p_quantity, v_day);
  v_own := private.winning_price(array(select e from unnest(v_entries) e where level < 3), p_quantity, v_day);
  v_offer := private.winning_price(array(select e from unnest(v_entries) e where level = 3), p_quantity, v_day);
  return jsonb_build_object('day', v_day, 'price_sen', v_won.price_sen, 'is_weighed', v_size.nominal_grams is not null,
    'is_loose', v_size.is_loose, 'why_not', case
      when v_won.level is not null then null
      when v_customer.status <> 'approved' then 'not-approved'
      when not (v_size.is_active and (select is_active from public.products where code = p_code)) then 'withdrawn'
      when v_entries is null then 'reserved'
      else 'no-price' end,
    'prices', (
      select coalesce(jsonb_agg(jsonb_build_object('level', (array['customer', 'group', 'offer', 'tag'])[level],
        'holder_name', case level when 1 then v_customer.business_name
          when 2 then (select name from public.customer_groups where id = v_customer.group_id) else v_customer.price_tag end,
        'price_sen', case when next_from <= v_day then next_price_sen else price_sen end, 'is_fixed', is_fixed,
        'min_quantity', min_quantity, 'starts_on', starts_on, 'ends_on', ends_on, 'verdict', case
          when (level, id) is not distinct from (v_won.level, v_won.id) then 'wins'
          when starts_on > v_day then 'not-started'
          when ends_on < v_day then 'ended'
          when min_quantity > p_quantity then 'needs-more'
          when id = v_own.id then 'undercut'
          when id = v_offer.id then case when v_own.is_fixed and v_offer.price_sen < v_own.price_sen then 'held-off' else 'not-lower' end
          when level <> v_won.level then 'further'
          when min_quantity < v_won.min_quantity then 'lower-break'
          else 'older' end) order by ordinality), '[]')
      from unnest(v_entries) with ordinality));
end
$$;

-- {day, prices, next}: the prices of the next 500 products, with a row for each break. `next` is null at the end.
create function private.get_price_list(p_after_code text, p_customer_id uuid) returns jsonb
language plpgsql stable security definer set search_path = '' set jit = off
as $$
declare
  v_customer_id uuid := private.shopper_id(p_customer_id);
  v_day date := private.price_day();
  v_codes text[] := array(
    select code from private.search_index
    where code > coalesce(p_after_code, '') and ((select price_tag from public.customers where id = v_customer_id) = any (price_tags)
      or code = any ((select private.extra_codes(v_customer_id))::text[]))
    order by code limit 500);
begin
  return (
    select jsonb_build_object('day', v_day, 'next', v_codes[500],
      'prices', coalesce(jsonb_agg(to_jsonb(price) - 'before_sen' order by code, uom, min_quantity), '[]'))
    from (
      select p.code, p.description, p.dimensions, p.brand, size.uom, size.nominal_grams, size.is_loose, step.min_quantity,
        won.price_sen, won.ends_on, lag(won.price_sen) over (partition by p.code, size.uom order by step.min_quantity) as before_sen
      from private.offered_sizes size join public.products p on p.code = size.product_code,
        lateral (select distinct min_quantity from unnest(size.entries)) step,
        private.winning_price(size.entries, step.min_quantity, v_day) won
      where size.customer_id = v_customer_id and size.product_code = any (v_codes) and won.price_sen is not null
    ) price
    where price_sen is distinct from before_sen);
end
$$;

-- Access

create function public.explain_price(
  customer_id uuid, code text, uom text, quantity integer default 1, delivery_date date default null
) returns jsonb
language sql stable set search_path = ''
as $$ select private.explain_price(customer_id, code, uom, quantity, delivery_date) $$;

create function public.get_price_list(after_code text default null, customer_id uuid default null) returns jsonb
language sql stable set search_path = ''
as $$ select private.get_price_list(after_code, customer_id) $$;

grant execute on function public.explain_price, private.explain_price, public.get_price_list, private.get_price_list
  to authenticated;
