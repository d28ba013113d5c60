-- An order that is refused credit can wait for accounts instead. Until it is released it has no invoice,
-- takes none of the limit, and is on no list of the warehouse's.

-- Those that were released too late for their day.
create table public.late_releases (
  order_number bigint primary key references public.orders,
  asked_delivery_date date not null
);

create function private.is_held(p_order_number bigint) returns boolean
language plpgsql stable set search_path = ''
as $$
begin
  return exists (select from private.fulfilment_states where order_number = p_order_number and status = 'held');
end
$$;

-- The queue, with each debt and how the customer paid the invoices of the past year.
create view public.held_orders_view with (security_invoker) as
select o.order_number, private.order_label(null, o.order_number) as label, o.customer_id, c.business_name, c.is_on_hold,
  o.ship_to ->> 'outlet_name' as outlet_name, o.total_sen, o.date_created, o.delivery_date,
  private.credit_verdict(o.customer_id, o.total_sen) as verdict, habit.paid_count, habit.late_count, habit.mean_days_late,
  last_payment.entry_date as last_paid_on, -last_payment.amount_sen as last_paid_sen
from private.fulfilment_states state
join public.orders o using (order_number)
join public.customers c on c.id = o.customer_id
cross join lateral (
  select count(*) as paid_count, count(*) filter (where lateness > 0) as late_count,
    round(avg(lateness) filter (where lateness > 0))::integer as mean_days_late
  from (
    select max(a.allocated_on) - i.due_date as lateness
    from public.invoices i
    join public.ledger_entries debit on (debit.order_number, debit.kind) = (i.order_number, 'invoice')
    join public.allocations a on a.debit_entry_id = debit.id
    join public.ledger_entries credit on (credit.id, credit.kind) = (a.credit_entry_id, 'receipt')
    where i.customer_id = o.customer_id and i.invoice_date > (select private.business_today()) - 365
      and not exists (select from private.open_entries where id = debit.id)
    group by i.order_number having sum(a.amount_sen) > 0
  ) paid
) habit
left join lateral (
  select entry_date, amount_sen from public.ledger_entries e
  where customer_id = o.customer_id and kind = 'receipt'
    and not exists (select from public.ledger_entries where reverses_entry_id = e.id)
  order by entry_date desc, id desc limit 1
) last_payment on true
where state.status = 'held' and not (select private.hides_books());

-- A buyer is not told the figures, so the managers are mailed too.
create function private.announce_hold(p_order public.orders) returns void
language plpgsql set search_path = ''
as $$
declare
  v_details jsonb := jsonb_build_object('order_number', p_order.order_number, 'total_sen', p_order.total_sen,
    'label', private.order_label(null, p_order.order_number), 'delivery_date', p_order.delivery_date);
  v_verdict jsonb := jsonb_build_object('verdict', private.credit_verdict(p_order.customer_id, p_order.total_sen));
begin
  perform private.queue_mail('order-held', email, customer_id, v_details)
  from public.profiles where id = p_order.placed_by and customer_id = p_order.customer_id and customer_role = 'buyer';
  perform private.mail_customer('order-held', p_order.customer_id, v_details || v_verdict);
  perform private.mail_staff('order-awaits-release', p_order.customer_id, v_details || v_verdict);
end
$$;

-- Refuses nothing, as it may be part of recording a payment. A day that staff promised holds until it has passed.
create function private.release(p_order public.orders, p_reason text) returns void
language plpgsql set search_path = ''
as $$
declare
  v_order public.orders := p_order;
  v_lines jsonb := (
    select jsonb_agg(line order by line_number) from public.order_lines line where order_number = p_order.order_number);
