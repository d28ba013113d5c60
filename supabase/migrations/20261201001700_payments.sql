-- Payments through the gateway. A payment freezes what it is for when it starts, and is settled by
-- whichever comes first of the callback, the browser's return and the query job.

create table public.payments (
  number bigint generated always as identity primary key,
  -- What the gateway knows it by. The gateway takes each only once.
  payment_id text not null unique,
  customer_id uuid not null references public.customers,
  payer_email text not null,
  type text not null check (type in ('pay-now', 'credit')),
  -- For pay-now: the cart, and the order that it would make as it stood then.
  cart_id uuid references public.carts,
  draft jsonb,
  -- For credit: the invoices to pay. For pay-now: the order, once there is one.
  orders bigint[] not null default '{}',
  amount_sen bigint not null check (amount_sen > 0),
  status text not null default 'started'
    check (status in ('started', 'pending', 'cancelled', 'declined', 'paid')),
  transaction_string jsonb,
  receipt_entry_id bigint unique references public.ledger_entries,
  -- False when its cart had already been ordered another way.
  made_order boolean not null default false,
  -- The part that its own invoices no longer needed.
  excess_sen bigint not null default 0,
  created_at timestamptz not null default private.business_now(),
  -- When the job may next claim it, by the real clock. Null once paid or given up.
  next_query_at timestamptz default now() + interval '20 seconds',
  check ((status = 'paid') = (receipt_entry_id is not null))
);
create index on public.payments (customer_id, created_at);
create index on public.payments (cart_id);
create index on public.payments (next_query_at) where next_query_at is not null;

-- What needs a person.
create table public.payment_alerts (
  id bigint generated always as identity primary key,
  payment_number bigint not null references public.payments,
  message text not null,
  created_at timestamptz not null default private.business_now(),
  resolved_at timestamptz,
  unique (payment_number, message)
);

create function private.number_payment() returns trigger
language plpgsql set search_path = ''
as $$
begin
  new.payment_id := private.document_number((select payment_id_prefix from public.office_settings), new.number);
  return new;
end
$$;

create trigger number_payment before insert on public.payments
for each row execute function private.number_payment();

-- What has been put against each invoice, with the gateway's details where it came that way.
create view public.order_payments_view with (security_invoker) as
select invoice.order_number, credit.id as entry_id, credit.kind, credit.document_number,
  credit.entry_date, credit.method, credit.reference, applied.amount_sen, p.transaction_string
from public.ledger_entries invoice
cross join lateral (
  select credit_entry_id, sum(amount_sen)::bigint as amount_sen from public.allocations
  where debit_entry_id = invoice.id group by credit_entry_id having sum(amount_sen) > 0
) applied
join public.ledger_entries credit on credit.id = applied.credit_entry_id
left join public.payments p on p.receipt_entry_id = credit.id
where invoice.kind = 'invoice';

-- Starting

-- Says so when the cart, or any of the invoices, may be paid by a payment that has no result yet.
-- It warns rather than refuses: the buyer may have closed that tab without paying.
create function public.payment_warning(cart_id uuid default null, orders bigint[] default null)
returns text
language sql stable set search_path = ''
as $$
  select format(
    'A payment for %s was started at %s and has not finished. If it goes through as well, you will have paid twice, and the extra will be credited to your account.',
    case when payment_warning.cart_id is null then 'one or more of these invoices' else 'this cart' end,
    to_char(p.created_at at time zone 'Asia/Kuala_Lumpur', 'FMHH12:MI am "on" DD/MM/YYYY'))
  from public.payments p
  where p.customer_id = private.my_customer_id()
    and (p.status = 'pending'
      or p.status = 'started' and p.created_at > private.business_now() - interval '30 minutes')
    and (p.cart_id = payment_warning.cart_id or p.orders && payment_warning.orders
      or p.cart_id in (select o.cart_id from public.orders o where o.order_number = any (payment_warning.orders)))
  order by p.number desc limit 1
$$;

-- What the payment function needs for the gateway's form.
create type public.started_payment as (
  payment_id text,
  amount_sen bigint,
  description text,
  payer_name text,
  payer_email text,
  payer_phone text,
  warning text
);

create function private.open_payment(
  p_customer public.customers, p_draft jsonb, p_orders bigint[], p_amount_sen bigint, p_description text
) returns public.started_payment
language plpgsql set search_path = ''
as $$
declare
  v_cart_id uuid := p_draft ->> 'cart_id';
  v_started public.started_payment;
