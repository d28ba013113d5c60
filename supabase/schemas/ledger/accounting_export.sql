-- Hands the ledger to the accounting system in batches. Each entry goes once, and a batch keeps what
-- it held, so that downloading it again gives the same files.

create table public.accounting_batches (
  id bigint generated always as identity primary key,
  created_at timestamptz not null default private.business_now(),
  created_by_email text,
  -- {kind: {count, amount_sen}}, to check against the accounting system after importing.
  totals jsonb not null,
  entries jsonb not null,
  -- The dates of its earliest and latest entry.
  first_day date,
  last_day date
);

create table private.exported_entries (
  entry_id bigint primary key references public.ledger_entries,
  batch_id bigint not null references public.accounting_batches
);
create index on private.exported_entries (batch_id);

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

-- The next batch: the oldest 2,000 of those that are dated up to the day, if one is given.
create function private.next_export(p_last_day date) returns setof private.unexported_entries
language sql stable set search_path = ''
as $$
  select * from private.unexported_entries where entry_date <= coalesce(p_last_day, 'infinity')
  order by id limit 2000
$$;

create function private.control_totals(p_entry_ids bigint[]) returns jsonb
language sql stable set search_path = ''
as $$
  select coalesce(jsonb_object_agg(kind, jsonb_build_object('count', count, 'amount_sen', amount_sen)), '{}')
  from (
    select kind, count(*), sum(abs(amount_sen)) as amount_sen
    from public.ledger_entries where id = any (p_entry_ids) group by kind
  ) totals
$$;

create function private.preview_export(p_last_day date) returns jsonb
language plpgsql stable security definer set search_path = ''
as $$
begin
  perform private.require_can('books');
  return (
    select jsonb_build_object(
      'totals', private.control_totals(array_agg(id)),
      'first_day', min(entry_date), 'last_day', max(entry_date),
      'left_count', (select count(*) from private.unexported_entries) - count(*),
      'default_customer_code', (select default_customer_code from public.office_settings),
      'customers_without_code', coalesce(jsonb_agg(distinct
        jsonb_build_object('business_name', business_name, 'id', customer_id)) filter (where customer_code is null), '[]'))
    from private.next_export(p_last_day)
  );
end
$$;

-- One entry with all that the files need. A receipt names only invoices that have gone by then.
create function private.export_entry(p_entry private.unexported_entries, p_batch bigint[]) returns jsonb
language sql stable set search_path = ''
as $$
  select jsonb_build_object(
    'kind', p_entry.kind, 'document_number', p_entry.document_number, 'date', p_entry.entry_date,
    'amount_sen', abs(p_entry.amount_sen), 'method', p_entry.method, 'reference', p_entry.reference,
    'customer_code', coalesce(p_entry.customer_code, s.default_customer_code),
    'customer_name', p_entry.business_name, 'agent', p_entry.agent,
    'ledger_code', case
      when p_entry.kind = 'invoice' then s.delivery_ledger_code
      when p_entry.method = 'cash' then s.cash_ledger_code
      when p_entry.method in ('card', 'online-banking') then s.gateway_ledger_code
      when p_entry.method is not null then s.bank_ledger_code
    end,
    'other_sales_ledger_code', case when p_entry.kind = 'invoice' then s.other_sales_ledger_code end,
    'concerns', coalesce(o.invoice_number, (select document_number from public.ledger_entries where id = p_entry.reverses_entry_id)),
    'buyer', o.buyer - 'postal_address', 'term', o.term, 'po_reference', o.po_reference,
    'lines', (
      select coalesce(jsonb_agg(line order by line.line_number), '[]') from public.invoice_lines line
      where p_entry.kind = 'invoice' and line.order_number = p_entry.order_number),
    'credited_items', (
      select string_agg(concat_ws(' ', coalesce(private.kilograms(credited.grams), concat_ws(' ', credited.quantity, line.uom)),
        coalesce(line.code, line.description)), '; ' order by line_number)
      from public.credit_note_lines credited join public.invoice_lines line using (order_number, line_number)
      where credited.entry_id = p_entry.id),
    'applied', (
      select coalesce(jsonb_agg(paid order by invoice_number), '[]')
      from (
        select debit.document_number as invoice_number, sum(a.amount_sen) as amount_sen
        from public.allocations a join public.ledger_entries debit on debit.id = a.debit_entry_id
        where a.credit_entry_id = p_entry.id and debit.kind = 'invoice'
          and (debit.is_imported or debit.id = any (p_batch)
            or (select true from private.exported_entries where entry_id = debit.id))
        group by debit.id having sum(a.amount_sen) > 0
      ) paid))
  from public.office_settings s
  left join public.invoices o on o.order_number = p_entry.order_number
$$;

create function private.export_to_accounting(p_last_day date, p_expected_totals jsonb) returns bigint
language plpgsql security definer set search_path = ''
as $$
declare
  v_next record;
  v_batch public.accounting_batches;
begin
  perform private.require_can('books');
  -- A second member of staff waits here, and then finds nothing left.
  lock table private.exported_entries in exclusive mode;
  with batch as materialized (select e as entry from private.next_export(p_last_day) e)
  select array_agg((entry).id) as ids, bool_or((entry).customer_code is null) as needs_default,
    min((entry).entry_date) as first_day, max((entry).entry_date) as last_day,
    jsonb_agg(private.export_entry(entry, (select array_agg((entry).id) from batch)) order by (entry).id) as entries
  into v_next from batch;

  if v_next.ids is null then
    perform private.refuse(409, 'nothing_to_export',
      format('Everything %shas already been exported.', 'up to ' || to_char(p_last_day, 'DD/MM/YYYY ')));
  elsif p_expected_totals <> private.control_totals(v_next.ids) then
    perform private.refuse(409, 'preview_outdated',
      'The entries have changed since you looked, so no batch was made. Please check the totals again.');
  elsif v_next.needs_default and (select default_customer_code from public.office_settings) = '' then
    perform private.refuse(409, 'no_default_code',
      'Some customers have no accounting code. Set a default one under Settings first.');
  end if;

  insert into public.accounting_batches (created_by_email, totals, entries, first_day, last_day)
  values ((select email from public.profiles where id = auth.uid()), private.control_totals(v_next.ids), v_next.entries,
    v_next.first_day, v_next.last_day)
  returning * into v_batch;
  insert into private.exported_entries select unnest(v_next.ids), v_batch.id;
  perform private.audit('accounting-exported', null, null,
    jsonb_build_object('batch', v_batch.id, 'entries', cardinality(v_next.ids),
      'first_day', v_batch.first_day, 'last_day', v_batch.last_day));
  return v_batch.id;
end
$$;

-- Access

create function public.preview_export(last_day date default null) returns jsonb
language sql stable set search_path = ''
as $$ select private.preview_export(last_day) $$;

create function public.export_to_accounting(
  last_day date default null, expected_totals jsonb default null, request_id uuid default null
) returns bigint
language sql set search_path = ''
as $$
  select case when private.is_new_request(request_id, 'export_to_accounting', row(last_day, expected_totals))
    then private.keep_result(request_id, private.export_to_accounting(last_day, expected_totals))
    else private.kept_result(request_id)::bigint end
$$;

alter table public.accounting_batches enable row level security;
alter table private.exported_entries enable row level security;

create policy "staff read" on public.accounting_batches for select to authenticated
using ((select private.can('books')));

grant select on public.accounting_batches to authenticated;
grant execute on function public.preview_export, private.preview_export, public.export_to_accounting,
  private.export_to_accounting to authenticated;
