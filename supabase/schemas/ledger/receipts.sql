-- Money in and out: receipts, refunds and their reversals. What staff call returns its entry's id.

create function private.post_receipt(
  p_customer_id uuid, p_amount_sen bigint, p_method text, p_on date, p_reference text,
  p_orders bigint[], p_request_id text, p_bank_account_id bigint default null, p_pays_first bigint default null
) returns public.ledger_entries
language plpgsql set search_path = ''
as $$
declare
  v_entry public.ledger_entries;
begin
  v_entry := private.post_entries(jsonb_build_object(
    'customer_id', p_customer_id, 'kind', 'receipt', 'amount_sen', -p_amount_sen, 'entry_date', p_on,
    'method', p_method, 'reference', p_reference, 'request_id', p_request_id,
    'bank_account_id', private.bank_account_for(p_method, p_bank_account_id)));
  perform private.allocate(array[v_entry.id, p_pays_first], v_entry.entry_date) where p_pays_first is not null;
  perform private.allocate_to_orders(p_customer_id, array[v_entry.id], p_orders, v_entry.entry_date);
  perform private.release_cleared_orders(p_customer_id);
  perform private.outdate_proposals(p_customer_id, p_amount_sen);
  return v_entry;
end
$$;

create function private.audited_entry(p_entry public.ledger_entries) returns jsonb
language sql stable set search_path = ''
as $$
  select to_jsonb(p_entry) - 'bank_account_id'
    || coalesce((select jsonb_build_object('bank_account', name) from public.bank_accounts where id = p_entry.bank_account_id), '{}')
$$;

create function private.check_amount(p_amount_sen bigint) returns void
language plpgsql set search_path = ''
as $$
begin
  if p_amount_sen is null or p_amount_sen not between 1 and 1000000000 then
    perform private.refuse(400, 'invalid_amount', 'Enter an amount from RM0.01 to RM10,000,000.00.');
  end if;
end
$$;

create function private.check_money_moved(p_amount_sen bigint, p_method text) returns void
language plpgsql set search_path = ''
as $$
begin
  perform private.check_amount(p_amount_sen);
  if p_method is null or p_method not in ('bank-transfer', 'cheque', 'cash') then
    perform private.refuse(400, 'invalid_method', 'The method must be bank-transfer, cheque or cash.');
  end if;
end
$$;

create function private.check_own_orders(p_customer_id uuid, p_orders bigint[]) returns void
language plpgsql set search_path = ''
as $$
begin
  if cardinality(p_orders) > 500 then
    perform private.refuse(400, 'too_many_orders', 'One receipt can name at most 500 invoices.');
  elsif exists (
    select unnest(p_orders) except select order_number from public.orders where customer_id = p_customer_id
  ) then
    perform private.refuse(404, 'order_not_found', 'One of those invoices is not this customer''s.');
  end if;
end
$$;

-- Money that moved in a month which has closed counts from the first day that is still open.
create function private.open_day(p_day date) returns date
language sql stable set search_path = ''
as $$ select greatest(p_day, date_trunc('month', (private.business_today() - 7)::timestamp)::date) $$;

-- The same bank reference, amount and day, on any account, is most likely one transfer typed twice. So is
-- an amount that a bank statement has already brought for this customer, or a listed cheque, or their own report.
create function private.refuse_duplicate_receipt(p_customer_id uuid, p_amount_sen bigint, p_on date, p_reference text)
returns void
language sql set search_path = ''
as $$
  select private.refuse(409, 'duplicate_receipt', format('%s for %s already records %s on %s with the reference %s.',
    e.document_number, c.business_name, private.ringgit(p_amount_sen), to_char(p_on, 'DD/MM/YYYY'), e.reference))
  from public.ledger_entries e join public.customers c on c.id = e.customer_id
  where e.kind = 'receipt' and e.entry_date = p_on and e.amount_sen = -p_amount_sen
    and upper(regexp_replace(e.reference, '[\s[:punct:]]', '', 'g'))
      = upper(regexp_replace(p_reference, '[\s[:punct:]]', '', 'g'))
    and not exists (select from public.ledger_entries where reverses_entry_id = e.id);

  select private.refuse(409, 'duplicate_receipt', format('%s already records %s from the bank statement of %s.',
    e.document_number, private.ringgit(p_amount_sen), to_char(line.line_date, 'DD/MM/YYYY')))
  from public.ledger_entries e
  join public.bank_matches m on m.entry_id = e.id and m.is_posted
  join public.bank_lines line on line.id = m.line_id
  where (e.customer_id, e.kind, e.amount_sen) = (p_customer_id, 'receipt', -p_amount_sen) and abs(line.line_date - p_on) <= 3;

  select private.refuse(409, 'duplicate_receipt', format('%s already records %s on %s, from %s.',
    e.document_number, private.ringgit(p_amount_sen), to_char(e.entry_date, 'DD/MM/YYYY'), source))
  from public.ledger_entries e join (
    select receipt_entry_id, 'cheque ' || number as source from public.cheques where customer_id = p_customer_id
    union all
    select receipt_entry_id, 'a payment that they reported' from public.payment_notices where customer_id = p_customer_id
  ) earlier on receipt_entry_id = e.id
  where e.amount_sen = -p_amount_sen and abs(e.entry_date - p_on) <= 3
    and not exists (select from public.ledger_entries where reverses_entry_id = e.id);
