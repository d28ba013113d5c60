-- An order that a clerk keys, which touches no cart: {customer_id, items, shipping_address_id, delivery_date,
-- po_reference, note}. With adds_to it joins that order. With paid_by it is a counter sale, which may give a buyer_name.

-- The order that an addition is for, while it has not left.
create function private.order_to_add_to(p_customer_id uuid, p_order_number bigint) returns public.orders
language plpgsql set search_path = ''
as $$
declare
  v_order public.orders;
begin
  select * into v_order from public.orders
  where order_number = private.latest_version(p_order_number) and customer_id = p_customer_id;
  if not found then
    perform private.refuse(404, 'order_not_found', 'This customer has no order with this number.');
  end if;
  perform private.refuse(409, 'order_closed', format('%s has left or is cancelled, so nothing can be added to it.',
    private.order_label(v_order.invoice_number, v_order.order_number)))
  where not exists (
    select from private.fulfilment_states
    where order_number = v_order.order_number and status in ('held', 'received', 'packed', 'ready-for-pick-up'));
  return v_order;
end
$$;

-- Its `joins` is an unpacked order that the lines go into. A packed one cannot change, so they travel with it.
create function private.draft_desk_order(p_order jsonb) returns jsonb
language plpgsql set search_path = ''
as $$
declare
  v_given public.orders;
  v_customer public.customers;
  v_first public.orders;
  v_is_at_counter boolean := p_order ->> 'paid_by' is not null;
  v_goods jsonb;
  v_details jsonb;
  v_change jsonb;
  v_draft jsonb;
begin
  perform private.require_can('orders');
  perform private.require_fields(p_order,
    '{customer_id, items, shipping_address_id, delivery_date, po_reference, note, adds_to, paid_by, buyer_name}');
  v_given := jsonb_populate_record(v_given, p_order);
  v_customer := private.lock_shopper(v_given.customer_id);
  if v_customer.is_walk_in and not v_is_at_counter then
    perform private.refuse(409, 'counter_only', 'A walk-in pays at the counter.');
  elsif v_is_at_counter and num_nonnulls(v_given.shipping_address_id, v_given.delivery_date, p_order ->> 'adds_to') > 0 then
    perform private.refuse(400, 'invalid', 'A counter sale has no address or day, and joins no other order.');
  elsif p_order ->> 'paid_by' not in ('cash', 'card', 'bank-transfer') then
    perform private.refuse(400, 'invalid_method', 'A counter sale is paid by cash, card or bank-transfer.');
  end if;
  v_details := p_order - '{items, adds_to, paid_by, buyer_name}'::text[] || '{"is_any_size": true}';
  if v_is_at_counter then
    v_details := v_details || jsonb_build_object('delivery_date', private.business_today());
  elsif p_order ->> 'adds_to' is not null then
    v_first := private.order_to_add_to(v_customer.id, (p_order ->> 'adds_to')::bigint);
    v_details := v_details || jsonb_build_object('shipping_address_id', v_first.shipping_address_id,
      'ship_to', v_first.ship_to, 'delivery_date', v_first.delivery_date, 'processing_date', private.business_today(),
      'po_reference', coalesce(nullif(btrim(v_given.po_reference), ''), v_first.po_reference), 'is_delivered_free', true)
      || case when (select status from private.fulfilment_states where order_number = v_first.order_number) not in ('held', 'received')
        then jsonb_build_object('travels_with', coalesce(v_first.travels_with, v_first.order_number),
          'travels_with_label', private.order_label(v_first.invoice_number, v_first.order_number))
        else jsonb_build_object('joins', v_first.order_number) end;
  end if;
  v_goods := private.priced_items(v_customer.id, p_order -> 'items',
    private.offered_day((v_details ->> 'delivery_date')::date, v_given.shipping_address_id), p_is_weighed_now => v_is_at_counter);
  perform private.refuse(400, 'no_items', 'An order needs at least one line that is charged for.')
  where not v_goods @? '$[*] ? (@.line_total_sen > 0)';
  if v_details ? 'joins' then
    -- Together with that order's lines, these may reach a break.
    v_change := private.draft_change(v_first, private.changes_to_join(v_first, p_order));
    v_goods := jsonb_path_query_array(v_change, '$.lines[*] ? (@.kept_line == null)');
  end if;
  v_draft := private.draft_order(v_customer, auth.uid(), v_goods, v_details);

  if v_draft ? 'joins' then
    return v_draft || jsonb_build_object('size_refusal', v_change -> 'size_refusal');
  elsif v_is_at_counter then
    return jsonb_set(v_draft, '{buyer,name}', to_jsonb(coalesce(
      case when v_customer.is_walk_in then private.tidy_text(p_order ->> 'buyer_name', 'The name', 200) end,
      v_customer.business_name, ''))) - 'size_refusal' || '{"invoice_at": "packing"}';
  end if;
  return case when v_draft ? 'travels_with' and v_draft #>> '{size_refusal,code}' = 'under_minimum'
    then v_draft - 'size_refusal' else v_draft end;
