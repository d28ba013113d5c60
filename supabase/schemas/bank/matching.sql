-- Deciding a bank line, and undoing that. Customers are locked first, in the order of their ids, and then the line.

create function private.lock_open_line(p_id bigint) returns public.bank_lines
language plpgsql set search_path = ''
as $$
declare
  v_line public.bank_lines;
begin
  select * into v_line from public.bank_lines where id = p_id and status <> 'money-out' for no key update;
  if not found then
    perform private.refuse(404, 'line_not_found', 'There is no such line of money in.');
  elsif v_line.status <> 'open' then
    perform private.refuse(409, 'line_decided', format('%s has already %s.', coalesce(v_line.decided_by_email, 'Someone'),
      case when v_line.status = 'matched' then 'matched this line' else 'set this line aside' end));
  end if;
  return v_line;
end
$$;

create function private.decide_line(p_line public.bank_lines, p_status text, p_note text) returns void
language plpgsql set search_path = ''
as $$
declare
  v_customer_id uuid := (
    select e.customer_id from public.bank_matches m join public.ledger_entries e on e.id = m.entry_id
    where m.line_id = p_line.id order by e.id limit 1);
begin
  update public.bank_lines
  set status = p_status, note = p_note, proposal = null, proposed_at = null, proposed_customer_id = v_customer_id,
    decided_at = case when p_status <> 'open' then private.business_now() end,
    decided_by_email = (select email from public.profiles where id = auth.uid() and p_status <> 'open')
  where id = p_line.id;
  perform private.outdate_proposals(p_line.proposed_customer_id, p_line.amount_sen);
  -- The payer has just been learnt, or forgotten.
  update public.bank_lines set proposed_at = null where id = any (array(
    select id from public.bank_lines where status = 'open' and payer = p_line.payer for no key update skip locked));
  perform private.audit('bank-line-' || case when p_status = 'open' then 'reopened' else p_status end,
    coalesce(v_customer_id, case when p_status = 'open' then p_line.proposed_customer_id end), null, jsonb_strip_nulls(jsonb_build_object(
      'date', p_line.line_date, 'amount_sen', p_line.amount_sen, 'payer', p_line.payer, 'note', p_note,
      'entries', (
        select jsonb_agg(document_number order by e.id)
        from public.bank_matches m join public.ledger_entries e on e.id = m.entry_id where m.line_id = p_line.id))));
end
$$;

-- A part is a receipt that is there already, by its entry_id, or one to post.
create type private.match_part as (entry_id bigint, customer_id uuid, amount_sen bigint, orders bigint[], write_off_sen bigint);

create function private.take_receipt(p_line public.bank_lines, p_entry_id bigint) returns bigint
language plpgsql set search_path = ''
as $$
declare
  v_receipt public.ledger_entries;
begin
  select * into v_receipt from public.ledger_entries e
  where id = p_entry_id and kind = 'receipt' and not exists (select from public.ledger_entries where reverses_entry_id = e.id)
    and not exists (select from public.bank_matches where entry_id = e.id);
  if not found then
    perform private.refuse(409, 'receipt_not_free', 'That receipt has been reversed, or another line has it.');
  end if;
  insert into public.bank_matches values (p_entry_id, p_line.id, false);
  perform private.answer_notice(v_receipt, p_line.line_date);
  return -v_receipt.amount_sen;
end
$$;

create function private.post_part(p_line public.bank_lines, p_part private.match_part) returns bigint
language plpgsql set search_path = ''
as $$
declare
  v_receipt public.ledger_entries;
begin
  perform private.check_amount(p_part.amount_sen);
  perform private.check_own_orders(p_part.customer_id, p_part.orders);
  -- Customers read a receipt's reference, and a shared line's text may name another.
  v_receipt := private.post_receipt(p_part.customer_id, p_part.amount_sen, private.method_of(p_line.text), private.open_day(p_line.line_date),
    case when p_part.amount_sen = p_line.amount_sen and p_line.text <> '' then left(p_line.text, 100)
      else 'Paid in on ' || to_char(p_line.line_date, 'DD/MM/YYYY') end,
    p_part.orders, null, p_line.bank_account_id);
  insert into public.bank_matches values (v_receipt.id, p_line.id, true);
  perform private.answer_notice(v_receipt, p_line.line_date);
  perform private.answer_cheque(v_receipt, p_line.text);

  if p_part.write_off_sen <> 0 then
    if p_part.write_off_sen not between 1 and 5000 or coalesce(cardinality(p_part.orders), 0) = 0 then
      perform private.refuse(400, 'invalid_amount', 'A match can write off at most RM50.00, of the invoices that it names.');
    end if;
    insert into public.bank_matches
    select id, p_line.id, true
    from private.post_adjustment(p_part.customer_id, 'write-off', p_part.write_off_sen, 'Short payment, ' || v_receipt.document_number, p_part.orders);
  end if;
  return p_part.amount_sen;