$$;

create function private.record_receipt(
  p_customer_id uuid, p_amount_sen bigint, p_method text, p_received_on date, p_reference text,
  p_orders bigint[], p_request_id uuid, p_refuse_duplicate boolean, p_bank_account_id bigint
) returns bigint
language plpgsql security definer set search_path = ''
as $$
declare
  v_on date := coalesce(p_received_on, private.business_today());
  v_entry public.ledger_entries;
begin
  perform private.require_can('books');
  perform private.lock_customer(p_customer_id);
  perform private.check_money_moved(p_amount_sen, p_method);
  if v_on > private.business_today() then
    perform private.refuse(400, 'future_date', 'A receipt cannot be dated in the future.');
  elsif private.is_month_closed(v_on) then
    perform private.refuse(409, 'month_closed',
      format('The statement for %s is closed. Choose a later date.', to_char(v_on, 'FMMonth YYYY')));
  end if;
  perform private.check_own_orders(p_customer_id, p_orders);
  if p_refuse_duplicate then
    perform private.refuse_duplicate_receipt(p_customer_id, p_amount_sen, v_on, p_reference);
  end if;

  v_entry := private.post_receipt(p_customer_id, p_amount_sen, p_method, v_on,
    private.tidy_text(p_reference, 'The reference', 100), p_orders, p_request_id::text, p_bank_account_id);
  perform private.answer_notice(v_entry, v_on);
  perform private.answer_cheque(v_entry, v_entry.reference);
  perform private.audit('receipt-recorded', p_customer_id, null, private.audited_entry(v_entry) - 'reference');
  return v_entry.id;
end
$$;

-- Undoes an entry by an opposite one dated today, and with cash its rounding, whose opposite is a rounding
-- too. The caller holds the customer's lock.
create function private.post_reversal(p_entry public.ledger_entries, p_name text, p_reason text)
returns public.ledger_entries
language plpgsql set search_path = ''
as $$
declare
  v_today date := private.business_today();
  v_reversal public.ledger_entries;
begin
  if exists (select from public.ledger_entries where reverses_entry_id = p_entry.id) then
    perform private.refuse(409, 'already_reversed', format('That %s has already been reversed.', p_name));
  elsif 0 < (
    select sum(a.amount_sen) from public.allocations a join public.ledger_entries debit on debit.id = a.debit_entry_id
    where a.credit_entry_id = p_entry.id and debit.kind = 'refund'
  ) then
    perform private.refuse(409, 'already_refunded',
      format('Part of that %s has been refunded. Reverse the refund first.', p_name));
  end if;

  v_reversal := private.post_entries(jsonb_build_object(
    'customer_id', p_entry.customer_id, 'kind', case p_entry.kind when 'rounding' then 'rounding' else 'reversal' end,
    'amount_sen', -p_entry.amount_sen,
    'document_number', p_entry.document_number || '-R', 'method', p_entry.method,
    'reference', private.required_reason(p_reason), 'reverses_entry_id', p_entry.id,
    'is_imported', p_entry.is_imported, 'bank_account_id', p_entry.bank_account_id));

  delete from private.held_payments where entry_id = p_entry.id;
  insert into public.allocations (customer_id, credit_entry_id, debit_entry_id, amount_sen, allocated_on)
  select p_entry.customer_id, credit_entry_id, debit_entry_id, -sum(amount_sen), greatest(v_today, max(allocated_on))
  from public.allocations where p_entry.id in (credit_entry_id, debit_entry_id)
  group by credit_entry_id, debit_entry_id having sum(amount_sen) <> 0;

  perform private.allocate(array[p_entry.id, v_reversal.id], v_today);
  perform private.reclaim_credit_notes(p_entry.customer_id, v_today);
  perform private.apply_spare_credit(p_entry.customer_id, v_today);
  perform private.outdate_proposals(p_entry.customer_id, -p_entry.amount_sen);
  perform private.post_reversal(rounding, 'payment''s rounding', p_reason)
  from public.stops join public.ledger_entries rounding on rounding.id = rounding_entry_id where receipt_entry_id = p_entry.id;
  return v_reversal;
end
$$;

-- Undoes a receipt, a refund, an adjustment or an imported credit.
create function private.reverse_entry(p_entry_id bigint, p_kind text, p_reason text) returns bigint
language plpgsql security definer set search_path = ''
as $$
declare
  v_entry public.ledger_entries;
  v_reversal public.ledger_entries;
