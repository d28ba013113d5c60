-- What a clerk picks from while typing: the customer's own sizes, with what they buy first.

create function private.search_desk_items(p_customer_id uuid, p_query text, p_day date) returns jsonb
language plpgsql stable security definer set search_path = '' set jit = off
as $$
declare
  v_customer_id uuid;
  v_bought jsonb;
  v_codes text[];
  v_words text[];
begin
  perform private.require_can('orders');
  v_customer_id := private.shopper_id(p_customer_id);
  v_words := private.search_words(private.tidy_text(p_query, 'A search', 200));
  if v_words <> '{}' is not true then
    return '[]';
  end if;
  v_bought := private.times_bought(private.business_today() - 365, v_customer_id);
  v_codes := array(
    select code from private.matching_products(p_query) hit
    where (select price_tag from public.customers where id = v_customer_id) = any ((hit.product).price_tags)
      or code = any ((select private.extra_codes(v_customer_id))::text[])
    -- "oil" is cooking oil before it is a broiler.
    order by rank = 0 desc, (hit.product).is_out_of_stock, strpos(' ' || (hit.product).all_text, ' ' || v_words[1]) = 0,
      (v_bought -> code)::integer desc nulls last, rank,
      (hit.product).sort_name, code
    limit 8);

  return (
    select coalesce(jsonb_agg(to_jsonb(size) order by array_position(v_codes, code), last_ordered_on desc nulls last,
      price_sen, uom), '[]')
    from (
      select p.code, p.description, p.dimensions, p.is_out_of_stock, price.*, latest.*,
        (select private.shown_stock(v_codes)) -> p.code -> price.uom as stock_left
      from public.products p
      cross join lateral (
        select uom, price_sen, price_per_kg_sen, nominal_grams, is_loose, deal
        from private.offered_sizes, private.resolve_price(entries, nominal_grams, 1, (select private.price_day(p_day)))
        where (customer_id, product_code) = (v_customer_id, p.code) and price_sen is not null offset 0
      ) price
      left join lateral (
        select last_price_sen, last_ordered_on from (
          select coalesce(line.price_per_kg_sen, line.price_sen) as last_price_sen, o.ordered_on as last_ordered_on,
            o.order_number
          from private.uncancelled_orders o
          cross join lateral (
            select * from public.order_lines
            where order_number = o.order_number and code || '' = p.code and uom = price.uom and line_total_sen > 0 offset 0
          ) line
          where o.customer_id = v_customer_id
          union all
          select null, sold_on, null from public.past_sales
          where (customer_id, product_code, uom) = (v_customer_id, p.code, price.uom)
        ) history
        where v_bought ? p.code order by order_number desc nulls last, last_ordered_on desc limit 1
      ) latest on true
      where p.code = any (v_codes)
    ) size);
end
$$;

-- Access

create function public.search_desk_items(
  customer_id uuid, query text, delivery_date date default null, shipping_address_id uuid default null
) returns jsonb
language sql stable set search_path = ''
as $$ select private.search_desk_items(customer_id, query, private.offered_day(delivery_date, shipping_address_id)) $$;

grant execute on function public.search_desk_items, private.search_desk_items to authenticated;
