-- Post-dated cheques. One counts as nothing until its day, and is then a receipt like any other.

create table public.cheques (
  id bigint generated always as identity primary key,
  customer_id uuid not null references public.customers,
  -- With the bank that it is drawn on, if staff like: "MBB 123456".
  number text not null check (length(number) <= 40),
  amount_sen bigint not null check (amount_sen > 0),
  dated_on date not null,
  orders bigint[] not null default '{}',
  bank_account_id bigint references public.bank_accounts,
  -- A returned one was handed back, or listed by mistake, before its day.
  status text not null default 'held' check (status in ('held', 'counted', 'bounced', 'returned')),
  receipt_entry_id bigint unique references public.ledger_entries,
  reason text,
  created_at timestamptz not null default private.business_now(),
  check ((status in ('counted', 'bounced')) = (receipt_entry_id is not null))
);
create index on public.cheques (customer_id);
create index on public.cheques (dated_on) where status = 'held';
create index on public.cheques (amount_sen) where status = 'bounced';

create view public.cheques_view with (security_invoker) as
select q.id, q.customer_id, c.business_name, c.customer_code, q.number, q.amount_sen, q.dated_on, q.bank_account_id,
  case when q.status = 'counted' and exists (select from public.ledger_entries where reverses_entry_id = q.receipt_entry_id)
    then 'reversed' else q.status end as status,
  q.receipt_entry_id, receipt.document_number as receipt_number, q.reason, q.created_at,
  private.invoice_labels(q.orders) as invoices,
  private.search_text(c.business_name, c.customer_code, q.number) as search_text
from public.cheques q
join public.customers c on c.id = q.customer_id
left join public.ledger_entries receipt on receipt.id = q.receipt_entry_id;

-- A customer that is locked by someone else waits for the next run, so the job never deadlocks with them.
create function private.count_due_cheques() returns void
language plpgsql set search_path = ''
as $$
declare
  v_cheque public.cheques;
  v_receipt public.ledger_entries;
begin
  for v_cheque in
    select q.* from public.cheques q join public.customers c on c.id = q.customer_id
    where q.status = 'held' and q.dated_on <= private.business_today()
    order by q.dated_on, q.id limit 200 for no key update skip locked
  loop
    v_receipt := private.post_receipt(v_cheque.customer_id, v_cheque.amount_sen, 'cheque', private.open_day(v_cheque.dated_on),
      v_cheque.number, array(select private.latest_version(unnest(v_cheque.orders))), 'cheque ' || v_cheque.id, v_cheque.bank_account_id);
    update public.cheques set status = 'counted', receipt_entry_id = v_receipt.id where id = v_cheque.id;
    perform private.audit('cheque-counted', v_cheque.customer_id, null, private.audited_entry(v_receipt));
  end loop;
end
$$;

-- A listed cheque that was received some other way before its day has counted. The caller holds the customer's lock.
create function private.answer_cheque(p_receipt public.ledger_entries, p_text text) returns void
language sql set search_path = ''
as $$
  update public.cheques set status = 'counted', receipt_entry_id = p_receipt.id where id = (
    select min(id) from public.cheques
    where (customer_id, status, amount_sen) = (p_receipt.customer_id, 'held', -p_receipt.amount_sen)
      and (private.quotes(p_text, number) or private.plain_text(p_text) = private.plain_text(number)))
$$;

create function private.hold_cheque(
  p_customer_id uuid, p_amount_sen bigint, p_number text, p_dated_on date, p_orders bigint[], p_bank_account_id bigint
) returns bigint
language plpgsql security definer set search_path = ''
as $$
declare
  v_number text;
  v_id bigint;
begin
  perform private.require_can('books');
  perform private.lock_customer(p_customer_id);
  perform private.check_amount(p_amount_sen);
  perform private.check_own_orders(p_customer_id, p_orders);
  v_number := private.filled_text(p_number, 'The cheque number', 40);
  if (p_dated_on between private.business_today() + 1 and private.business_today() + 366) is not true then
    perform private.refuse(400, 'invalid_date',
      'A post-dated cheque is dated from tomorrow to a year ahead. Record any other as a receipt.');
  end if;
  perform private.refuse(409, 'duplicate_cheque', format('Cheque %s is already listed, dated %s.', number, to_char(dated_on, 'DD/MM/YYYY')))
  from public.cheques
  where customer_id = p_customer_id and status = 'held' and private.plain_text(number) = private.plain_text(v_number);

  insert into public.cheques (customer_id, number, amount_sen, dated_on, orders, bank_account_id)
  values (p_customer_id, v_number, p_amount_sen, p_dated_on, coalesce(p_orders, '{}'), private.bank_account_for('cheque', p_bank_account_id))
  returning id into v_id;
  perform private.audit('cheque-held', p_customer_id, null,
    jsonb_build_object('cheque', v_number, 'amount_sen', p_amount_sen, 'dated', p_dated_on));
  return v_id;
end
$$;