begin
  perform private.refuse(429, 'too_many_payments', format('Too many payments were left unfinished. Please try again %s.',
    case when count(*) >= 200 then 'tomorrow' else 'in an hour' end))
  from public.payments
  where customer_id = p_customer.id and status <> 'paid' and created_at > private.business_now() - interval '1 day'
  having count(*) >= 200 or count(*) filter (where created_at > private.business_now() - interval '1 hour') >= 60;

  select null, p_amount_sen, p_description,
    coalesce(nullif(concat_ws(' ', first_name, last_name), ''), p_customer.business_name, email),
    email, coalesce(personal_phone, p_customer.phone_number), public.payment_warning(v_cart_id, p_orders)
  into v_started
  from public.profiles where id = auth.uid();

  insert into public.payments (customer_id, payer_email, type, cart_id, draft, orders, amount_sen)
  values (p_customer.id, v_started.payer_email, case when p_draft is null then 'credit' else 'pay-now' end,
    v_cart_id, p_draft, p_orders, p_amount_sen)
  returning payment_id into v_started.payment_id;
  return v_started;
end
$$;

-- Credit rules do not apply: a blocked account can always pay by card.
create function private.start_cart_payment(
  p_cart_id uuid, p_address_id uuid, p_user_id uuid, p_expected_total_sen bigint,
  p_po_reference text, p_note text, p_delivery_date date
) returns public.started_payment
language plpgsql security definer set search_path = ''
as $$
declare
  v_customer public.customers := private.lock_shopper();
  v_draft jsonb;
begin
  perform private.check_caller_is(p_user_id);
  perform private.refuse(409, 'already_ordered', format('This cart has already been ordered, as %s.', invoice_number))
  from public.orders where cart_id = p_cart_id and customer_id = v_customer.id;

  v_draft := private.draft_order(v_customer, p_cart_id, p_address_id, p_po_reference, p_note, p_delivery_date);
  perform private.check_expected_total((v_draft ->> 'total_sen')::bigint, p_expected_total_sen);
  return private.open_payment(v_customer, v_draft, '{}', (v_draft ->> 'total_sen')::bigint,
    concat_ws(' for ', 'Order', v_customer.business_name));
end
$$;

-- Open to a customer of any status: one that may no longer shop can still pay.
create function private.start_invoice_payment(p_orders bigint[], p_expected_total_sen bigint)
returns public.started_payment
language plpgsql security definer set search_path = ''
as $$
declare
  v_count integer := (select count(distinct number) from unnest(p_orders) as number);
  v_customer public.customers;
  v_chosen record;
begin
  if v_count = 0 then
    perform private.refuse(400, 'no_orders', 'No orders selected.');
  elsif v_count > 8 then
    perform private.refuse(400, 'too_many_orders', 'The maximum allowed is 8 orders per checkout. Please try again.');
  end if;
  v_customer := private.lock_customer(private.my_customer_id());

  select count(*) as count, sum(due_sen)::bigint as due_sen,
    array_agg(order_number order by invoice_date, order_number) as orders,
    string_agg(invoice_number, ' ' order by invoice_date, order_number) as invoices,
    string_agg(invoice_number, ', ') filter (where due_sen = 0) as settled
  into v_chosen
  from public.orders_view where customer_id = v_customer.id and order_number = any (p_orders);
  if v_chosen.count < v_count then
    perform private.refuse(404, 'order_not_found', 'One of those orders is not on your account.');
  elsif v_chosen.settled is not null then
    perform private.refuse(409, 'already_paid', format('Nothing is owed on %s any more.', v_chosen.settled));
  end if;

  perform private.check_expected_total(v_chosen.due_sen, p_expected_total_sen);
  return private.open_payment(v_customer, null, v_chosen.orders, v_chosen.due_sen, 'Invoices ' || v_chosen.invoices);
end
$$;

