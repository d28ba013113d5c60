-- Settling a payment, by whichever comes first of the callback, the browser's return and the query job.

create function private.alert_staff(p_payment public.payments, p_message text) returns void
language plpgsql set search_path = ''
as $$
begin
  insert into public.payment_alerts (payment_number, message) values (p_payment.number, p_message)
  on conflict do nothing;
  if found then
    perform private.mail_staff('payment-alert', p_payment.customer_id, jsonb_build_object(
      'payment_id', p_payment.payment_id, 'amount_sen', p_payment.amount_sen, 'message', p_message));
  end if;
end
$$;

-- What would have stopped this order, had it changed before the buyer paid. Null when nothing has.
create function private.changes_since_draft(p_order public.orders) returns text
language sql stable set search_path = ''
as $$
  select nullif(concat_ws(' ',
    (select 'The account is no longer approved.' from public.customers
      where id = p_order.customer_id and status <> 'approved'),
    (select 'The account is on hold.' from public.customers where id = p_order.customer_id and is_on_hold),
    (select 'The login that paid has been removed.'
      where not exists (select from public.profiles where id = p_order.placed_by and customer_id = p_order.customer_id)),
    (select 'The delivery address has been changed, removed or refused.' from public.shipping_addresses_view
      where address_id = p_order.shipping_address_id
        and (is_deleted or is_deliverable is not true or full_address <> p_order.ship_to ->> 'address')),
    (select 'No longer available: ' || string_agg(line.description || ' (' || line.uom || ')', ', ') || '.'
      from public.order_lines line
      left join public.products p on p.code = line.code
      left join public.product_sizes size on (size.product_code, size.uom) = (line.code, line.uom)
      where line.order_number = p_order.order_number and line.code is not null
        and (p.is_active and size.is_active and not p.is_out_of_stock) is not true)
  ), '')
$$;

