-- From cart to order: price and check it into a draft, then write the draft.

-- What an order of this cart would hold: its available lines, then any delivery fee.
create function private.price_cart(
  p_cart_id uuid, p_is_delivery boolean, out lines jsonb, out delivery_fee_sen bigint, out total_sen bigint
)
language plpgsql stable set search_path = ''
as $$
begin
  with goods as (
    select row_number() over (order by position) as line_number, code, description, uom,
      irbm_classification, quantity, price_sen, line_total_sen
    from private.priced_cart_items where cart_id = p_cart_id and is_available
  )
  select jsonb_agg(line order by line_number), coalesce(sum(line_total_sen) filter (where code is null), 0),
    coalesce(sum(line_total_sen), 0)
  into lines, delivery_fee_sen, total_sen
  from (
    table goods
    union all
    select (select count(*) from goods) + 1, null, 'Delivery fee', null, '022', 1, s.delivery_fee_sen,
      s.delivery_fee_sen
    from public.shop_settings s
    where p_is_delivery and s.delivery_fee_sen > 0
      and (select sum(quantity) from goods) < s.minimum_order_quantity
  ) line;
end
$$;

-- Why an order cannot be placed at all. Nobody can overrule these.
create function private.order_refusal(p_customer public.customers, p_total_sen bigint) returns private.refusal
language sql immutable set search_path = ''
as $$
  select case
    when p_customer.is_on_hold then ('on_hold',
      'This account is on hold, so it cannot place orders. Please contact us.')::private.refusal
    when p_total_sen = 0 then ('empty_cart', 'No items in cart')::private.refusal
    when p_total_sen > 1000000 then
      ('over_order_cap', 'Sorry, we can only accept orders up to RM9,999.')::private.refusal
  end
$$;

-- The order's copy of a deliverable address, or null for a pick-up.
create function private.ship_to(p_customer public.customers, p_address_id uuid) returns jsonb
language plpgsql set search_path = ''
as $$
declare
  v_ship_to jsonb;
begin
  if p_address_id is null then
    return null;
  elsif p_customer.category = 'retail' then
    perform private.refuse(409, 'pick_up_only', 'Retail orders can only be picked up.');
  end if;
  select jsonb_build_object('outlet_name', outlet_name, 'address', full_address,
    'person_in_charge', person_in_charge, 'phone_number', phone_number)
  into v_ship_to
  from public.shipping_addresses_view
  where address_id = p_address_id and customer_id = p_customer.id and is_deliverable and not is_deleted;
  if not found then
    perform private.refuse(409, 'address_required', 'Please select a shipping address to proceed.');
  end if;
  return v_ship_to;
end
$$;

create function private.buyer_of(p_customer public.customers) returns jsonb
language sql immutable set search_path = ''
as $$
  select jsonb_build_object(
    'name', p_customer.business_name, 'registration_number', p_customer.registration_number,
    'tin_number', p_customer.tin_number, 'address', p_customer.billing_address,
    'phone_number', p_customer.phone_number, 'customer_code', p_customer.customer_code)
$$;

create function private.seller() returns jsonb
language sql stable set search_path = ''
as $$
  select jsonb_build_object('name', shop.company_name, 'registration_number', shop.registration_number,
    'tin_number', shop.tin_number, 'address', shop.address, 'email', shop.email,
    'phone_numbers', shop.phone_numbers, 'bank_name', office.bank_name,
    'bank_account_name', office.bank_account_name, 'bank_account_number', office.bank_account_number)
  from public.shop_settings shop, public.office_settings office
$$;

-- Checks and prices the caller's cart, however it will be paid. The draft holds all that the buyer
-- agreed to, so it can be written later whatever has changed meanwhile.
create function private.draft_order(
  p_customer public.customers, p_cart_id uuid, p_address_id uuid, p_po_reference text, p_note text,
  p_delivery_date date
) returns jsonb
language plpgsql set search_path = ''
as $$
declare
  v_priced record;
begin
  if p_cart_id is distinct from private.my_open_cart_id(p_customer.id) then
    perform private.refuse(404, 'cart_not_found', 'That cart is not yours, or is no longer open.');
  end if;
  v_priced := private.price_cart(p_cart_id, p_address_id is not null);
  perform private.raise_refusal(private.order_refusal(p_customer, v_priced.total_sen));
  if p_delivery_date is not null then
    perform private.check_delivery_date(p_delivery_date);
  end if;

  return to_jsonb(v_priced) || jsonb_build_object(
    'customer_id', p_customer.id, 'cart_id', p_cart_id, 'placed_by', auth.uid(),
    'placed_by_email', (select email from public.profiles where id = auth.uid()),
    'shipping_address_id', p_address_id, 'ship_to', private.ship_to(p_customer, p_address_id),
    'is_placed_by_staff', private.is_staff(), 'buyer', private.buyer_of(p_customer),
    'po_reference', private.tidy_text(p_po_reference, 'The purchase-order reference', 50),
    'note', private.tidy_text(p_note, 'The note', 500),
    'term', p_customer.term, 'delivery_date', p_delivery_date,
    'credit_sen', private.usable_credit_sen(p_customer.id, v_priced.total_sen));
