-- Buying the same things again, and taking an order back. All of it ends in the cart, so checkout's
-- rules hold unchanged.

-- What the customer has bought in the past year, at one outlet or at all, and the login's favourites.
-- It runs as the caller, so naming another customer gives nothing unless the caller is staff.
create function public.order_guide(address_id uuid default null, customer_id uuid default null)
returns table (
  code text, uom text, description text, dimensions text, picture_url text, price_sen bigint,
  is_out_of_stock boolean, times_ordered bigint, last_quantity integer, last_price_sen bigint,
  last_ordered_on date
)
language plpgsql stable set search_path = ''
as $$
#variable_conflict use_column
declare
  v_customer_id uuid := coalesce(customer_id, private.my_customer_id());
begin
  return query
  with bought as (
    select distinct on (line.code, line.uom) line.code, line.uom, line.quantity, line.price_sen,
      o.invoice_date, count(*) over (partition by line.code, line.uom) as times
    from public.orders_view o join public.order_lines line using (order_number)
    where o.customer_id = v_customer_id and o.fulfilment_status is distinct from 'cancelled'
      and o.invoice_date > (select private.business_today()) - 365
      and (address_id is null or o.shipping_address_id = address_id)
    order by line.code, line.uom, o.order_number desc
  ), wanted as (
    select * from bought
    union all
    select size.product_code, size.uom, null, null, null, 0
    from public.favourites f join public.product_sizes size using (product_code)
    where f.user_id = (select auth.uid()) and not exists (select from bought where code = f.product_code)
  )
  select p.code, wanted.uom, p.description, p.dimensions, picture.picture_url, price.price_sen, p.is_out_of_stock,
    wanted.times, wanted.quantity, wanted.price_sen, wanted.invoice_date
  from wanted
  cross join lateral (
    select price_sen from private.customer_prices
    where (customer_id, product_code, uom) = (v_customer_id, wanted.code, wanted.uom) limit 1
  ) price
  join public.products p on p.code = wanted.code
  left join public.product_pictures picture on picture.product_code = p.code
  order by wanted.times desc, lower(p.description), price.price_sen
  limit 500;
end
$$;

-- Adds an order's lines to the caller's cart, and says what could not be added as it was.
create function private.return_lines_to_cart(p_order_number bigint, p_customer_id uuid) returns jsonb
language plpgsql set search_path = ''
as $$
declare
  v_items jsonb;
  v_notes jsonb;
begin
  select jsonb_agg(jsonb_build_object('code', code, 'uom', uom, 'quantity', fits) order by line_number)
      filter (where is_sold and fits > 0),
    jsonb_agg(format('%s (%s) %s.', description, uom, case
      when is_out_of_stock then 'is out of stock'
      when not is_sold then 'is no longer available'
      else 'has reached the limit of 999 in your cart'
    end) order by line_number) filter (where not is_sold or fits < quantity)
  into v_items, v_notes
  from (
    select line.*, p.is_out_of_stock, price.price_sen is not null and not p.is_out_of_stock as is_sold,
      least(line.quantity, 999 - coalesce(held.quantity, 0)) as fits
    from public.order_lines line
    left join private.customer_prices price
      on (price.customer_id, price.product_code, price.uom) = (p_customer_id, line.code, line.uom)
    left join public.products p on p.code = price.product_code
    left join public.cart_items held
      on (held.cart_id, held.product_code, held.uom) = (private.my_open_cart_id(p_customer_id), line.code, line.uom)
    where line.order_number = p_order_number and line.code is not null
  ) lines;

  perform private.add_to_cart(v_items, p_customer_id) where v_items is not null;
  return jsonb_build_object('cart_id', private.my_open_cart_id(p_customer_id),
    'added', coalesce(jsonb_array_length(v_items), 0), 'notes', coalesce(v_notes, '[]'));
end
$$;

create function private.require_own_order(p_order_number bigint, p_customer_id uuid) returns void
language sql set search_path = ''
as $$
  select private.refuse(404, 'order_not_found', 'Your account has no order with this number.')
  where not exists (select from public.orders where order_number = p_order_number and customer_id = p_customer_id)
$$;

create function private.order_again(p_order_number bigint) returns jsonb
language plpgsql security definer set search_path = ''
as $$
declare
  v_customer public.customers := private.lock_shopper();
