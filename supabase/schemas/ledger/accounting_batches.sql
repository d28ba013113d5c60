-- What has been handed to the accounting system. A batch keeps what it held, so that downloading it
-- again gives the same files.

create table public.accounting_batches (
  id bigint generated always as identity primary key,
  created_at timestamptz not null default private.business_now(),
  created_by_email text,
  -- {kind: {count, amount_sen}}, to check against the accounting system after importing.
  totals jsonb not null,
  entries jsonb not null,
  -- The dates of its earliest and latest entry or, with no entries, settlement.
  first_day date,
  last_day date,
  -- The rest is null in a batch of an earlier release.
  cover jsonb,
  customers jsonb,
  settlements jsonb,
  -- Entries of earlier batches that its settlements touch.
  earlier_entries jsonb
);

create table private.exported_entries (
  entry_id bigint primary key references public.ledger_entries,
  batch_id bigint not null references public.accounting_batches
);
create index on private.exported_entries (batch_id);

-- How much more, or less, a batch said that a credit pays of a debit.
create table private.exported_settlements (
  credit_entry_id bigint references public.ledger_entries,
  debit_entry_id bigint references public.ledger_entries,
  batch_id bigint references public.accounting_batches,
  amount_sen bigint not null check (amount_sen <> 0),
  primary key (credit_entry_id, debit_entry_id, batch_id)
);
create index on private.exported_settlements (debit_entry_id);
create index on private.exported_settlements (batch_id);

create trigger append_only before update or delete on public.accounting_batches
for each row execute function private.forbid_change();

-- What came from the accounting system never goes back.
create view private.unexported_entries with (security_invoker) as
select e.id, e.customer_id, e.kind, e.amount_sen, e.entry_date, e.document_number, e.order_number, e.method,
  e.reference, e.reverses_entry_id, e.request_id, e.is_imported, e.recorded_at, e.recorded_by,
  c.business_name, c.customer_code, c.agent
from public.ledger_entries e
join public.customers c on c.id = e.customer_id
where not e.is_imported and not exists (select from private.exported_entries x where x.entry_id = e.id);

-- Each entry as an accountant tells it apart. The accounting system never hears of the withdrawal of an
-- imported document, so that goes by the number of the document.
create view private.accounting_documents with (security_invoker) as
select e.id, e.customer_id, e.amount_sen,
  case
    when withdrawal.number is not null then 'withdrawal'
    when e.kind = 'reversal' then reversed.kind || '-reversal'
    when e.kind = 'invoice' then invoice.kind
    when e.kind = 'rounding' then case when e.amount_sen > 0 then 'rounding-up' else 'rounding-down' end
    else e.kind
  end as type,
  coalesce(withdrawal.number, e.document_number) as number
from public.ledger_entries e
left join public.ledger_entries reversed on reversed.id = e.reverses_entry_id
left join public.invoices invoice on invoice.order_number = e.order_number
cross join lateral (
  select case when e.is_imported and e.kind <> 'invoice' then coalesce(reversed.document_number, invoice.invoice_number) end as number
) withdrawal;

-- Access

alter table public.accounting_batches enable row level security;
alter table private.exported_entries enable row level security;
alter table private.exported_settlements enable row level security;

create policy "staff read" on public.accounting_batches for select to authenticated
using ((select private.can('books')));

grant select on public.accounting_batches to authenticated;
