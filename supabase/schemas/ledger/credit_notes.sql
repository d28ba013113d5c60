-- Credit notes, by amount or by line.

create table public.credit_note_lines (
  entry_id bigint references public.ledger_entries,
  order_number bigint not null,
  line_number integer,
  quantity integer not null check (quantity > 0),
  primary key (entry_id, line_number),
  foreign key (order_number, line_number) references public.order_lines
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

-- The worth of [{line_number, quantity}], none of which may pass what is left to credit.
create function private.price_credited_lines(p_order_number bigint, p_lines jsonb) returns bigint
language plpgsql set search_path = ''
as $$
declare
  v_total_sen bigint;
  v_all_fit boolean;
begin
  if jsonb_typeof(p_lines) <> 'array' then
    perform private.refuse(400, 'invalid_lines', 'Send a list of lines, each with a line_number and quantity.');
  end if;
  select sum(asked.quantity * line.price_sen),
    count(*) = count(distinct line.line_number) and bool_and(coalesce(
      asked.quantity between 1 and line.quantity - (
        select coalesce(sum(done.quantity), 0) from public.credit_note_lines done
        where (done.order_number, done.line_number) = (line.order_number, line.line_number)
      ), false))
  into v_total_sen, v_all_fit
  from jsonb_to_recordset(p_lines) as asked (line_number integer, quantity integer)
  left join public.order_lines line
    on (line.order_number, line.line_number) = (p_order_number, asked.line_number);

  if v_all_fit is not true then
    perform private.refuse(409, 'exceeds_line',
      'Name each invoice line once, with no more than the quantity not yet credited.');
  end if;
  return v_total_sen;
end
$$;

-- The caller holds the customer's lock.
create function private.post_credit_note(
  p_order public.orders, p_amount_sen bigint, p_reason text, p_request_id text, p_undoes_import boolean default false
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
  insert into public.ledger_entries
    (customer_id, kind, amount_sen, entry_date, document_number, order_number, reference, request_id, is_imported)
  values (p_order.customer_id, 'credit-note', -p_amount_sen, private.business_today(),
    private.document_number('CNP-', nextval('private.credit_note_numbers')), p_order.order_number,
    v_reason, p_request_id, p_undoes_import)
  returning * into v_entry;
  perform private.allocate_to_orders(v_entry, array[p_order.order_number]);
  return v_entry;
end
$$;

create function private.issue_credit_note(
  p_order_number bigint, p_reason text, p_amount_sen bigint, p_lines jsonb, p_request_id uuid
) returns bigint
language plpgsql security definer set search_path = ''
as $$
declare
  v_order public.orders;
  v_entry public.ledger_entries;
begin
  perform private.require_staff();
  v_order := private.lock_order(p_order_number);
  v_entry.id := private.repeated_entry_id(p_request_id, v_order.customer_id, 'credit-note',
    p_amount_sen, p_order_number, p_lines);
  if v_entry.id is not null then
    return v_entry.id;
  elsif num_nonnulls(p_amount_sen, p_lines) <> 1 then
    perform private.refuse(400, 'invalid_amount', 'Give either an amount or the lines to credit.');
  end if;

  v_entry := private.post_credit_note(v_order,
    coalesce(p_amount_sen, private.price_credited_lines(p_order_number, p_lines)),
    p_reason, p_request_id::text);
  insert into public.credit_note_lines (entry_id, order_number, line_number, quantity)
  select v_entry.id, p_order_number, line_number, quantity
  from jsonb_to_recordset(p_lines) as asked (line_number integer, quantity integer);
  perform private.audit('credit-note-issued', v_order.customer_id, null,
    to_jsonb(v_entry) || jsonb_build_object('invoice_number', v_order.invoice_number));
  return v_entry.id;
end
$$;

-- Access

create function public.issue_credit_note(
  order_number bigint, reason text, amount_sen bigint default null, lines jsonb default null,
  request_id uuid default null
) returns bigint
language sql set search_path = ''
as $$ select private.issue_credit_note(order_number, reason, amount_sen, lines, request_id) $$;

alter table public.credit_note_lines enable row level security;

create policy "read with the order" on public.credit_note_lines for select to authenticated
using (exists (select from public.orders o where o.order_number = credit_note_lines.order_number));

grant select on public.credit_note_lines to authenticated;
grant execute on function public.issue_credit_note, private.issue_credit_note to authenticated;