end
$$;

-- As cart_items_view gives it for a cart of these lines.
create function private.digest_of(p_lines jsonb) returns text
language sql stable set search_path = ''
as $$
  select to_hex(bit_xor(private.line_digest(code, uom, quantity, price_sen)))
  from jsonb_populate_recordset(null::public.order_lines, p_lines) where code is not null
$$;

-- An equal total does not prove that the lines, or the way that they are paid, are what was shown.
create function private.check_as_shown(p_draft jsonb, p_expected_digest text, p_expected_credit_sen bigint)
returns void
language plpgsql set search_path = ''
as $$
begin
  if p_expected_digest is not null and p_expected_digest <> private.digest_of(p_draft -> 'lines') then
    perform private.refuse(409, 'cart_changed',
      'The items, quantities or prices have changed. Please check your order and confirm it again.');
  elsif p_expected_credit_sen <> (p_draft ->> 'credit_sen')::bigint then
    perform private.refuse(409, 'credit_changed',
      format('The credit on your account now pays %s of this order, not %s. Please confirm it again.',
        private.ringgit((p_draft ->> 'credit_sen')::bigint), private.ringgit(p_expected_credit_sen)));
  end if;
end
$$;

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
    select item.product_code, item.uom, item.position,
      item.quantity - coalesce(line.quantity, 0) as quantity
    from emptied item
    left join public.order_lines line
      on (line.order_number, line.code, line.uom) = (p_order_number, item.product_code, item.uom)
    where item.quantity > coalesce(line.quantity, 0)
  ), next_cart as (
    insert into public.carts (user_id, customer_id)
    select v_cart.user_id, v_cart.customer_id
    where v_cart.user_id is not null and exists (select from left_over)
    returning id
  )
  insert into public.cart_items (cart_id, product_code, uom, quantity, position)
  select next_cart.id, product_code, uom, quantity, position from next_cart, left_over;
end
$$;

-- To the login that placed the order. If staff did, or that login has gone, to all of the customer's.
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

-- Refuses nothing: money may already have been taken. The caller holds the customer's lock, and then
-- posts that money or applies the customer's credit.
create function private.write_order(p_draft jsonb, p_origin text, p_paid_sen bigint default 0) returns public.orders
language plpgsql set search_path = ''
as $$
declare
  v_today date := private.business_today();
  v_draft public.orders := jsonb_populate_record(null::public.orders, p_draft);
  v_order public.orders;
  v_credit_sen bigint := private.usable_credit_sen(v_draft.customer_id, v_draft.total_sen - p_paid_sen);
  v_mail jsonb;
begin
  insert into public.orders (
    customer_id, origin, cart_id, placed_by, placed_by_email, is_placed_by_staff, invoice_date, due_date,
    term, term_description, processing_date, delivery_date, shipping_address_id, ship_to, buyer, seller,
    po_reference, note, delivery_fee_sen, total_sen)
  select v_draft.customer_id, p_origin, v_draft.cart_id, v_draft.placed_by, v_draft.placed_by_email,
    v_draft.is_placed_by_staff, v_today,
    case
      when p_origin <> 'credit' then v_today
      -- Staff let a cash customer's order through, to be paid on delivery.
      when term.due_rule = 'cash' then days.delivery_date
      else private.due_date(term, v_today)
    end,
    v_draft.term, term.description, days.processing_date, days.delivery_date,
    v_draft.shipping_address_id, v_draft.ship_to, v_draft.buyer, private.seller(),
    v_draft.po_reference, v_draft.note, v_draft.delivery_fee_sen, v_draft.total_sen
  from private.order_days(v_draft.delivery_date) days
  left join public.terms term on term.code = v_draft.term
  returning * into v_order;

  insert into public.order_lines (order_number, line_number, code, description, uom, irbm_classification,
    quantity, price_sen, line_total_sen)
  select v_order.order_number, line_number, code, description, uom, irbm_classification,
    quantity, price_sen, line_total_sen
  from jsonb_populate_recordset(null::public.order_lines, p_draft -> 'lines');

  perform private.post_entries(jsonb_build_object(
    'customer_id', v_order.customer_id, 'kind', 'invoice', 'amount_sen', v_order.total_sen,
    'document_number', v_order.invoice_number, 'order_number', v_order.order_number));
  insert into public.fulfilment_events (order_number, status) values (v_order.order_number, 'received');
  perform private.close_cart(v_order.cart_id, v_order.order_number);

  v_mail := (to_jsonb(v_order) - 'buyer' - 'seller')
    || jsonb_build_object('lines', p_draft -> 'lines', 'pick_up_address', v_order.seller -> 'address',
      'asked_delivery_date', v_draft.delivery_date, 'credit_sen', v_credit_sen,
      'due_sen', v_order.total_sen - p_paid_sen - v_credit_sen);
  if v_order.is_placed_by_staff then
    perform private.mail_customer('order-confirmation', v_order.customer_id, v_mail);
  else
    perform private.queue_mail('order-confirmation', v_order.placed_by_email, v_order.customer_id, v_mail);
  end if;
  return v_order;
end
$$;
