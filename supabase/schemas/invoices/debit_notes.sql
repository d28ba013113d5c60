-- A debit note charges what an invoice left out, or something that has no order.

-- The caller holds the customer's lock, and then applies the customer's credit.
create function private.post_debit_note(p_customer_id uuid, p_corrects public.orders, p_reason text, p_lines jsonb)
returns public.orders
language plpgsql set search_path = ''
as $$
declare
  v_note public.orders;
  v_invoice public.invoices;
begin
  select 'debit-note', c.id, c.term, t.description, private.buyer_of(c), private.seller(),
    (select sum(line_total_sen) from jsonb_to_recordset(p_lines) as line (line_total_sen bigint))
  into v_note.origin, v_note.customer_id, v_note.term, v_note.term_description, v_note.buyer, v_note.seller,
    v_note.total_sen
  from public.customers c left join public.terms t on t.code = c.term where c.id = p_customer_id;
  if (v_note.total_sen between 1 and 1000000000) is not true then
    perform private.refuse(400, 'invalid_amount', 'Enter an amount from RM0.01 to RM10,000,000.00.');
  end if;
  v_note := private.with_invoice_heading(v_note,
    greatest(private.business_today(), p_corrects.invoice_date));

  insert into public.orders (order_number, invoice_number, customer_id, origin, invoice_date, due_date, term,
    term_description, buyer, seller, po_reference, total_sen)
  overriding system value
  values (nextval('private.imported_order_numbers'), v_note.invoice_number, p_customer_id, v_note.origin,
    v_note.invoice_date, v_note.due_date, v_note.term, v_note.term_description, v_note.buyer, v_note.seller,
    p_corrects.po_reference, v_note.total_sen)
  returning * into v_note;
  v_invoice := private.invoice_of(v_note);
  v_invoice.reason := p_reason;
  v_invoice.corrects_order_number := p_corrects.order_number;
  perform private.issue_invoice(v_invoice, p_lines);
  return v_note;
end
$$;

-- Prices [{line_number, quantity or grams}], each being what the invoice should have had on top.
create function private.debited_lines(p_order_number bigint, p_lines jsonb) returns jsonb
language plpgsql set search_path = ''
as $$
declare
  v_asked jsonb;
  v_line public.invoice_lines;
  v_lines public.invoice_lines[] := '{}';
  v_billed_grams integer;
begin
  perform private.check_named_lines(p_lines,
    array(select line_number from public.invoice_lines where order_number = p_order_number), 'invoice');
  for v_asked in select jsonb_array_elements(p_lines) loop
    select * into v_line from public.invoice_lines
    where (order_number, line_number) = (p_order_number, (v_asked ->> 'line_number')::integer);
    if v_line.grams is null then
      v_line.quantity := private.whole_quantity(v_asked -> 'quantity', v_line.description);
    else
      v_billed_grams := v_line.grams;
      v_line.grams := private.whole_grams(v_asked -> 'grams', v_line.description);
      v_line.quantity := case when v_line.grams > 0 then 1 end;
      v_line.is_loose := true;
      perform private.refuse(400, 'invalid_weight', format('%s more cannot be right for %s, which was billed at %s.',
        private.kilograms(v_line.grams), v_line.description, private.kilograms(v_billed_grams)))
      where v_line.grams / 10 > v_billed_grams;
    end if;
    if coalesce(v_line.quantity, 0) = 0 then
      perform private.refuse(400, 'invalid_lines', format('Give the %s of %s that is to be charged on top.',
        case when v_line.price_per_kg_sen is null then 'quantity' else 'weight' end, v_line.description));
    end if;
    v_line.line_total_sen :=
      private.line_total_sen(v_line.price_sen, v_line.quantity, v_line.price_per_kg_sen, v_line.grams);
    v_line.price_sen := case when v_line.is_loose then v_line.line_total_sen else v_line.price_sen end;
    v_lines := v_lines || v_line;
  end loop;
  return to_jsonb(v_lines);
end
$$;

-- Returns the order number by which the note is read, paid and credited.
create function private.issue_debit_note(
  p_order_number bigint, p_customer_id uuid, p_reason text, p_amount_sen bigint, p_lines jsonb
) returns bigint
language plpgsql security definer set search_path = ''
as $$
declare
  v_order public.orders;
  v_note public.orders;
begin
  perform private.require_can('books');
  if num_nonnulls(p_order_number, p_customer_id) <> 1 then
    perform private.refuse(400, 'invalid', 'Give either the order to correct or the customer to charge.');
  elsif p_order_number is null then
    perform private.lock_customer(p_customer_id);
  else
    v_order := private.lock_invoiced_order(p_order_number);
    perform private.refuse(409, 'order_closed', format('%s is cancelled, so nothing can be added to it.',
      v_order.invoice_number))
    from private.fulfilment_states where order_number = p_order_number and status = 'cancelled';
  end if;
  p_reason := private.required_reason(p_reason);
  if num_nonnulls(p_amount_sen, p_lines) <> 1 then
    perform private.refuse(400, 'invalid_amount', 'Give either an amount or the lines to charge.');
  end if;

  v_note := private.post_debit_note(coalesce(p_customer_id, v_order.customer_id), v_order, p_reason, case
    when p_lines is not null then private.debited_lines(p_order_number, p_lines)
    else jsonb_build_array(jsonb_build_object('line_number', 1, 'description', p_reason,
      'irbm_classification', '022', 'quantity', 1, 'price_sen', p_amount_sen, 'line_total_sen', p_amount_sen))
  end);
  perform private.apply_spare_credit(v_note.customer_id, private.business_today());
  perform private.mail_invoice(case when p_order_number is null then v_note else v_order end, v_note.order_number);
  perform private.audit('debit-note-issued', v_note.customer_id, null, jsonb_build_object(
    'document_number', v_note.invoice_number, 'invoice_number', v_order.invoice_number,
    'amount_sen', v_note.total_sen, 'reason', p_reason));
  return v_note.order_number;
end
$$;

-- Access

create function public.issue_debit_note(
  reason text, order_number bigint default null, customer_id uuid default null, amount_sen bigint default null,
  lines jsonb default null, request_id uuid default null
) returns bigint
language sql set search_path = ''
as $$
  select case when private.is_new_request(request_id, 'issue_debit_note', row(reason, order_number, customer_id,
      amount_sen, lines))
    then private.keep_result(request_id, private.issue_debit_note(order_number, customer_id, reason, amount_sen, lines))
    else private.kept_result(request_id)::bigint end
$$;

grant execute on function public.issue_debit_note, private.issue_debit_note to authenticated;
