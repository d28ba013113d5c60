-- Which pays which, for the accounting system. A batch carries the difference between the allocations
-- and what earlier batches said, so one that was made and undone in between never goes.

create type private.settlement as (credit_entry_id bigint, debit_entry_id bigint, amount_sen bigint, settled_on date);

-- Only between entries that the accounting system will have once it has these. What is undone comes
-- first, as it makes room for the rest.
create function private.unexported_settlements(p_entry_ids bigint[], p_as_at date) returns private.settlement[]
language sql stable set search_path = ''
as $$
  with changed as materialized (
    select credit_entry_id, debit_entry_id, sum(amount_sen)::bigint as amount_sen, max(allocated_on) as settled_on
    from (
      select credit_entry_id, debit_entry_id, amount_sen, allocated_on from public.allocations where allocated_on <= p_as_at
      union all
      select credit_entry_id, debit_entry_id, -amount_sen, null from private.exported_settlements
    ) both_sides
    group by 1, 2 having sum(amount_sen) <> 0
  ), staying as materialized (
    select id from private.unexported_entries except select unnest(p_entry_ids)
  )
  select coalesce(array_agg(row(changed.*)::private.settlement order by changed.amount_sen > 0, settled_on, credit.id, debit.id), '{}')
  from changed
  join public.ledger_entries credit on credit.id = credit_entry_id
  join public.ledger_entries debit on debit.id = debit_entry_id
  where not exists (select from staying where id = credit.id) and not exists (select from staying where id = debit.id)
    -- An imported document and its withdrawal are a mistake that was made only here.
    and not (credit.is_imported and (credit.order_number = debit.order_number or debit.reverses_entry_id = credit.id)) is true
$$;

create function private.settled_document(p_entry_id bigint) returns jsonb
language plpgsql stable set search_path = ''
as $$
begin
  return (select jsonb_build_object('id', id, 'type', type, 'number', number) from private.accounting_documents where id = p_entry_id);
end
$$;

create function private.export_settlements(p_settlements private.settlement[]) returns jsonb
language sql stable set search_path = ''
as $$
  select coalesce(jsonb_agg(jsonb_build_object(
    'customer_id', e.customer_id, 'date', s.settled_on, 'amount_sen', s.amount_sen,
    'credit', private.settled_document(s.credit_entry_id), 'debit', private.settled_document(s.debit_entry_id)
  ) order by s.ordinality), '[]')
  from unnest(p_settlements) with ordinality s join public.ledger_entries e on e.id = s.credit_entry_id
$$;

-- SQL Account changes what a document pays only by taking the whole of it again. So this gives each as it
-- first went, with what it has settled so far. Of an earlier release's entries, only receipts were
-- imported: the rest were typed, perhaps under other numbers, and must not come a second time.
create function private.export_earlier_entries(p_settlements private.settlement[]) returns jsonb
language sql stable set search_path = ''
as $$
  with touched as materialized (
    select e.id, e.kind, e.document_number, x.batch_id
    from public.ledger_entries e join private.exported_entries x on x.entry_id = e.id
    where e.kind <> 'invoice'
      and e.id in (select unnest(array[credit_entry_id, debit_entry_id]) from unnest(p_settlements))
  ), stored as materialized (
    select batch.id as batch_id, entry ->> 'kind' as kind, entry ->> 'document_number' as document_number, entry
    from public.accounting_batches batch, jsonb_array_elements(batch.entries) as entry
    where batch.id in (select batch_id from touched) and entry ->> 'kind' <> 'invoice'
      and (batch.cover is not null or entry ->> 'kind' = 'receipt')
  )
  select coalesce(jsonb_agg(entry || private.settled_document(id) - 'number' || jsonb_build_object('settled', (
    select coalesce(jsonb_agg(jsonb_build_object('amount_sen', amount_sen,
      'credit', private.settled_document(credit_entry_id), 'debit', private.settled_document(debit_entry_id)
    ) order by credit_entry_id, debit_entry_id), '[]')
    from (
      select credit_entry_id, debit_entry_id, sum(amount_sen) as amount_sen from private.exported_settlements
      where touched.id in (credit_entry_id, debit_entry_id) group by 1, 2 having sum(amount_sen) <> 0
    ) carried)) order by id), '[]')
  from touched join stored using (batch_id, kind, document_number)
$$;