-- Says what was paid for, when the order that the cart made meanwhile is something else.
create function private.difference_from_draft(p_order public.orders, p_draft jsonb) returns text
language sql stable set search_path = ''
as $$
  select format('The cart was changed and ordered while this payment was open, so it made no second order. The customer had paid for: %s, %s.',
    string_agg(concat_ws(' ', case when paid.is_loose then private.kilograms(paid.grams)
      else paid.quantity || ' ' || paid.uom end, paid.description), ', ' order by paid.line_number),
    coalesce('to ' || (p_draft #>> '{ship_to,outlet_name}'), 'to pick up'))
  from jsonb_populate_recordset(null::public.order_lines, p_draft -> 'lines') paid
  left join public.order_lines line
    on (line.order_number, line.code, line.uom) = (p_order.order_number, paid.code, paid.uom)
  where paid.code is not null
  having bool_or(paid.quantity > coalesce(line.quantity, 0) or paid.grams > line.grams)
    or p_order.shipping_address_id is distinct from (p_draft ->> 'shipping_address_id')::uuid
$$;

-- Records money that the gateway has taken. It refuses nothing, and tells staff what it let through.
create function private.settle_payment(p_payment public.payments, p_transaction jsonb) returns void
language plpgsql set search_path = ''
as $$
declare
  v_orders bigint[] := p_payment.orders;
  v_order public.orders;
  v_made_order boolean := false;
  v_changes text;
  v_cancelled text;
  v_excess_sen bigint;
  v_receipt public.ledger_entries;
begin
  if p_payment.type = 'pay-now' then
    select * into v_order from public.orders where cart_id = p_payment.cart_id;
    if not found then
      perform private.lock_drafts_stock(p_payment.draft);
      v_changes := 'There was not enough stock when the payment arrived. '
        || nullif(array_to_string(private.stock_notes(p_payment.draft), ' '), '');
      v_order := private.write_order(p_payment.draft, 'card');
      v_made_order := true;
      v_changes := nullif(concat_ws(' ', private.changes_since_draft(v_order), v_changes), '');
    elsif (select status from private.fulfilment_states where order_number = v_order.order_number) <> 'cancelled' then
      v_changes := private.difference_from_draft(v_order, p_payment.draft);
    end if;
    v_orders := v_order.order_number || array(select jsonb_array_elements_text(p_payment.draft -> 'carried_orders')::bigint);
  end if;
  v_orders := array(select private.latest_version(unnest(v_orders)));

  select string_agg(label, ', ' order by order_number) into v_cancelled
  from public.orders_view where order_number = any (v_orders) and payment_status = 'cancelled' and due_sen = 0;
  select greatest(p_payment.amount_sen - sum(private.unpaid_sen(order_number)), 0) into v_excess_sen
  from unnest(v_orders) as order_number;
  v_receipt := private.post_receipt(p_payment.customer_id, p_payment.amount_sen,
    case when p_transaction ->> 'PymtMethod' in ('DD', 'WA') then 'online-banking' else 'card' end,
    private.business_today(), p_payment.payment_id, v_orders, 'payment ' || p_payment.number);
  if v_made_order then
    perform private.confirm_order(v_order, p_payment.draft, p_payment.amount_sen);
  end if;

  update public.payments
  set status = 'paid', transaction_string = p_transaction, receipt_entry_id = v_receipt.id,
    orders = v_orders, made_order = v_made_order, excess_sen = v_excess_sen, next_query_at = null
  where number = p_payment.number;

  perform private.queue_mail('payment-receipt', p_payment.payer_email, p_payment.customer_id, jsonb_build_object(
    'payment_id', p_payment.payment_id, 'receipt_number', v_receipt.document_number,
    'paid_on', v_receipt.entry_date, 'amount_sen', p_payment.amount_sen, 'excess_sen', v_excess_sen,
    'cancelled_invoices', v_cancelled,
    'still_due_sen', (select sum(private.unpaid_sen(number)) from unnest(v_orders) as number where p_payment.type = 'credit'),
    'invoices', (select jsonb_agg(label order by order_number) from public.orders_view where order_number = any (v_orders))));
  v_changes := nullif(concat_ws(' ', v_changes, (
    select format('The credit that was to pay part of it was used or refunded meanwhile, so %s is still owed.',
      private.ringgit(unpaid_sen))
    from private.unpaid_sen(v_order.order_number) as unpaid_sen where unpaid_sen > 0 and v_made_order)), '');
  if v_changes is not null then
    perform private.alert_staff(p_payment, format('Check order %s before packing. %s',
      private.order_label(v_order.invoice_number, v_order.order_number), v_changes));
  end if;
  if v_excess_sen > 0 then
    perform private.alert_staff(p_payment, format(
      '%sThe customer paid %s more than these invoices still needed. It has gone to their other invoices or stands as credit.',
      v_cancelled || ' was cancelled before this payment arrived, and stays so. ', private.ringgit(v_excess_sen)));
  end if;
end
$$;

create function private.tell_payer_it_failed(p_payment public.payments) returns void
language sql set search_path = ''
as $$
  select private.queue_mail('payment-failed', p_payment.payer_email, p_payment.customer_id, jsonb_build_object(
    'payment_id', p_payment.payment_id, 'amount_sen', p_payment.amount_sen, 'status', p_payment.status,
    'invoices', private.invoice_labels(p_payment.orders)))
  from public.office_settings where mails_failed_payments
$$;

-- Stops asking the gateway. Should a success come after all, it still settles.
create function private.stop_following(p_payment public.payments) returns void
language plpgsql set search_path = ''
as $$
begin
  update public.payments set next_query_at = null where number = p_payment.number;
  if p_payment.status in ('started', 'pending') then
    perform private.alert_staff(p_payment, format(
      'The gateway has given no final result in %s days. Look the payment up there, and if it was paid, record a receipt and check whether the customer still needs an order.',
      case when p_payment.waits_until is null then 'two' else 'seven' end));
  end if;
  -- One that the gateway once called paid is left for staff to decide.
  update public.payments set status = 'expired'
  where number = p_payment.number and status = 'pending' and waits_until is not null and unconfirmed_at is null
  returning * into p_payment;
  if found then
    perform private.tell_payer_it_failed(p_payment);
  end if;
end
$$;

-- Takes a verified result. `paid` must have been confirmed by a query. Replies can arrive in any
-- order and any number of times, so a reply only moves the status up the list below. A query gives
-- the gateway's present word and overrides them; it may also be `not-found` or `unknown`.
-- `unconfirmed` is a signed success that no query has borne out. The money may have been taken, so
-- the payment is held as pending, and queried, until a query says otherwise.
create function private.record_payment_result(
  p_payment_id text, p_status text, p_transaction jsonb, p_is_query boolean, p_query_error text
) returns void
language plpgsql security definer set search_path = ''
as $$
declare
  v_ranks constant text[] := array['started', 'pending', 'cancelled', 'declined', 'expired'];
  v_unconfirmed constant text := 'The gateway said that this was paid, but has not confirmed it, so it is not recorded yet.';
  v_payment public.payments;
  v_age interval;
  v_was_waiting boolean;
begin
  perform private.lock_customer(customer_id) from public.payments where payment_id = p_payment_id;
  select * into v_payment from public.payments where payment_id = p_payment_id;
  if not found then
    perform private.refuse(404, 'payment_not_found', 'There is no such payment.');
  elsif v_payment.status = 'paid' then
    -- A query leaves out the card's details, which a reply that came later may add.
    update public.payments set transaction_string = p_transaction || transaction_string
    where number = v_payment.number and p_status = 'paid';
    return;
  elsif p_status = 'paid' then
    perform private.settle_payment(v_payment, coalesce(p_transaction, '{}'));
    update public.payment_alerts set resolved_at = private.business_now()
    where payment_number = v_payment.number and resolved_at is null and starts_with(message, v_unconfirmed);
    return;
  elsif p_status = 'unconfirmed' then
    update public.payments
    set status = 'pending', transaction_string = p_transaction, query_error = left(p_query_error, 200),
      unconfirmed_at = coalesce(unconfirmed_at, private.business_now()), next_query_at = now()
    where number = v_payment.number;
    return;
  elsif not p_is_query and v_payment.transaction_string ->> 'TxnStatus' in ('0', '16') then
    return;
  end if;

  v_age := private.business_now() - v_payment.created_at;
  if p_status = 'not-found' and v_payment.status = 'started' and v_age > interval '30 minutes' then
    p_status := 'cancelled';
  end if;
  if array_position(v_ranks, p_status) > array_position(v_ranks, v_payment.status)
    or p_is_query and p_status = 'pending' and v_payment.status <> 'expired' then
    v_was_waiting := v_payment.status = 'pending' and v_payment.waits_until is not null;
    update public.payments set status = p_status, transaction_string = p_transaction,
      waits_until = case when p_status = 'pending' and p_transaction ->> 'PymtMethod' = 'DD'
        then created_at + interval '7 days' else waits_until end
    where number = v_payment.number
    returning * into v_payment;
    if v_was_waiting and p_status <> 'pending' then
      perform private.tell_payer_it_failed(v_payment);
    end if;
  end if;

  update public.payments set query_error = left(p_query_error, 200) where number = v_payment.number and p_is_query;
  -- The buyer has most likely been charged, and is waiting.
  if p_is_query and v_payment.status = 'pending'
    and v_payment.unconfirmed_at <= private.business_now() - interval '3 minutes' and not exists (
      select from public.payment_alerts where payment_number = v_payment.number and starts_with(message, v_unconfirmed)
    ) then
    perform private.alert_staff(v_payment, concat_ws(' ', v_unconfirmed, left(p_query_error, 200),
      'Look it up at the gateway. It is still being asked, so record no receipt by hand yet.'));
  end if;

  if p_is_query and v_age >= interval '2 days'
    and (v_payment.status = 'pending' and private.business_now() < v_payment.waits_until) is not true then
    perform private.stop_following(v_payment);
  end if;
end
$$;

-- What the gateway's replies are compared with.
create type public.expected_payment as (payment_id text, amount_sen bigint, status text);

create function private.find_payment(p_payment_id text) returns setof public.expected_payment
language sql stable security definer set search_path = ''
as $$ select payment_id, amount_sen, status from public.payments where payment_id = p_payment_id $$;

-- Leases the next unpaid payment that is due a query. Failed ones too: a signed failure can be no
-- more than a refreshed page. The older a payment, the more rarely it is asked about.
create function private.claim_payment_query() returns setof public.expected_payment
language sql security definer set search_path = ''
as $$
  update public.payments
  set next_query_at = now()
    + greatest(interval '20 seconds',
      least((private.business_now() - coalesce(unconfirmed_at, created_at)) / 4, interval '1 hour'))
  where number = (
    select number from public.payments where next_query_at <= now()
    order by next_query_at limit 1 for no key update skip locked
  )
  returning payment_id, amount_sen, status
$$;

create function private.resolve_payment_alert(p_id bigint) returns void
language plpgsql security definer set search_path = ''
as $$
declare
  v_alert record;
begin
  perform private.require_can('books');
  update public.payment_alerts a set resolved_at = private.business_now()
  from public.payments p
  where a.id = p_id and a.resolved_at is null and p.number = a.payment_number
  returning p.customer_id, p.payment_id, a.message into v_alert;
  if found then
    perform private.audit('payment-alert-resolved', v_alert.customer_id, null,
      jsonb_build_object('payment_id', v_alert.payment_id, 'message', v_alert.message));
  end if;
end
$$;

-- Access

create function public.find_payment(payment_id text) returns setof public.expected_payment
language sql stable set search_path = ''
as $$ select * from private.find_payment(payment_id) $$;

create function public.claim_payment_query() returns setof public.expected_payment
language sql set search_path = ''
as $$ select * from private.claim_payment_query() $$;

create function public.record_payment_result(
  payment_id text, status text, transaction jsonb default null, is_query boolean default false,
  query_error text default null
) returns void
language sql set search_path = ''
as $$ select private.record_payment_result(payment_id, status, transaction, is_query, query_error) $$;

create function public.resolve_payment_alert(id bigint, request_id uuid default null) returns void
language sql set search_path = ''
as $$
  select private.resolve_payment_alert(id)
  where private.is_new_request(request_id, 'resolve_payment_alert', row(id))
$$;

grant execute on function public.find_payment, private.find_payment, public.claim_payment_query,
  private.claim_payment_query, public.record_payment_result, private.record_payment_result to
  service_role;
grant execute on function public.resolve_payment_alert, private.resolve_payment_alert to authenticated;