begin
  perform private.require_can('books');
  select * into v_entry from public.ledger_entries
  where id = p_entry_id and p_kind = case
    when kind in ('receipt', 'refund') then kind
    when kind in ('write-off', 'rebate', 'contra') then 'adjustment'
    when kind = 'credit-note' and is_imported and order_number is null then 'credit'
  end;
  if not found then
    perform private.refuse(404, p_kind || '_not_found', format('There is no such %s.', p_kind));
  end if;
  perform private.lock_customer(v_entry.customer_id);
  v_reversal := private.post_reversal(v_entry, p_kind, p_reason);
  perform private.unmatch_entry(v_entry);
  perform private.reopen_notice(p_entry_id);

  -- Whoever paid online holds a receipt by mail.
  perform private.queue_mail('payment-reversed', payer_email, customer_id, jsonb_build_object(
    'payment_id', payment_id, 'receipt_number', v_entry.document_number, 'amount_sen', amount_sen,
    'reason', v_reversal.reference, 'outstanding_sen', (private.credit_standing(customer_id)).outstanding_sen))
  from public.payments where receipt_entry_id = p_entry_id;
  perform private.audit(p_kind || '-reversed', v_entry.customer_id, null, private.audited_entry(v_reversal));
  return v_reversal.id;
end
$$;

create function private.record_refund(
  p_customer_id uuid, p_amount_sen bigint, p_method text, p_reference text, p_request_id uuid, p_bank_account_id bigint
) returns bigint
language plpgsql security definer set search_path = ''
as $$
declare
  v_in_credit_sen bigint;
  v_entry public.ledger_entries;
begin
  perform private.require_can('books');
  perform private.lock_customer(p_customer_id);
  perform private.check_money_moved(p_amount_sen, p_method);
  v_in_credit_sen := (private.credit_standing(p_customer_id)).in_credit_sen;
  if p_amount_sen > v_in_credit_sen then
    perform private.refuse(409, 'exceeds_credit',
      format('This customer is only %s in credit.', private.ringgit(v_in_credit_sen)));
  end if;

  v_entry := private.post_entries(jsonb_build_object(
    'customer_id', p_customer_id, 'kind', 'refund', 'amount_sen', p_amount_sen, 'method', p_method,
    'reference', private.tidy_text(p_reference, 'The reference', 100), 'request_id', p_request_id,
    'bank_account_id', private.bank_account_for(p_method, p_bank_account_id)));
  perform private.apply_spare_credit(p_customer_id, v_entry.entry_date);
  perform private.audit('refund-recorded', p_customer_id, null, private.audited_entry(v_entry) - 'reference');
  return v_entry.id;
end
$$;

-- Access

create function public.record_receipt(
  customer_id uuid, amount_sen bigint, method text, received_on date default null,
  reference text default null, orders bigint[] default null, request_id uuid default null,
  refuse_duplicate boolean default false, bank_account_id bigint default null
) returns bigint
language sql set search_path = ''
as $$
  select case when private.is_new_request(request_id, 'record_receipt',
      row(customer_id, amount_sen, method, received_on, reference, orders, bank_account_id))
    then private.keep_result(request_id, private.record_receipt(customer_id, amount_sen, method, received_on,
      reference, orders, request_id, refuse_duplicate, bank_account_id))
    else private.kept_result(request_id)::bigint end
$$;

create function public.reverse_receipt(
  entry_id bigint, reason text, request_id uuid default null
) returns bigint
language sql set search_path = ''
as $$
  select case when private.is_new_request(request_id, 'reverse_receipt', row(entry_id, reason))
    then private.keep_result(request_id, private.reverse_entry(entry_id, 'receipt', reason))
    else private.kept_result(request_id)::bigint end
$$;

create function public.reverse_refund(
  entry_id bigint, reason text, request_id uuid default null
) returns bigint
language sql set search_path = ''
as $$
  select case when private.is_new_request(request_id, 'reverse_refund', row(entry_id, reason))
    then private.keep_result(request_id, private.reverse_entry(entry_id, 'refund', reason))
    else private.kept_result(request_id)::bigint end
$$;

create function public.withdraw_imported_credit(
  entry_id bigint, reason text, request_id uuid default null
) returns bigint
language sql set search_path = ''
as $$
  select case when private.is_new_request(request_id, 'withdraw_imported_credit', row(entry_id, reason))
    then private.keep_result(request_id, private.reverse_entry(entry_id, 'credit', reason))
    else private.kept_result(request_id)::bigint end
$$;

create function public.record_refund(
  customer_id uuid, amount_sen bigint, method text, reference text default null,
  request_id uuid default null, bank_account_id bigint default null
) returns bigint
language sql set search_path = ''
as $$
  select case when private.is_new_request(request_id, 'record_refund', row(customer_id, amount_sen, method,
      reference, bank_account_id))
    then private.keep_result(request_id, private.record_refund(customer_id, amount_sen, method, reference,
      request_id, bank_account_id))
    else private.kept_result(request_id)::bigint end
$$;

grant execute on function public.record_receipt, private.record_receipt, public.reverse_receipt,
  public.reverse_refund, public.withdraw_imported_credit, private.reverse_entry, public.record_refund,
  private.record_refund to authenticated;
