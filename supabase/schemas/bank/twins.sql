-- Signs that a line's money is in the books already, or did not stay in the bank.

-- Whether a text has the number of a cheque or a transfer. A short one would be there by chance.
create function private.quotes(p_text text, p_reference text) returns boolean
language sql immutable set search_path = ''
as $$
  select case when length(private.digits_of(p_reference)) >= 5
    then coalesce(private.digits_of(p_reference) = any (private.numbers_in(p_text)), false) else false end
$$;

-- Words for a customer's typed receipts that may be this amount: one that is equal, one that a bank's charge would explain,
-- or all of one day, since a transfer for several invoices is often typed as a receipt for each.
create function private.typed_twins(p_line public.bank_lines, p_customer_id uuid, p_amount_sen bigint, p_taken bigint[]) returns text
language plpgsql stable set search_path = '' set enable_seqscan = off
as $$
begin
  return (
    with free as materialized (
      select id, document_number, entry_date, -amount_sen as paid_sen from public.ledger_entries e
      where (customer_id, kind) = (p_customer_id, 'receipt') and method in ('bank-transfer', 'cheque', 'cash') and id <> all (p_taken)
        and entry_date between p_line.line_date - 7 and private.open_day(p_line.line_date) + 10
        and not exists (select from public.bank_matches where entry_id = e.id)
        and not exists (select from public.ledger_entries where reverses_entry_id = e.id)
    )
    select format('%s, %s on %s,', numbers, private.ringgit(paid_sen), to_char(entry_date, 'DD/MM/YYYY'))
    from (
      select document_number, entry_date, -amount_sen from private.unmatched_receipts(p_line, p_amount_sen)
      where customer_id = p_customer_id and id <> all (p_taken)
      union all
      select document_number, entry_date, paid_sen from free where paid_sen - p_amount_sen between 1 and least(200, p_amount_sen / 100)
      union all
      select string_agg(document_number, ' with ' order by id), entry_date, p_amount_sen from free
      group by entry_date having sum(paid_sen) = p_amount_sen
    ) twins (numbers, entry_date, paid_sen)
    order by paid_sen, entry_date, numbers limit 1);
end
$$;

-- The bank rings about a bounce before its statement is loaded. A later line is the cheque paid in again.
create function private.bounced_cheque_of(p_line public.bank_lines, p_customer_id uuid) returns public.cheques
language plpgsql stable set search_path = ''
as $$
begin
  return (
    select q from public.cheques q join public.ledger_entries reversal on reversal.reverses_entry_id = q.receipt_entry_id
    where (q.status, q.amount_sen) = ('bounced', p_line.amount_sen) and p_line.line_date between q.dated_on - 10 and reversal.entry_date
      and (private.quotes(p_line.text, q.number)
        or private.method_of(p_line.text) = 'cheque' and q.customer_id = coalesce(p_customer_id, q.customer_id))
      and not exists (select from public.bank_matches where entry_id = q.receipt_entry_id)
    order by q.id limit 1);
end
$$;

-- The day on which the bank took the same amount back.
create function private.returned_on(p_line public.bank_lines) returns date
language plpgsql stable set search_path = '' set enable_seqscan = off
as $$
begin
  return (
    select min(line_date) from public.bank_lines
    where (status, amount_sen, bank_account_id) = ('money-out', -p_line.amount_sen, p_line.bank_account_id)
      and line_date between p_line.line_date and p_line.line_date + 7
      and private.bank_words(text) ~ '\m(RETURN|RTN|RTD|REVERS|DISHONO|UNPAID|BOUNCE|PULANG|TENDANG)');
end
$$;