begin
  if not (p_order.is_placed_by_staff and p_order.delivery_date >= private.business_today())
    and private.business_now() >= private.cut_off_on(p_order.processing_date, p_order.shipping_address_id) then
    select * into v_order.processing_date, v_order.delivery_date
    from private.order_days(p_order.delivery_date, p_order.shipping_address_id);
    insert into public.late_releases select p_order.order_number, p_order.delivery_date
    where v_order.delivery_date <> p_order.delivery_date;
  end if;
  if v_order.invoice_at = 'checkout' then
    v_order := private.with_invoice_heading(v_order, private.business_today());
  end if;
  update public.orders
  set (processing_date, delivery_date, invoice_number, invoice_date, due_date) = (v_order.processing_date,
    v_order.delivery_date, v_order.invoice_number, v_order.invoice_date, v_order.due_date)
  where order_number = v_order.order_number;
  insert into public.fulfilment_events (order_number, status) values (v_order.order_number, 'received');
  perform private.fall_into_run(v_order);
  if v_order.invoice_number is not null then
    v_order.seller := private.seller();
    perform private.issue_invoice(private.invoice_of(v_order), v_lines);
  end if;

  perform private.confirm_order(v_order, jsonb_build_object('lines', v_lines, 'delivery_date', p_order.delivery_date,
    'released', private.order_label(null, v_order.order_number)));
  perform private.audit('order-released', v_order.customer_id, null, private.order_subject(v_order) || jsonb_build_object(
    'total_sen', v_order.total_sen, 'delivery_date', v_order.delivery_date, 'reason', p_reason));
end
$$;

-- Called after anything that can free credit, with the customer's lock. The oldest order goes first.
create function private.release_cleared_orders(p_customer_id uuid) returns void
language plpgsql set search_path = ''
as $$
declare
  v_order public.orders;
begin
  for v_order in
    select o.* from private.fulfilment_states state join public.orders o using (order_number)
    join public.customers c on c.id = o.customer_id
    where state.status = 'held' and state.customer_id = p_customer_id and c.status = 'approved' and not c.is_on_hold
    order by order_number
  loop
    if cardinality(private.credit_refusals(p_customer_id, v_order.total_sen)) = 0 then
      perform private.release(v_order, 'Nothing held it any more');
    end if;
  end loop;
end
$$;

create function private.lock_held_order(p_order_number bigint) returns public.orders
language plpgsql set search_path = ''
as $$
declare
  v_order public.orders;
begin
  perform private.require_can('credit');
  v_order := private.lock_order(p_order_number);
  if not private.is_held(p_order_number) then
    perform private.refuse_replaced(v_order);
    perform private.refuse(409, 'not_held', format('%s is not held. It may just have been released or cancelled.',
      private.order_label(v_order.invoice_number, p_order_number)));
  end if;
  return v_order;
end
$$;

create function private.release_order(p_order_number bigint, p_reason text) returns void
language plpgsql security definer set search_path = ''
as $$
declare
  v_order public.orders := private.lock_held_order(p_order_number);
begin
  perform private.refuse(409, 'on_hold', 'This account is on hold or no longer approved, so its orders cannot be released.')
  from public.customers where id = v_order.customer_id and (is_on_hold or status <> 'approved');
  perform private.release(v_order, private.tidy_text(p_reason, 'The reason', 300));
end
$$;

create function private.decline_held_order(p_order_number bigint, p_reason text) returns void
language plpgsql security definer set search_path = ''
as $$
begin
  perform private.post_cancellation(private.lock_held_order(p_order_number), p_reason);
end
$$;

-- Access

create function public.release_order(order_number bigint, reason text default null, request_id uuid default null)
returns void
language sql set search_path = ''
as $$
  select private.release_order(order_number, reason)
  where private.is_new_request(request_id, 'release_order', row(order_number, reason))
$$;

create function public.decline_held_order(order_number bigint, reason text, request_id uuid default null) returns void
language sql set search_path = ''
as $$
  select private.decline_held_order(order_number, reason)
  where private.is_new_request(request_id, 'decline_held_order', row(order_number, reason))
$$;

alter table public.late_releases enable row level security;

create policy "read with the order" on public.late_releases for select to authenticated
using (exists (select from public.orders o where o.order_number = late_releases.order_number));

grant select on public.late_releases, public.held_orders_view to authenticated;
grant execute on function public.release_order, private.release_order, public.decline_held_order,
  private.decline_held_order to authenticated;