-- Settling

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
  select format('The cart was changed and ordered while this payment was open, so the money has gone to that order. The customer had paid for: %s, %s.',
    string_agg(concat_ws(' ', paid.quantity, paid.uom, paid.description), ', ' order by paid.line_number),
    coalesce('to ' || (p_draft #>> '{ship_to,outlet_name}'), 'to pick up'))
  from jsonb_populate_recordset(null::public.order_lines, p_draft -> 'lines') paid
  left join public.order_lines line
    on (line.order_number, line.code, line.uom) = (p_order.order_number, paid.code, paid.uom)
  where paid.code is not null
  having bool_or(paid.quantity > coalesce(line.quantity, 0))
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
  v_excess_sen bigint;
  v_receipt public.ledger_entries;
begin
  if p_payment.type = 'pay-now' then
    select * into v_order from public.orders where cart_id = p_payment.cart_id;
    if not found then
      v_order := private.write_order(p_payment.draft, 'card');
      v_made_order := true;
      v_changes := private.changes_since_draft(v_order);
    else
      v_changes := private.difference_from_draft(v_order, p_payment.draft);
    end if;
    v_orders := array[v_order.order_number];
  end if;

  select greatest(p_payment.amount_sen - sum(open_sen), 0) into v_excess_sen
  from private.debits where kind = 'invoice' and order_number = any (v_orders);
  v_receipt := private.post_receipt(p_payment.customer_id, p_payment.amount_sen,
    case when p_transaction ->> 'PymtMethod' in ('DD', 'WA') then 'online-banking' else 'card' end,
    private.business_today(), p_payment.payment_id, v_orders, 'payment ' || p_payment.number);

  update public.payments
  set status = 'paid', transaction_string = p_transaction, receipt_entry_id = v_receipt.id,
    orders = v_orders, made_order = v_made_order, excess_sen = v_excess_sen, next_query_at = null
  where number = p_payment.number;

  perform private.queue_mail('payment-receipt', p_payment.payer_email, p_payment.customer_id, jsonb_build_object(
    'payment_id', p_payment.payment_id, 'receipt_number', v_receipt.document_number,
    'paid_on', v_receipt.entry_date, 'amount_sen', p_payment.amount_sen, 'excess_sen', v_excess_sen,
    'invoices', (select jsonb_agg(invoice_number order by order_number) from public.orders where order_number = any (v_orders))));
  if v_changes is not null then
    perform private.alert_staff(p_payment, format('Check order %s before packing. %s', v_order.invoice_number, v_changes));
  end if;
  if v_excess_sen > 0 then
    perform private.alert_staff(p_payment, format(
      'The customer paid %s more than these invoices still needed. It has gone to their other invoices or stands as credit.',
      private.ringgit(v_excess_sen)));
  end if;
end
$$;

-- Takes a verified result. `paid` must have been confirmed by a query. Replies can arrive in any
-- order and any number of times, so a reply only moves the status up the list below. A query gives
-- the gateway's present word and overrides them; it may also be `not-found` or `unknown`.
-- `unconfirmed` is a signed success that no query has borne out. The money may have been taken, so
-- the payment is held as pending, and queried, until a query says otherwise.
create function private.record_payment_result(
  p_payment_id text, p_status text, p_transaction jsonb, p_is_query boolean
) returns void
language plpgsql security definer set search_path = ''
as $$
declare
  v_ranks constant text[] := array['started', 'pending', 'cancelled', 'declined'];
  v_payment public.payments;
  v_age interval;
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
    return;
  elsif p_status = 'unconfirmed' then
    update public.payments
    set status = 'pending', transaction_string = p_transaction, next_query_at = coalesce(next_query_at, now())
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
    or p_is_query and p_status = 'pending' then
    update public.payments set status = p_status, transaction_string = p_transaction
    where number = v_payment.number
    returning * into v_payment;
  end if;

  if p_is_query and v_age >= interval '2 days' then
    update public.payments set next_query_at = null where number = v_payment.number;
    if v_payment.status in ('started', 'pending') then
      perform private.alert_staff(v_payment,
        'The gateway has given no final result in two days. Look the payment up there, and if it was paid, record a receipt and check whether the customer still needs an order.');
    end if;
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
    + greatest(interval '20 seconds', least((private.business_now() - created_at) / 4, interval '1 hour'))
  where number = (
    select number from public.payments where next_query_at <= now()
    order by next_query_at limit 1 for no key update skip locked
  )
  returning payment_id, amount_sen, status
$$;

-- Access

create function public.start_cart_payment(
  cart_id uuid, shipping_address_id uuid default null, user_id uuid default null,
  expected_total_sen bigint default null, po_reference text default null, note text default null,
  delivery_date date default null
) returns public.started_payment
language sql set search_path = ''
as $$
  select * from private.start_cart_payment(cart_id, shipping_address_id, user_id, expected_total_sen,
    po_reference, note, delivery_date)
$$;

create function public.start_invoice_payment(orders bigint[], expected_total_sen bigint default null)
returns public.started_payment
language sql set search_path = ''
as $$ select * from private.start_invoice_payment(orders, expected_total_sen) $$;

create function public.find_payment(payment_id text) returns setof public.expected_payment
language sql stable set search_path = ''
as $$ select * from private.find_payment(payment_id) $$;

create function public.claim_payment_query() returns setof public.expected_payment
language sql set search_path = ''
as $$ select * from private.claim_payment_query() $$;

create function public.record_payment_result(
  payment_id text, status text, transaction jsonb default null, is_query boolean default false
) returns void
language sql set search_path = ''
as $$ select private.record_payment_result(payment_id, status, transaction, is_query) $$;

alter table public.payments enable row level security;
alter table public.payment_alerts enable row level security;

create policy "own or staff read" on public.payments for select to authenticated
using (customer_id = (select private.my_customer_id()) or (select private.is_staff()));
create policy "staff read" on public.payment_alerts for select to authenticated
using ((select private.is_staff()));

grant select on public.payments, public.payment_alerts, public.order_payments_view to authenticated;
grant execute on function public.payment_warning, public.start_cart_payment, private.start_cart_payment,
  public.start_invoice_payment, private.start_invoice_payment to authenticated;
grant execute on function public.find_payment, private.find_payment, public.claim_payment_query,
  private.claim_payment_query, public.record_payment_result, private.record_payment_result
  to service_role;
