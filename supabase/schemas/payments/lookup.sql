-- Any online payment, for staff who are asked what became of it.

create view public.online_payments_view with (security_invoker) as
select p.number, p.payment_id, p.customer_id, c.business_name, p.payer_email, p.type, p.amount_sen, p.created_at,
  case when exists (select from public.ledger_entries where reverses_entry_id = p.receipt_entry_id)
    then 'reversed' else p.status end as status,
  p.waits_until, p.next_query_at is not null as is_followed, p.query_error, p.transaction_string,
  receipt.document_number as receipt_number, p.orders, labelled.invoices,
  private.search_text(p.payment_id, c.business_name, c.customer_code, p.payer_email, receipt.document_number,
    array_to_string(labelled.invoices, ' '), to_char(p.amount_sen / 100.0, 'FM999999990.00'),
    p.transaction_string ->> 'TxnID', p.transaction_string ->> 'BankRefNo') as search_text
from public.payments p
join public.customers c on c.id = p.customer_id
left join public.ledger_entries receipt on receipt.id = p.receipt_entry_id
cross join lateral (select private.invoice_labels(p.orders) as invoices) labelled
where (select private.can('see-accounts'));

-- Has the job ask the gateway once more, however long ago it stopped.
create function private.recheck_payment(p_payment_id text) returns void
language plpgsql security definer set search_path = ''
as $$
declare
  v_customer_id uuid;
begin
  perform private.require_can('books');
  select customer_id into v_customer_id from public.payments where payment_id = p_payment_id;
  perform private.refuse(404, 'payment_not_found', 'There is no such payment.') where v_customer_id is null;
  perform private.lock_customer(v_customer_id);
  update public.payments set next_query_at = now() where payment_id = p_payment_id and status <> 'paid';
  if not found then
    perform private.refuse(409, 'already_paid', 'That payment has already been received.');
  end if;
  perform private.audit('payment-rechecked', v_customer_id, null, jsonb_build_object('payment_id', p_payment_id));
end
$$;

-- Access

create function public.recheck_payment(payment_id text, request_id uuid default null) returns void
language sql set search_path = ''
as $$
  select private.recheck_payment(payment_id)
  where private.is_new_request(request_id, 'recheck_payment', row(payment_id))
$$;

grant select on public.online_payments_view to authenticated;
grant execute on function public.recheck_payment, private.recheck_payment to authenticated;
