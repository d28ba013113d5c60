-- Whom to call about money, and what they said. Customers never see these notes.

create table public.collection_notes (
  id bigint generated always as identity primary key,
  customer_id uuid not null references public.customers on delete cascade,
  note text not null check (length(note) <= 500),
  promised_on date,
  promised_sen bigint check (promised_sen > 0),
  author_email text,
  -- Receipts after this entry count towards the promise, whatever day they are dated.
  after_entry_id bigint not null default 0,
  created_at timestamptz not null default private.business_now(),
  check ((promised_on is null) = (promised_sen is null))
);
create index on public.collection_notes (customer_id, id);

-- Each customer's latest promise, which replaces any before it.
create view private.promises with (security_invoker) as
select customer_id, promised_on, promised_sen, paid.received_sen,
  case when paid.received_sen >= promised_sen then 'kept'
    when promised_on < (select private.business_today()) then 'broken' else 'waiting' end as status
from (
  select distinct on (customer_id) customer_id, promised_on, promised_sen, after_entry_id
  from public.collection_notes where promised_on is not null order by customer_id, id desc
) latest
cross join lateral (
  select coalesce(-sum(amount_sen), 0)::bigint as received_sen from public.ledger_entries e
  where e.customer_id = latest.customer_id and e.id > after_entry_id and e.kind in ('receipt', 'contra')
    and not exists (select from public.ledger_entries where reverses_entry_id = e.id)
) paid;

create view public.collections_view with (security_invoker) as
select c.id as customer_id, c.business_name, c.customer_code, c.agent, c.person_in_charge, c.phone_number, c.is_on_hold,
  aged.balance_sen, aged.past_due_sen, late.oldest_due_date,
  (select private.business_today()) - late.oldest_due_date as days_overdue,
  coalesce(excused.amount_sen, 0) as excused_sen, coalesce(excused.excuses, '{}') as excuses,
  promise.promised_on, promise.promised_sen, promise.received_sen, promise.status as promise_status,
  noted.note, noted.created_at as noted_at, reminded.sent_on as reminded_on, reminded.recipients as reminder_recipients,
  (select max(entry_date) from public.ledger_entries e where e.customer_id = c.id and kind = 'receipt'
    and not exists (select from public.ledger_entries where reverses_entry_id = e.id)) as last_paid_on,
  coalesce(excused.amount_sen, 0) < aged.past_due_sen and promise.status is distinct from 'waiting' as needs_call,
  private.search_text(c.business_name, c.customer_code) as search_text
from private.ageing aged
join public.customers c on c.id = aged.customer_id
cross join lateral (select min(due_date) as oldest_due_date from private.open_entries where customer_id = c.id) late
left join (
  select e.customer_id, sum(e.open_sen)::bigint as amount_sen, array_agg(distinct x.how) as excuses
  from (select order_number, min(how) as how from private.excused_invoices group by order_number) x
  join private.open_entries e using (order_number)
  where e.due_date < (select private.business_today())
  group by e.customer_id
) excused on excused.customer_id = c.id
left join private.promises promise on promise.customer_id = c.id
left join lateral (
  select note, created_at from public.collection_notes where customer_id = c.id order by id desc limit 1
) noted on true
left join lateral (
  select sent_on, recipients from public.reminders where customer_id = c.id order by sent_on desc limit 1
) reminded on true
where aged.is_current and aged.past_due_sen > 0 and (select private.can('see-accounts'));

-- A promise that names no amount is for all that is overdue, or failing that for the whole balance.
create function private.add_collection_note(p_customer_id uuid, p_note text, p_promised_on date, p_promised_sen bigint)
returns bigint
language plpgsql security definer set search_path = ''
as $$
declare
  v_today date := private.business_today();
  v_note public.collection_notes;
begin
  perform private.require_can('see-accounts');
  perform private.lock_customer(p_customer_id);
  if p_promised_on is null and p_promised_sen is not null then
    perform private.refuse(400, 'incomplete', 'Give the day that this amount is promised for.');
  elsif p_promised_on not between v_today and v_today + 365 then
    perform private.refuse(400, 'invalid_date', 'The promised day must be from today to a year ahead.');
  elsif p_promised_sen is not null then
    perform private.check_amount(p_promised_sen);
  elsif p_promised_on is not null then
    select coalesce(past_due_sen, balance_sen) into p_promised_sen
    from private.ageing where customer_id = p_customer_id and is_current and balance_sen > 0;
    perform private.refuse(409, 'nothing_owed', 'This customer owes nothing, so give the amount that is promised.')
    where p_promised_sen is null;
  end if;

  insert into public.collection_notes (customer_id, note, promised_on, promised_sen, author_email, after_entry_id)
  values (p_customer_id, private.filled_text(p_note, 'The note', 500), p_promised_on, p_promised_sen,
    (select email from public.profiles where id = auth.uid()),
    (select coalesce(max(id), 0) from public.ledger_entries where customer_id = p_customer_id))
  returning * into v_note;
  perform private.audit('collection-noted', p_customer_id, null,
    jsonb_build_object('note', v_note.note, 'promised_on', p_promised_on, 'promised_sen', p_promised_sen));
  return v_note.id;
end
$$;

-- Access

create function public.add_collection_note(
  customer_id uuid, note text, promised_on date default null, promised_sen bigint default null, request_id uuid default null
) returns bigint
language sql set search_path = ''
as $$
  select case when private.is_new_request(request_id, 'add_collection_note', row(customer_id, note, promised_on, promised_sen))
    then private.keep_result(request_id, private.add_collection_note(customer_id, note, promised_on, promised_sen))
    else private.kept_result(request_id)::bigint end
$$;

alter table public.collection_notes enable row level security;

create policy "staff read" on public.collection_notes for select to authenticated
using ((select private.can_for_all('see-accounts'))
  or (select private.can('see-accounts')) and customer_id = any ((select private.my_accounts())::uuid[]));

grant select on public.collection_notes, public.collections_view, private.promises to authenticated;
grant execute on function public.add_collection_note, private.add_collection_note to authenticated;
