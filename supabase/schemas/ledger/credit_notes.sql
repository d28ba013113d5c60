-- Credit notes, by amount or by line.

create table public.credit_note_lines (
  entry_id bigint references public.ledger_entries,
  order_number bigint not null,
  line_number integer,
  -- 0 on a weighed line, which is credited by its grams.
  quantity integer not null,
  line_total_sen bigint not null,
  grams integer,
  check (coalesce(grams, quantity) > 0),
  primary key (entry_id, line_number),
  foreign key (order_number, line_number) references public.invoice_lines
);
create index on public.credit_note_lines (order_number, line_number);

create trigger append_only before update or delete on public.credit_note_lines
for each row execute function private.forbid_change();

-- What was invoiced less what has been credited.
create function private.creditable_sen(p_order_number bigint) returns bigint
language sql stable set search_path = ''
as $$
  select sum(amount_sen)::bigint from public.ledger_entries
  where order_number = p_order_number and kind in ('invoice', 'credit-note')
$$;

create function private.lock_invoiced_order(p_order_number bigint) returns public.orders
language plpgsql set search_path = ''
as $$
declare
  v_order public.orders := private.lock_order(p_order_number);
begin
  if v_order.invoice_number is null then
    perform private.refuse(409, 'not_invoiced',
      format('%s has no invoice to correct.', private.order_label(null, p_order_number)));
  end if;
  return v_order;
end
$$;

-- Prices [{line_number, quantity}], or for a weighed line {line_number, grams}, none of which may pass
-- what is left to credit. A line's credits are rounded together, so they never come to more than it did.
create function private.credited_lines(p_order_number bigint, p_lines jsonb) returns public.credit_note_lines[]
language plpgsql set search_path = ''
as $$
declare
  v_lines public.credit_note_lines[];
  v_all_fit boolean;
begin
  if jsonb_typeof(p_lines) <> 'array' then
    perform private.refuse(400, 'invalid_lines', 'Send a list of lines, each with a line_number and quantity.');
  end if;
  perform private.refuse(400, 'invalid_weight', format('%s is credited by weight. Give from 1 gram to the %s that is left.',
    line.description, private.kilograms(line.grams - line.credited_grams)))
  from jsonb_to_recordset(p_lines) as asked (line_number integer, grams jsonb)
  join public.invoice_lines_view line on (line.order_number, line.line_number) = (p_order_number, asked.line_number)
  where case when line.grams is not null then
    (private.whole_grams(asked.grams, line.description) between 1 and line.grams - line.credited_grams) is not true end;

  select array_agg((null, p_order_number, asked.line_number, part.quantity,
      private.line_total_sen(line.price_sen, line.credited_quantity + part.quantity, line.price_per_kg_sen,
        line.credited_grams + part.grams) - line.credited_sen, part.grams)::public.credit_note_lines),
    count(*) = count(distinct line.line_number) and bool_and(
      part.grams is not null or coalesce(part.quantity between 1 and line.quantity - line.credited_quantity, false))
  into v_lines, v_all_fit
  from jsonb_to_recordset(p_lines) as asked (line_number integer, quantity integer, grams integer)
  left join public.invoice_lines_view line
    on (line.order_number, line.line_number) = (p_order_number, asked.line_number)
  cross join lateral (
    select case when line.grams is null then asked.quantity else 0 end as quantity,
      case when line.grams is not null then asked.grams end as grams
  ) part;

  if v_all_fit is not true then
    perform private.refuse(409, 'exceeds_line',
      'Name each invoice line once, with no more than the quantity not yet credited.');
  end if;
  return v_lines;
end
$$;

-- What its own invoice does not need goes to p_towards, if given. The caller holds the customer's lock.
create function private.post_credit_note(
  p_order public.orders, p_amount_sen bigint, p_reason text, p_lines public.credit_note_lines[] default null,
  p_request_id text default null, p_towards bigint default null, p_undoes_import boolean default false
) returns public.ledger_entries
language plpgsql set search_path = ''
as $$
declare
  v_creditable_sen bigint := private.creditable_sen(p_order.order_number);
  v_reason text := private.required_reason(p_reason);
  v_entry public.ledger_entries;
begin
  if p_amount_sen < 1 then
    perform private.refuse(400, 'invalid_amount', 'Enter an amount of at least RM0.01.');
  elsif p_amount_sen > v_creditable_sen then
    perform private.refuse(409, 'exceeds_invoice', format('Only %s of %s is left to credit.',
      private.ringgit(v_creditable_sen), p_order.invoice_number));
  end if;
  v_entry := private.post_entries(jsonb_build_object(
    'customer_id', p_order.customer_id, 'kind', 'credit-note', 'amount_sen', -p_amount_sen,
    'entry_date', greatest(private.business_today(), p_order.invoice_date),
    'order_number', p_order.order_number, 'reference', v_reason, 'request_id', p_request_id,
    'is_imported', p_undoes_import));
  insert into public.credit_note_lines (entry_id, order_number, line_number, quantity, line_total_sen, grams)
  select v_entry.id, order_number, line_number, quantity, line_total_sen, grams from unnest(p_lines);
  perform private.respect_claims(p_order.order_number, v_entry.document_number);
  if p_amount_sen = v_creditable_sen
    and p_amount_sen < (select open_sen from private.open_entries where order_number = p_order.order_number) then
    perform private.reclaim_credit_notes(p_order.customer_id, private.business_today());
  end if;
  perform private.allocate_to_orders(p_order.customer_id, array[v_entry.id], array[p_order.order_number, p_towards],
    private.business_today());
  return v_entry;
