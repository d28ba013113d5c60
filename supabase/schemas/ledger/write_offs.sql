-- What a write-off does to the invoices that it clears.

create index ledger_adjustments on public.ledger_entries (kind, customer_id) where kind in ('write-off', 'rebate', 'contra');

-- How much of an invoice stood written off at the end of a day.
create function private.written_off_sen(p_order_number bigint, p_on date) returns bigint
language plpgsql stable set search_path = ''
as $$
begin
  return (
    select coalesce(sum(a.amount_sen), 0) from public.ledger_entries invoice
    join public.allocations a on a.debit_entry_id = invoice.id and a.allocated_on <= p_on
    where invoice.order_number = p_order_number and invoice.kind = 'invoice'
      and (select kind from public.ledger_entries where id = a.credit_entry_id) = 'write-off');
end
$$;

-- A settled invoice reads as written off when most of it was. One that was paid a few sen short is paid.
create function private.is_written_off(p_order_number bigint, p_on date) returns boolean
language plpgsql stable set search_path = ''
as $$
begin
  return 2 * private.written_off_sen(p_order_number, p_on) > (
    select sum(amount_sen) from public.ledger_entries where order_number = p_order_number and entry_date <= p_on);
end
$$;

-- Crediting what was written off would give the customer money that they never paid.
create function private.guard_written_off() returns trigger
language plpgsql set search_path = ''
as $$
declare
  v_written_off_sen bigint := private.written_off_sen(new.order_number, 'infinity');
begin
  if v_written_off_sen > 0
    and v_written_off_sen > (select sum(amount_sen) from public.ledger_entries where order_number = new.order_number) then
    perform private.refuse(409, 'written_off', format('%s of %s was written off. Accounts must reverse that write-off first.',
      private.ringgit(v_written_off_sen), (select invoice_number from public.orders where order_number = new.order_number)));
  end if;
  return null;
end
$$;

create trigger guard_written_off after insert on public.ledger_entries
for each row when (new.kind = 'credit-note' and new.order_number is not null) execute function private.guard_written_off();

-- Access

grant execute on function private.written_off_sen, private.is_written_off to authenticated;