end
$$;

-- With a null line_number, an item is a new line even where the order has its size.
create function private.changes_to_join(p_first public.orders, p_order jsonb) returns jsonb
language sql stable set search_path = ''
as $$
  select jsonb_build_object('items', private.items_of(p_first.order_number) || jsonb_agg(item || '{"line_number": null}'),
    'po_reference', coalesce(p_first.po_reference, p_order ->> 'po_reference'),
    'note', concat_ws(E'\n', p_first.note, nullif(p_order ->> 'note', '')))
  from jsonb_array_elements(p_order -> 'items') as item
$$;

-- Open orders for the same outlet and day, and any with the same purchase-order reference.
create function private.similar_orders(p_draft jsonb, p_day date) returns jsonb
language sql stable set search_path = ''
as $$
  select coalesce(jsonb_agg(other order by order_number desc), '[]')
  from (
    select order_number, private.order_label(invoice_number, order_number) as label, total_sen, delivery_date, status,
      has_same_po, status in ('held', 'received', 'packed', 'ready-for-pick-up') as can_be_added_to
    from public.orders o join private.fulfilment_states using (order_number),
      coalesce(private.name_key(po_reference) = private.name_key(p_draft ->> 'po_reference'), false) as has_same_po
    where o.customer_id = (p_draft ->> 'customer_id')::uuid and status <> 'cancelled' and (has_same_po
      or status <> 'completed' and delivery_date = p_day
        and shipping_address_id is not distinct from (p_draft ->> 'shipping_address_id')::uuid)
    order by order_number desc limit 3
  ) other
$$;

create function private.quote_desk_order(p_order jsonb) returns jsonb
language plpgsql security definer set search_path = ''
as $$
declare
  v_draft jsonb := private.draft_desk_order(p_order);
  v_address_id uuid := v_draft ->> 'shipping_address_id';
  v_zone public.delivery_zones := private.zone_of(v_address_id);
  v_day date := private.offered_day((v_draft ->> 'delivery_date')::date, v_address_id);
  v_verdict jsonb := private.credit_verdict((v_draft ->> 'customer_id')::uuid, (v_draft ->> 'total_sen')::bigint);
  v_stock_notes text[] := private.stock_notes(v_draft);
begin
  return (
    select jsonb_object_agg(field, v_draft -> field)
    from unnest(array['lines', 'delivery_fee_sen', 'total_sen', 'credit_sen', 'has_weighed_lines', 'size_refusal',
      'joins', 'travels_with']) as field
  ) || jsonb_build_object('delivery_date', v_day, 'stock_notes', v_stock_notes,
    'cautions', array(
      select description || ': ' || slip
      from jsonb_populate_recordset(null::public.order_lines, v_draft -> 'lines') line,
        private.price_slip(coalesce(line.price_per_kg_sen, line.price_sen), list_price_sen, list_price_sen) as slip
      where line_total_sen > 0 and slip is not null
      union all
      select format('The shop is closed on %s.', to_char(v_day, 'DD/MM/YYYY'))
      where v_day > private.business_today() and not private.is_working_day(v_day)
      union all
      select format('The lorry does not go to %s on %ss.', v_zone.name, to_char(v_day, 'FMDay'))
      where extract(isodow from v_day) <> all (v_zone.weekdays) and p_order ->> 'adds_to' is null),
    'is_short_refused', private.stock_refusal(v_stock_notes) is not null,
    'verdict', case
      when p_order ->> 'paid_by' is not null then null
      -- An order that stands is never held for what is added to it.
      when v_draft ? 'joins' then v_verdict || jsonb_build_object('would_be_held', private.is_held((v_draft ->> 'joins')::bigint))
      else v_verdict end,
    'similar', case when num_nonnulls(p_order ->> 'paid_by', p_order ->> 'adds_to') = 0
      then private.similar_orders(v_draft, v_day) else '[]' end);
end
$$;

-- Ordered, paid, packed, invoiced and handed over. No credit is given, so none is checked.
create function private.sell_at_counter(p_draft jsonb, p_method text) returns bigint
language plpgsql set search_path = ''
as $$
declare
  v_order public.orders := private.write_order(p_draft, 'credit');
  v_receipt public.ledger_entries;