end
$$;

-- An invoice that was paid passes its credit notes on to others. If that payment is reversed, one that
-- is credited in full takes them back, so that what is owed is an invoice that stands.
create function private.reclaim_credit_notes(p_customer_id uuid, p_on date) returns void
language plpgsql set search_path = ''
as $$
begin
  delete from private.held_payments held using public.ledger_entries note, private.open_entries owed
  where held.customer_id = p_customer_id and note.id = held.entry_id and owed.order_number = note.order_number
    and private.creditable_sen(note.order_number) = 0;
  loop
    insert into public.allocations (customer_id, credit_entry_id, debit_entry_id, amount_sen, allocated_on)
    select p_customer_id, note.id, other.id, -sum(a.amount_sen), greatest(p_on, max(a.allocated_on))
    from private.open_entries owed
    join public.ledger_entries note on note.order_number = owed.order_number and note.kind = 'credit-note'
    join public.allocations a on a.credit_entry_id = note.id and a.debit_entry_id <> owed.id
    join public.ledger_entries other on other.id = a.debit_entry_id and other.kind = 'invoice'
    where owed.customer_id = p_customer_id and private.creditable_sen(note.order_number) = 0
    group by note.id, other.id having sum(a.amount_sen) > 0;
    -- The invoice that it was taken from may have been credited in full too.
    exit when not found;
  end loop;
  perform private.allocate(array_agg(note.id order by note.id) || owed.id, p_on)
  from private.open_entries owed
  join public.ledger_entries note on note.order_number = owed.order_number and note.kind = 'credit-note'
  where owed.customer_id = p_customer_id and private.creditable_sen(note.order_number) = 0
  group by owed.id;
end
$$;

create function private.issue_credit_note(
  p_order_number bigint, p_reason text, p_amount_sen bigint, p_lines jsonb, p_request_id uuid
) returns bigint
language plpgsql security definer set search_path = ''
as $$
declare
  v_order public.orders;
  v_lines public.credit_note_lines[];
  v_entry public.ledger_entries;
begin
  perform private.require_can('books');
  v_order := private.lock_invoiced_order(p_order_number);
  if num_nonnulls(p_amount_sen, p_lines) <> 1 then
    perform private.refuse(400, 'invalid_amount', 'Give either an amount or the lines to credit.');
  elsif p_lines is not null then
    v_lines := private.credited_lines(p_order_number, p_lines);
    select sum(line_total_sen) into p_amount_sen from unnest(v_lines);
  end if;

  v_entry := private.post_credit_note(v_order, p_amount_sen, p_reason, v_lines, p_request_id::text);
  perform private.audit('credit-note-issued', v_order.customer_id, null,
    to_jsonb(v_entry) || jsonb_build_object('invoice_number', v_order.invoice_number));

  -- With nothing left to charge for, an order that has not gone out is not to be sent.
  perform private.mark_cancelled(v_order, p_reason, v_entry, true)
  from private.fulfilment_states
  where order_number = p_order_number and status in ('received', 'packed')
    and private.creditable_sen(p_order_number) = 0 and not exists (
      select from public.invoices where corrects_order_number = p_order_number and private.creditable_sen(order_number) > 0);
  if not found then
    perform private.mail_buyer('credit-note', v_order, jsonb_build_object(
      'entry_id', v_entry.id, 'credit_note', v_entry.document_number, 'amount_sen', p_amount_sen,
      'reason', v_entry.reference, 'order_number', p_order_number, 'invoice_number', v_order.invoice_number,
      'due_sen', private.unpaid_sen(p_order_number)));
  end if;
  perform private.release_cleared_orders(v_order.customer_id);
  return v_entry.id;
end
$$;

-- Access

create function public.issue_credit_note(
  order_number bigint, reason text, amount_sen bigint default null, lines jsonb default null,
  request_id uuid default null
) returns bigint
language sql set search_path = ''
as $$
  select case when private.is_new_request(request_id, 'issue_credit_note', row(order_number, reason,
      amount_sen, lines))
    then private.keep_result(request_id, private.issue_credit_note(order_number, reason, amount_sen, lines,
      request_id))
    else private.kept_result(request_id)::bigint end
$$;

alter table public.credit_note_lines enable row level security;

create policy "read with the order" on public.credit_note_lines for select to authenticated
using (exists (select from public.orders o where o.order_number = credit_note_lines.order_number));

grant select on public.credit_note_lines to authenticated;
grant execute on function public.issue_credit_note, private.issue_credit_note to authenticated;
