-- Turning a draft into an order. The caller holds the customer's lock.

-- Whatever the order did not take moves to a new cart.
create function private.close_cart(p_cart_id uuid, p_order_number bigint) returns void
language plpgsql set search_path = ''
as $$
declare
  v_cart public.carts;
begin
  update public.carts set date_completed = private.business_now() where id = p_cart_id
  returning * into v_cart;

  with emptied as (
    delete from public.cart_items where cart_id = p_cart_id returning *
  ), left_over as (
    select item.product_code, item.uom, item.position, item.note,
      case when line.is_loose then 1 else item.quantity - coalesce(line.quantity, 0) end as quantity,
      case when line.is_loose then item.grams - line.grams else item.grams end as grams
    from emptied item
    left join public.order_lines line
      on (line.order_number, line.code, line.uom) = (p_order_number, item.product_code, item.uom)
    where case when line.is_loose then item.grams > line.grams else item.quantity > coalesce(line.quantity, 0) end
  ), next_cart as (
    insert into public.carts (user_id, customer_id)
    select v_cart.user_id, v_cart.customer_id
    where v_cart.user_id is not null and exists (select from left_over)
    returning id
  )
  insert into public.cart_items (cart_id, product_code, uom, quantity, grams, position, note)
  select next_cart.id, product_code, uom, quantity, grams, position, note from next_cart, left_over;
end
$$;

-- To the login that placed the order. If staff did, or that login has gone, to the customer's managers.
create function private.mail_buyer(p_kind text, p_order public.orders, p_details jsonb) returns void
language plpgsql set search_path = ''
as $$
begin
  perform private.queue_mail(p_kind, email, p_order.customer_id, p_details)
  from public.profiles where id = p_order.placed_by and customer_id = p_order.customer_id;
  if not found then
    perform private.mail_customer(p_kind, p_order.customer_id, p_details);
  end if;
end
$$;

-- Refuses nothing: money may already have been taken. The caller then posts any such money, and
-- calls confirm_order. A draft that is_held gets no invoice.
create function private.write_order(p_draft jsonb, p_origin text) returns public.orders
language plpgsql set search_path = ''
as $$
declare
  v_order public.orders := jsonb_populate_record(null::public.orders, p_draft);
  v_status text := case when p_draft -> 'is_held' = 'true' then 'held' else 'received' end;
begin
  v_order.origin := p_origin;
  -- A payment that an earlier release began does not say.
  v_order.invoice_at := coalesce(v_order.invoice_at, 'checkout');
  if v_order.processing_date is null then
    select * into v_order.processing_date, v_order.delivery_date
    from private.order_days(v_order.delivery_date, v_order.shipping_address_id);
  end if;
  if v_order.invoice_at = 'checkout' and v_status <> 'held' then
    v_order := private.with_invoice_heading(v_order, private.business_today());
  end if;

  insert into public.orders (
    invoice_number, customer_id, origin, cart_id, placed_by, placed_by_email, is_placed_by_staff, invoice_date,
    due_date, term, term_description, processing_date, delivery_date, shipping_address_id, ship_to, buyer, seller,
    po_reference, note, delivery_fee_sen, total_sen, invoice_at, allows_substitutes, has_weighed_lines,
    replaces_order_number, back_order_of, travels_with)
  values (v_order.invoice_number, v_order.customer_id, p_origin, v_order.cart_id, v_order.placed_by,
    v_order.placed_by_email, v_order.is_placed_by_staff, v_order.invoice_date, v_order.due_date, v_order.term,
    (select description from public.terms where code = v_order.term), v_order.processing_date,
    v_order.delivery_date, v_order.shipping_address_id, v_order.ship_to, v_order.buyer, private.seller(),
    v_order.po_reference, v_order.note, v_order.delivery_fee_sen, v_order.total_sen, v_order.invoice_at,
    v_order.allows_substitutes, coalesce(v_order.has_weighed_lines, false), v_order.replaces_order_number,
    v_order.back_order_of, v_order.travels_with)
  returning * into v_order;

  insert into public.order_lines (order_number, line_number, code, description, uom, irbm_classification,
    quantity, price_sen, line_total_sen, price_per_kg_sen, grams, is_loose, note, list_price_sen)
  select v_order.order_number, line_number, code, description, uom, irbm_classification,
    quantity, price_sen, line_total_sen, price_per_kg_sen, grams, coalesce(is_loose, false), note, list_price_sen
  from jsonb_populate_recordset(null::public.order_lines, p_draft -> 'lines');

  insert into public.fulfilment_events (order_number, status) values (v_order.order_number, v_status);
  if v_status <> 'held' then
    perform private.fall_into_run(v_order);
  end if;
  if v_order.invoice_number is not null then
    perform private.issue_invoice(private.invoice_of(v_order), p_draft -> 'lines');
  end if;
  if v_order.cart_id is not null then
    perform private.close_cart(v_order.cart_id, v_order.order_number);
  end if;
  if p_draft ? 'approved_by_email' then
    perform private.close_request(request, 'approved', p_draft ->> 'approved_by_email')
    from public.order_requests request where cart_id = v_order.cart_id;
  end if;
  return v_order;
end
$$;

-- Lets the customer's spare credit pay what it can of a new order, and tells the buyer.
create function private.confirm_order(p_order public.orders, p_draft jsonb, p_paid_sen bigint default 0) returns void
language plpgsql set search_path = ''
as $$
declare
  v_unpaid_sen bigint;
  v_mail jsonb;
begin
  perform private.apply_spare_credit(p_order.customer_id, private.business_today());
  if p_order.invoice_number is null then
    perform private.hold_for_order(p_order.customer_id, p_order.order_number, null);
  end if;

  v_unpaid_sen := private.unpaid_sen(p_order.order_number);
  v_mail := (to_jsonb(p_order) - 'buyer' - 'seller') || jsonb_build_object(
    'label', private.order_label(p_order.invoice_number, p_order.order_number), 'lines', p_draft -> 'lines',
    'pick_up_address', p_order.seller -> 'address', 'asked_delivery_date', p_draft -> 'delivery_date',
    'replaces', p_draft -> 'replaces', 'back_order_of_label', p_draft -> 'back_order_of_label',
    'approved_by_email', p_draft -> 'approved_by_email', 'released', p_draft -> 'released',
    'travels_with_label', p_draft -> 'travels_with_label', 'standing_until', p_draft -> 'standing_until',
    'credit_sen', greatest(p_order.total_sen - p_paid_sen - v_unpaid_sen, 0), 'due_sen', v_unpaid_sen);
  if p_order.is_placed_by_staff or p_order.placed_by is null then
    perform private.mail_customer('order-confirmation', p_order.customer_id, v_mail);
  else
    perform private.queue_mail('order-confirmation', p_order.placed_by_email, p_order.customer_id, v_mail);
  end if;
end
$$;