end
$$;

create function private.apply_parts(p_line public.bank_lines, p_parts private.match_part[]) returns void
language plpgsql set search_path = ''
as $$
declare
  v_part private.match_part;
  v_total_sen bigint := 0;
begin
  foreach v_part in array p_parts loop
    v_total_sen := v_total_sen
      + case when v_part.entry_id is null then private.post_part(p_line, v_part) else private.take_receipt(p_line, v_part.entry_id) end;
  end loop;
  if v_total_sen <> p_line.amount_sen then
    perform private.refuse(400, 'parts_differ',
      format('The parts come to %s, and the line is for %s.', private.ringgit(v_total_sen), private.ringgit(p_line.amount_sen)));
  end if;
  perform private.decide_line(p_line, 'matched', null);
end
$$;

create function private.match_bank_line(p_id bigint, p_parts jsonb, p_is_another boolean) returns void
language plpgsql security definer set search_path = ''
as $$
declare
  v_parts private.match_part[];
  v_line public.bank_lines;
begin
  perform private.require_can('books');
  perform private.require_list(p_parts, 'The parts', 20);
  v_parts := array(select part from jsonb_populate_recordset(null::private.match_part, p_parts) as part);
  perform private.lock_customer(id) from (
    select distinct case when entry_id is null then customer_id else (select customer_id from public.ledger_entries where id = entry_id) end as id
    from unnest(v_parts) order by id
  ) payers;
  v_line := private.lock_open_line(p_id);
  perform private.refuse(409, 'duplicate_receipt', format('%s may already record this payment.', twins))
  from unnest(v_parts) as part,
    private.typed_twins(v_line, part.customer_id, part.amount_sen, array(select entry_id from unnest(v_parts) where entry_id is not null)) as twins
  where p_is_another is not true and part.entry_id is null and twins is not null;
  perform private.apply_parts(v_line, v_parts);
end
$$;

-- Confirms those of the lines that are still sure, now that their customers are locked, and says how many that was.
create function private.confirm_bank_lines(p_ids bigint[]) returns integer
language plpgsql security definer set search_path = '' set jit = off
as $$
declare
  v_customers uuid[];
  v_aids private.matching_aids;
  v_line public.bank_lines;
  v_proposal jsonb;
  v_count integer := 0;
begin
  perform private.require_can('books');
  perform private.require_list(to_jsonb(p_ids), 'The lines', 50);
  v_customers := array(
    select distinct proposed_customer_id from public.bank_lines where id = any (p_ids) and proposed_customer_id is not null order by 1);
  perform private.lock_customer(id) from unnest(v_customers) as id;
  v_aids := private.matching_aids(array(select amount_sen from public.bank_lines where id = any (p_ids)));

  -- All are locked first: a cursor would pass over those that an earlier match had touched.
  foreach v_line in array array(
    select line from public.bank_lines line where id = any (p_ids) and status = 'open' and proposal -> 'is_sure' = 'true'
    order by id for no key update)
  loop
    v_proposal := private.renew_proposal(v_line, v_aids);
    continue when v_proposal -> 'is_sure' <> 'true' or v_proposal -> 'kind' <> v_line.proposal -> 'kind'
      or v_proposal -> 'customer_id' <> v_line.proposal -> 'customer_id'
      or v_line.proposed_customer_id is not null and v_line.proposed_customer_id <> all (v_customers);
    if v_proposal ->> 'kind' = 'aside' then
      perform private.decide_line(v_line, 'set-aside', v_proposal ->> 'note');
    else
      perform private.apply_parts(v_line, array[((v_proposal ->> 'entry_id')::bigint, v_line.proposed_customer_id, v_line.amount_sen,
        array(select jsonb_path_query(v_proposal, '$.invoices[*].order_number')::bigint), null)::private.match_part]);
    end if;
    v_count := v_count + 1;
  end loop;
  return v_count;
end
$$;

create function private.put_bank_line_aside(p_id bigint, p_note text) returns void
language plpgsql security definer set search_path = ''
as $$
begin
  perform private.require_can('books');
  perform private.decide_line(private.lock_open_line(p_id), 'set-aside', private.required_reason(p_note));
end
$$;

