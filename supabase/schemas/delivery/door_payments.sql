-- Money that a driver takes. The caller of each holds the customer's lock.

-- Bank Negara's rule for a bill's total: 1, 2, 6 and 7 sen go down, and 3, 4, 8 and 9 go up.
create function private.rounded_for_cash(p_sen bigint) returns bigint
language sql immutable set search_path = ''
as $$ select (p_sen + 2) / 5 * 5 $$;

-- Also a cash customer's order that staff let through unpaid.
create function private.pays_at_door(p_customer public.customers, p_order public.orders) returns boolean
language sql stable set search_path = ''
as $$
  select p_customer.pays_on_delivery
    or p_order.origin = 'credit' and exists (select from public.terms where code = p_order.term and due_rule = 'cash')
$$;

-- The order, and the debit note for its substitutes.
create function private.billed_with(p_order_number bigint) returns bigint[]
language sql stable set search_path = ''
as $$
  select array_remove(array[p_order_number, (select debit_order_number from public.packings where order_number = p_order_number)], null)
$$;

create function private.door_due_sen(p_order_number bigint) returns bigint
language sql stable set search_path = ''
as $$ select sum(private.unpaid_sen(number))::bigint from unnest(private.billed_with(p_order_number)) as number $$;

-- Nobody is asked to pay for what they refuse, although an issued invoice stands until its claim is approved.
create function private.stop_due_sen(p_stop public.stops) returns bigint
language sql stable set search_path = ''
as $$ select greatest(private.door_due_sen(p_stop.order_number) - private.claimed_at_door_sen(p_stop), 0) $$;

-- The office may have entered the driver's money by hand while the phone had no signal.
create function private.may_be_paid_twice(p_stop public.stops) returns boolean
language sql stable set search_path = ''
as $$
  select coalesce(p_stop.payment_sen > greatest(due_sen, private.rounded_for_cash(due_sen)) and (due_sen = 0 or exists (
    select from public.order_payments_view paid join public.ledger_entries e on e.id = paid.entry_id
    where paid.order_number = p_stop.order_number and e.kind = 'receipt')), false)
  from private.stop_due_sen(p_stop) as due_sen
$$;

-- A part payment, or one that went to an older invoice, leaves the order looking unpaid. So this seeks the money itself:
-- the number of a receipt for as much, paid the same way, since the day of the stop.
create function private.receipt_like(p_stop public.stops) returns text
language sql stable set search_path = ''
as $$
  select min(document_number) from public.ledger_entries e
  where customer_id = p_stop.customer_id and kind = 'receipt' and (method, -amount_sen) = (p_stop.payment_method, p_stop.payment_sen)
    and entry_date >= (p_stop.happened_at at time zone 'Asia/Kuala_Lumpur')::date
    and not exists (select from public.stops where receipt_entry_id = e.id)
    and not exists (select from public.ledger_entries where reverses_entry_id = e.id)
$$;

-- Invoices stay exact. Cash that is the rounded total settles one, and the sen between are an entry of their own.
create function private.post_door_payment(p_stop public.stops) returns void
language plpgsql set search_path = ''
as $$
declare
  v_on date := private.open_day((p_stop.happened_at at time zone 'Asia/Kuala_Lumpur')::date);
  v_orders bigint[] := private.billed_with(coalesce(private.latest_version(p_stop.order_number), p_stop.order_number));
  v_due_sen bigint := private.stop_due_sen(p_stop);
  v_rounding public.ledger_entries;
  v_receipt public.ledger_entries;
begin
  if p_stop.payment_sen is null then
    return;
  elsif p_stop.payment_method = 'cash' and p_stop.payment_sen = private.rounded_for_cash(v_due_sen) and p_stop.payment_sen <> v_due_sen then
    v_rounding := private.post_entries(jsonb_build_object('customer_id', p_stop.customer_id, 'kind', 'rounding', 'entry_date', v_on,
      'amount_sen', p_stop.payment_sen - v_due_sen,
      'reference', format('%s paid in cash as %s', private.ringgit(v_due_sen), private.ringgit(p_stop.payment_sen))));
    perform private.allocate_to_orders(p_stop.customer_id, array[v_rounding.id], v_orders, v_on) where v_rounding.amount_sen < 0;
  end if;
  v_receipt := private.post_receipt(p_stop.customer_id, p_stop.payment_sen, p_stop.payment_method, v_on,
    coalesce(p_stop.payment_reference, 'Paid on delivery'), v_orders, null,
    p_pays_first => case when v_rounding.amount_sen > 0 then v_rounding.id end);
  update public.stops
  set receipt_entry_id = v_receipt.id, rounding_entry_id = v_rounding.id, rounding_sen = coalesce(v_rounding.amount_sen, 0)
  where id = p_stop.id;
  perform private.audit('receipt-recorded', p_stop.customer_id, null, private.audited_entry(v_receipt) - 'reference');
end
$$;
