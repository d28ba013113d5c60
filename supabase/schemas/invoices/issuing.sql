-- Issuing an invoice. The caller holds the customer's lock.

-- The order with the next number and the dates that its invoice is to have.
create function private.with_invoice_heading(p_order public.orders, p_day date) returns public.orders
language plpgsql set search_path = ''
as $$
declare
  v_term public.terms;
begin
  p_order.invoice_number := private.take_number(case when p_order.origin = 'debit-note' then 'debit-note' else 'invoice' end);
  select * into v_term from public.terms where code = p_order.term;
  p_order.invoice_date := p_day;
  p_order.due_date := case
    when p_order.origin = 'card' and p_order.invoice_at = 'checkout' then p_day
    -- Staff let a cash customer's order through, to be paid on delivery.
    when v_term.due_rule = 'cash' then greatest(p_order.delivery_date, p_day)
    else private.due_date(v_term, p_day)
  end;
  return p_order;
end
$$;

-- Adds the parts of the party's address: the saved ones while they still read the same, or else one line.
create function private.with_postal_address(p_party jsonb, p_saved public.shipping_addresses) returns jsonb
language plpgsql immutable set search_path = ''
as $$
begin
  return p_party || jsonb_build_object('postal_address', case
    when p_saved.address_id is not null and p_party ->> 'address' = private.one_line_address(p_saved.address_line_1,
      p_saved.address_line_2, p_saved.postal_code, p_saved.city, p_saved.state, p_saved.country)
    then jsonb_build_object('address_line_1', p_saved.address_line_1, 'address_line_2', p_saved.address_line_2,
      'postal_code', p_saved.postal_code, 'city', p_saved.city, 'state', p_saved.state, 'country', p_saved.country)
    else jsonb_build_object('address_line_1', p_party -> 'address')
  end);
end
$$;

-- The invoice of an order that has its heading. No line is taxed.
create function private.invoice_of(p_order public.orders) returns public.invoices
language plpgsql stable set search_path = ''
as $$
declare
  v_main public.shipping_addresses;
  v_outlet public.shipping_addresses;
begin
  select * into v_main from public.shipping_addresses
  where customer_id = p_order.customer_id and is_main_business_address limit 1;
  if p_order.shipping_address_id is not null then
    select * into v_outlet from public.shipping_addresses where address_id = p_order.shipping_address_id;
  end if;
  return row(p_order.order_number, case when p_order.origin = 'debit-note' then 'debit-note' else 'invoice' end,
    p_order.invoice_number, p_order.customer_id, p_order.invoice_date, p_order.due_date, p_order.term,
    p_order.term_description, p_order.delivery_date, p_order.po_reference,
    private.with_postal_address(p_order.buyer, v_main), private.with_postal_address(p_order.seller, null),
    private.with_postal_address(p_order.ship_to, v_outlet), p_order.total_sen, 0::bigint, p_order.total_sen,
    p_order.origin = 'imported', null::text, null::bigint)::public.invoices;
end
$$;

-- Writes an invoice or debit note with its lines, and posts it.
create function private.issue_invoice(p_invoice public.invoices, p_lines jsonb) returns void
language plpgsql set search_path = ''
as $$
begin
  insert into public.invoices select (p_invoice).*;
  insert into public.invoice_lines (order_number, line_number, kind, code, description, uom, irbm_classification,
    quantity, price_sen, price_per_kg_sen, grams, is_loose, net_sen, tax_sen, line_total_sen, replaces_line, batch,
    expires_on)
  select p_invoice.order_number, line_number, case when code is null then 'fee' else 'goods' end, code, description,
    uom, irbm_classification, quantity, price_sen, price_per_kg_sen, grams, coalesce(is_loose, false),
    line_total_sen, 0, line_total_sen, replaces_line, batch, expires_on
  from jsonb_populate_recordset(null::public.invoice_lines, p_lines);

  perform private.post_entries(jsonb_build_object(
    'customer_id', p_invoice.customer_id, 'kind', 'invoice', 'amount_sen', p_invoice.total_sen,
    'entry_date', p_invoice.invoice_date, 'document_number', p_invoice.invoice_number,
    'order_number', p_invoice.order_number));
end
$$;

-- Invoices what was packed, or the part of it that was accepted, and pays it with whatever was waiting
-- for it. An invoice is never dated back, as that day's statement may have closed.
create function private.invoice_packed_order(p_order public.orders, p_accepted public.packed_lines[] default null)
returns public.orders
language plpgsql set search_path = ''
as $$
declare
  v_order public.orders := private.with_invoice_heading(p_order, greatest(private.business_today(), (
    select p_order.delivery_date from public.shop_settings
    where invoice_dated = 'delivery' and p_order.invoice_at = 'packing')));
  v_lines public.packed_lines[] := coalesce(p_accepted,
    array(select line from public.packed_lines line where order_number = p_order.order_number));
begin
  v_order.total_sen := private.packed_total_sen(v_order, v_lines);
  update public.orders
  set invoice_number = v_order.invoice_number, invoice_date = v_order.invoice_date, due_date = v_order.due_date,
    total_sen = v_order.total_sen
  where order_number = v_order.order_number;
  v_order.buyer := coalesce(
    (select private.buyer_of(c) from public.customers c where id = v_order.customer_id and not is_walk_in), v_order.buyer);
  v_order.seller := private.seller();
  perform private.issue_invoice(private.invoice_of(v_order), (
    select jsonb_agg(line) from (
      select to_jsonb(goods) as line from unnest(v_lines) goods where quantity > 0
      union all
      select to_jsonb(fee) from public.order_lines fee where order_number = v_order.order_number and code is null
    ) lines));
  perform private.release_held_payments(v_order, v_order.order_number);
  return v_order;
end
$$;

create function private.mail_invoice(p_order public.orders, p_order_number bigint) returns void
language sql set search_path = ''
as $$
  select private.mail_buyer('invoice-issued', p_order, jsonb_build_object(
    'order_number', order_number, 'kind', kind, 'invoice_number', invoice_number, 'total_sen', total_sen,
    'due_sen', due_sen, 'due_date', due_date, 'reason', reason, 'corrects', corrects_invoice_number))
  from public.invoices_view where order_number = p_order_number
$$;