begin
  perform private.require_own_order(p_order_number, v_customer.id);
  return private.return_lines_to_cart(p_order_number, v_customer.id);
end
$$;

-- Choosing a day

create function private.cut_off_on(p_day date) returns timestamptz
language sql stable set search_path = ''
as $$ select (p_day + cut_off_time) at time zone 'Asia/Kuala_Lumpur' from public.shop_settings $$;

-- The days that an order placed now may ask for, each with the cut-off that it has to meet.
create function public.delivery_days()
returns table (delivery_date date, processing_date date, cut_off_at timestamptz, seconds_left integer)
language sql stable set search_path = ''
as $$
  select days.delivery_date, days.processing_date, cut_off_at,
    extract(epoch from cut_off_at - private.business_now())::integer
  from generate_series((private.order_days(null)).delivery_date::timestamp,
      private.last_delivery_day()::timestamp, interval '1 day') as day,
    private.order_days(day::date) days,
    private.cut_off_on(days.processing_date) as cut_off_at
  where private.is_working_day(day::date) and private.can_browse()
  order by 1
$$;

-- Taking an order back

-- The refusal's fields are null while the customer may still cancel or change the order.
create type public.change_window as (closes_at timestamptz, refusal_code text, refusal text);

create function public.order_change_window(order_number bigint) returns setof public.change_window
language sql stable set search_path = ''
as $$
  select closes_at, why.code, why.message || case when why.code <> 'already_cancelled' then
    ' To change or cancel it, please contact ' || coalesce(
      nullif(array_to_string(s.phone_numbers[1:1] || nullif(s.email, ''), ' or '), ''), s.company_name) || '.'
    else '' end
  from public.orders_view o
  cross join public.shop_settings s
  cross join private.cut_off_on(o.processing_date) as closes_at
  left join lateral (
    select code, message from (values
      (1, 'already_cancelled', 'This order has already been cancelled.', o.fulfilment_status = 'cancelled'),
      (2, 'imported', 'This invoice was brought over from our earlier books.', o.origin = 'imported'),
      (3, 'already_packed', 'This order has been packed.', o.fulfilment_status is distinct from 'received'),
      (4, 'past_cut_off', 'This order''s cut-off has passed.', private.business_now() >= closes_at),
      (5, 'already_paid', 'A payment has been made on this order.', o.due_sen = 0 or exists (
        select from public.order_payments_view paid where paid.order_number = o.order_number and paid.kind = 'receipt'))
    ) as reasons (place, code, message, applies)
    where applies order by place limit 1
  ) why on true
  where o.order_number = order_change_window.order_number
$$;

-- Changing an order is cancelling it and getting its lines back.
create function private.withdraw_order(p_order_number bigint, p_to_cart boolean) returns jsonb
language plpgsql security definer set search_path = ''
as $$
declare
  v_customer public.customers := private.lock_shopper();
begin
  perform private.require_own_order(p_order_number, v_customer.id);
  perform private.raise_refusal((refusal_code, refusal)::private.refusal) from public.order_change_window(p_order_number);
  -- Cancelling frees credit, so without this a loop could write orders and mail without end.
  perform private.refuse(429, 'too_many_cancellations',
    'You can cancel or change 30 orders in an hour. Please try again later, or contact us.')
  from public.audit_entries
  where customer_id = v_customer.id and action = 'order-cancelled'
    and happened_at > private.business_now() - interval '1 hour'
    and actor_id in (select id from public.profiles where customer_id = v_customer.id)
  having count(*) >= 30;
  perform private.post_cancellation(private.lock_order(p_order_number),
    case when p_to_cart then 'Changed by the customer' else 'Cancelled by the customer' end);
  return case when p_to_cart then private.return_lines_to_cart(p_order_number, v_customer.id) end;
end
$$;

-- Access

create function public.order_again(order_number bigint) returns jsonb
language sql set search_path = ''
as $$ select private.order_again(order_number) $$;

create function public.withdraw_order(order_number bigint, to_cart boolean default false) returns jsonb
language sql set search_path = ''
as $$ select private.withdraw_order(order_number, to_cart) $$;

grant execute on function public.order_guide, public.order_again, private.order_again,
  public.withdraw_order, private.withdraw_order, public.order_change_window, public.delivery_days,
  private.cut_off_on, private.order_days, private.add_working_days, private.is_working_day,
  private.last_delivery_day to authenticated;