-- Reverses what the match posted. A receipt that was there before stays.
create function private.reopen_bank_line(p_id bigint) returns void
language plpgsql security definer set search_path = ''
as $$
declare
  v_entries public.ledger_entries[];
  v_entry public.ledger_entries;
  v_line public.bank_lines;
begin
  perform private.require_can('books');
  v_entries := array(
    select e from public.bank_matches m join public.ledger_entries e on e.id = m.entry_id where m.line_id = p_id and m.is_posted order by e.id desc);
  perform private.lock_customer(customer_id) from (select distinct customer_id from unnest(v_entries) order by 1) payers;
  select * into v_line from public.bank_lines where id = p_id and status <> 'money-out' for no key update;
  if not found then
    perform private.refuse(404, 'line_not_found', 'There is no such line of money in.');
  elsif v_line.status = 'open' or array(select id from unnest(v_entries))
    <> array(select entry_id from public.bank_matches where line_id = p_id and is_posted order by entry_id desc) then
    perform private.refuse(409, 'line_open', 'Someone has just undone or changed this line. Please look at it again.');
  end if;

  foreach v_entry in array v_entries loop
    continue when exists (select from public.ledger_entries where reverses_entry_id = v_entry.id);
    perform private.audit(v_entry.kind || '-reversed', v_entry.customer_id, null,
      private.audited_entry(private.post_reversal(v_entry, v_entry.kind, 'Matched to this account by mistake')));
    perform private.reopen_notice(v_entry.id);
  end loop;
  delete from public.bank_matches where line_id = p_id;
  perform private.decide_line(v_line, 'open', null);
end
$$;

-- The money is still in the bank when its receipt is reversed, so the line waits again.
create function private.unmatch_entry(p_entry public.ledger_entries) returns void
language plpgsql set search_path = ''
as $$
declare
  v_line public.bank_lines;
begin
  select * into v_line from public.bank_lines where id = (select line_id from public.bank_matches where entry_id = p_entry.id) for no key update;
  if not found then
    return;
  elsif p_entry.kind <> 'receipt' then
    delete from public.bank_matches where entry_id = p_entry.id;
    return;
  elsif exists (select from public.bank_matches where line_id = v_line.id and is_posted and entry_id <> p_entry.id) then
    perform private.refuse(409, 'matched_with_others', format('The bank line of %s posted other entries with this one. Undo its match under Bank.',
      to_char(v_line.line_date, 'DD/MM/YYYY')));
  end if;
  delete from public.bank_matches where line_id = v_line.id;
  perform private.decide_line(v_line, 'open', null);
end
$$;

-- Receipts that a line could stand for.
create view public.unmatched_receipts_view with (security_invoker) as
select e.id, e.customer_id, e.document_number, e.entry_date, -e.amount_sen as amount_sen, e.method, e.reference, e.bank_account_id
from public.ledger_entries e
where (select private.can('books')) and e.kind = 'receipt' and e.method in ('bank-transfer', 'cheque', 'cash')
  and not exists (select from public.bank_matches where entry_id = e.id)
  and not exists (select from public.ledger_entries where reverses_entry_id = e.id);

-- Access

create function public.match_bank_line(id bigint, parts jsonb, is_another boolean default false, request_id uuid default null)
returns void
language sql set search_path = ''
as $$ select private.match_bank_line(id, parts, is_another) where private.is_new_request(request_id, 'match_bank_line', row(id, parts)) $$;

create function public.confirm_bank_lines(ids bigint[], request_id uuid default null) returns integer
language sql set search_path = ''
as $$
  select case when private.is_new_request(request_id, 'confirm_bank_lines', row(ids))
    then private.keep_result(request_id, private.confirm_bank_lines(ids))
    else private.kept_result(request_id)::integer end
$$;

create function public.put_bank_line_aside(id bigint, note text, request_id uuid default null) returns void
language sql set search_path = ''
as $$ select private.put_bank_line_aside(id, note) where private.is_new_request(request_id, 'put_bank_line_aside', row(id, note)) $$;

create function public.reopen_bank_line(id bigint, request_id uuid default null) returns void
language sql set search_path = ''
as $$ select private.reopen_bank_line(id) where private.is_new_request(request_id, 'reopen_bank_line', row(id)) $$;

grant select on public.unmatched_receipts_view to authenticated;
grant execute on function public.match_bank_line, private.match_bank_line, public.confirm_bank_lines, private.confirm_bank_lines,
  public.put_bank_line_aside, private.put_bank_line_aside, public.reopen_bank_line, private.reopen_bank_line to authenticated;
