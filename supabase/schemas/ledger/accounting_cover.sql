-- A batch's cover sheet: opening receivables, what moved them, and closing receivables.

-- The day at which a batch reads allocations and imported entries. It never goes back, or a batch would
-- undo what an earlier one said, and never passes the books, or a slip of the year would hold for good.
create function private.export_day(p_last_day date) returns date
language sql stable set search_path = ''
as $$
  select greatest(
    least(p_last_day, greatest(private.business_today(), (select max(entry_date) from public.ledger_entries))),
    max(coalesce((cover ->> 'as_at')::date, greatest(last_day, (created_at at time zone 'Asia/Kuala_Lumpur')::date))))
  from public.accounting_batches
$$;

-- The first opens with what the accounting system has already: what came from it, and what an earlier
-- release sent. What is imported after that has a line of its own.
create function private.cover_sheet(p_entry_ids bigint[], p_as_at date) returns jsonb
language sql stable set search_path = ''
as $$
  with moved as (
    select type, count(*), sum(amount_sen) as amount_sen from private.accounting_documents
    where id = any (p_entry_ids) group by type
  ), books as (
    select coalesce(sum(amount_sen), 0) as ledger_sen,
      coalesce(sum(amount_sen) filter (where is_imported), 0) as imported_sen,
      coalesce(sum(amount_sen) filter (where x.entry_id is not null), 0) as exported_sen
    from public.ledger_entries e left join private.exported_entries x on x.entry_id = e.id
    where entry_date <= p_as_at
  ), waiting as (
    select coalesce(sum(amount_sen), 0) as waiting_sen from private.unexported_entries
    where entry_date <= p_as_at and id not in (select unnest(p_entry_ids))
  ), opening as (
    select coalesce((cover ->> 'closing_sen')::bigint, exported_sen + imported_sen) as opening_sen,
      coalesce(imported_sen - (cover ->> 'imported_sen')::bigint, 0) as brought_over_sen
    from books left join (select cover from public.accounting_batches order by id desc limit 1) previous on true
  )
  select jsonb_build_object(
    'as_at', p_as_at, 'company_name', (select company_name from public.shop_settings),
    'opening_sen', opening_sen, 'brought_over_sen', brought_over_sen,
    'movements', (
      select coalesce(jsonb_object_agg(type, jsonb_build_object('count', count, 'amount_sen', amount_sen)), '{}') from moved),
    'closing_sen', opening_sen + brought_over_sen + (select coalesce(sum(amount_sen), 0) from moved),
    'waiting_sen', waiting_sen, 'ledger_sen', ledger_sen, 'imported_sen', imported_sen)
  from books, waiting, opening
$$;