begin
  perform private.hold_for_order(v_order.customer_id, v_order.order_number, null);
  if private.unpaid_sen(v_order.order_number) > 0 then
    v_receipt := private.post_receipt(v_order.customer_id, private.unpaid_sen(v_order.order_number), p_method,
      private.business_today(), 'Counter sale', array[v_order.order_number], null);
  end if;
  v_order := private.pack(v_order, (
    select jsonb_agg(jsonb_build_object('line_number', line_number, 'grams', grams))
    from public.order_lines where order_number = v_order.order_number));
  insert into public.fulfilment_events (order_number, status) values (v_order.order_number, 'completed');
  perform private.audit('counter-sale', v_order.customer_id, null, private.order_subject(v_order) || jsonb_build_object(
    'total_sen', v_order.total_sen, 'method', p_method, 'receipt', v_receipt.document_number));
  perform private.audit_lines(v_order, p_draft -> 'lines');
  return v_order.order_number;
end
$$;

-- Returns the number of the order that holds the lines.
create function private.place_desk_order(p_order jsonb, p_expected_total_sen bigint, p_overrule_reason text) returns bigint
language plpgsql security definer set search_path = ''
as $$
declare
  v_draft jsonb := private.draft_desk_order(p_order);
begin
  perform private.tidy_text(p_overrule_reason, 'The reason', 300);
  perform private.check_expected_total((v_draft ->> 'total_sen')::bigint, p_expected_total_sen);
  perform private.require_po(c, v_draft) from public.customers c where id = (v_draft ->> 'customer_id')::uuid;
  perform private.require_stock(v_draft) where not v_draft ? 'joins';
  if p_order ->> 'paid_by' is not null then
    return private.sell_at_counter(v_draft, p_order ->> 'paid_by');
  elsif v_draft ? 'joins' then
    return private.change_order(order_number, private.changes_to_join(first, p_order), null, p_overrule_reason)
    from public.orders first where order_number = (v_draft ->> 'joins')::bigint;
  end if;
  return private.place_on_credit(v_draft, null, p_overrule_reason);
end
$$;

-- The walk-in account, which is made when it is first needed: on cash terms, at the dearest prices.
create function private.open_walk_in_account() returns uuid
language plpgsql security definer set search_path = ''
as $$
declare
  v_customer public.customers;
begin
  perform private.require_can_for_all('orders');
  perform pg_advisory_xact_lock(hashtext('new customers'));
  select * into v_customer from public.customers where is_walk_in;
  if found then
    return v_customer.id;
  end if;
  v_customer.term := (select min(code) from public.terms where due_rule = 'cash');
  v_customer.price_tag := (
    select price_tag from (
      select price_tag, price_sen = max(price_sen) over (partition by product_code, uom) as is_dearest from public.product_prices
    ) prices group by price_tag order by count(*) filter (where is_dearest) desc, price_tag limit 1);
  if v_customer.term is null or v_customer.price_tag is null then
    perform private.refuse(409, 'not_set_up', 'A walk-in needs a price list, and a cash term under Settings.');
  end if;
  insert into public.customers (status, category, business_name, price_tag, term, is_walk_in)
  values ('approved', 'retail', 'Walk-in customer', v_customer.price_tag, v_customer.term, true) returning * into v_customer;
  perform private.audit('customer-created', v_customer.id, null,
    jsonb_build_object('price_tag', v_customer.price_tag, 'term', v_customer.term));
  return v_customer.id;
end
$$;

-- Access

create function public.quote_desk_order(desk_order jsonb) returns jsonb
language sql set search_path = ''
as $$ select private.quote_desk_order(desk_order) $$;

create function public.place_desk_order(
  desk_order jsonb, expected_total_sen bigint default null, overrule_reason text default null, request_id uuid default null
) returns bigint
language sql set search_path = ''
as $$
  select case when private.is_new_request(request_id, 'place_desk_order', row(desk_order, expected_total_sen, overrule_reason))
    then private.keep_result(request_id, private.place_desk_order(desk_order, expected_total_sen, overrule_reason))
    else private.kept_result(request_id)::bigint end
$$;

create function public.open_walk_in_account(request_id uuid default null) returns uuid
language sql set search_path = ''
as $$
  select case when private.is_new_request(request_id, 'open_walk_in_account', row())
    then private.keep_result(request_id, private.open_walk_in_account())
    else private.kept_result(request_id)::uuid end
$$;

grant execute on function public.quote_desk_order, private.quote_desk_order, public.place_desk_order,
  private.place_desk_order, public.open_walk_in_account, private.open_walk_in_account to authenticated;