create function private.return_cheque(p_id bigint, p_reason text) returns void
language plpgsql security definer set search_path = ''
as $$
declare
  v_cheque public.cheques;
begin
  perform private.require_can('books');
  perform private.lock_customer(customer_id) from public.cheques where id = p_id;
  update public.cheques set status = 'returned', reason = private.required_reason(p_reason)
  where id = p_id and status = 'held' returning * into v_cheque;
  if not found then
    perform private.refuse(409, 'cheque_not_held', 'That cheque is no longer waiting for its day.');
  end if;
  perform private.audit('cheque-returned', v_cheque.customer_id, null,
    jsonb_build_object('cheque', v_cheque.number, 'amount_sen', v_cheque.amount_sen, 'reason', v_cheque.reason));
end
$$;

-- Takes the receipt of any cheque, post-dated or not. A bank line that brought it stays matched, as the bank shows
-- the money going out again.
create function private.bounce_cheque(p_entry_id bigint, p_reason text) returns bigint
language plpgsql security definer set search_path = ''
as $$
declare
  v_receipt public.ledger_entries;
  v_reason text;
  v_reversal public.ledger_entries;
begin
  perform private.require_can('books');
  select * into v_receipt from public.ledger_entries where id = p_entry_id and kind = 'receipt' and method = 'cheque';
  if not found then
    perform private.refuse(404, 'receipt_not_found', 'There is no such cheque.');
  end if;
  perform private.lock_customer(v_receipt.customer_id);
  v_reason := private.tidy_text(private.required_reason(p_reason), 'The reason', 280);
  v_reversal := private.post_reversal(v_receipt, 'cheque', 'Cheque bounced: ' || v_reason);
  -- A shortfall was forgiven only because the rest was paid.
  perform private.audit('write-off-reversed', e.customer_id, null, private.audited_entry(private.post_reversal(e, e.kind, v_reversal.reference)))
  from public.ledger_entries e
  where id = any (array(
    select m.entry_id from public.bank_matches own join public.bank_matches m using (line_id)
    where own.entry_id = p_entry_id and not exists (select from public.ledger_entries where reverses_entry_id = m.entry_id)))
    and (e.kind, e.reference) = ('write-off', 'Short payment, ' || v_receipt.document_number);

  insert into public.cheques (customer_id, number, amount_sen, dated_on, bank_account_id, status, receipt_entry_id, reason)
  values (v_receipt.customer_id, left(coalesce(v_receipt.reference, v_receipt.document_number), 40), -v_receipt.amount_sen,
    v_receipt.entry_date, v_receipt.bank_account_id, 'bounced', p_entry_id, v_reason)
  on conflict (receipt_entry_id) do update set (status, reason) = (excluded.status, excluded.reason);
  update public.payment_notices set status = 'declined', reason = v_reversal.reference, receipt_entry_id = null
  where receipt_entry_id = p_entry_id;
  perform private.mail_billing('cheque-bounced', v_receipt.customer_id, jsonb_build_object(
    'cheque', v_receipt.reference, 'receipt_number', v_receipt.document_number, 'amount_sen', -v_receipt.amount_sen,
    'reason', v_reason, 'outstanding_sen', (private.credit_standing(v_receipt.customer_id)).outstanding_sen));
  perform private.audit('cheque-bounced', v_receipt.customer_id, null, private.audited_entry(v_reversal));
  return v_reversal.id;
end
$$;

-- Access

create function public.hold_cheque(
  customer_id uuid, amount_sen bigint, number text, dated_on date, orders bigint[] default null,
  bank_account_id bigint default null, request_id uuid default null
) returns bigint
language sql set search_path = ''
as $$
  select case when private.is_new_request(request_id, 'hold_cheque', row(customer_id, amount_sen, number, dated_on, orders, bank_account_id))
    then private.keep_result(request_id, private.hold_cheque(customer_id, amount_sen, number, dated_on, orders, bank_account_id))
    else private.kept_result(request_id)::bigint end
$$;

create function public.return_cheque(id bigint, reason text, request_id uuid default null) returns void
language sql set search_path = ''
as $$ select private.return_cheque(id, reason) where private.is_new_request(request_id, 'return_cheque', row(id, reason)) $$;

create function public.bounce_cheque(entry_id bigint, reason text, request_id uuid default null) returns bigint
language sql set search_path = ''
as $$
  select case when private.is_new_request(request_id, 'bounce_cheque', row(entry_id, reason))
    then private.keep_result(request_id, private.bounce_cheque(entry_id, reason))
    else private.kept_result(request_id)::bigint end
$$;

alter table public.cheques enable row level security;

create policy "own or staff read" on public.cheques for select to authenticated
using (customer_id = any ((select private.my_accounts())::uuid[]) or (select private.can_for_all('see-accounts')));

grant select on public.cheques, public.cheques_view to authenticated;
grant execute on function public.hold_cheque, private.hold_cheque, public.return_cheque, private.return_cheque,
  public.bounce_cheque, private.bounce_cheque to authenticated;
