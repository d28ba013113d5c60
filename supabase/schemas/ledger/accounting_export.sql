-- Hands the ledger to the accounting system in batches. Each entry goes once.

create type private.export_plan as (
  entry_ids bigint[], settlements private.settlement[], first_day date, last_day date, cover jsonb
);

-- The next batch: the oldest 2,000 entries of those that are dated up to the day, if one is given. Stable,
-- so that all of it is read at one moment.
create function private.plan_export(p_last_day date) returns private.export_plan
language plpgsql stable set search_path = ''
as $$
declare
  v_as_at date := private.export_day(p_last_day);
  v_plan private.export_plan;
begin
  select coalesce(array_agg(id), '{}'), min(entry_date), max(entry_date)
  into v_plan.entry_ids, v_plan.first_day, v_plan.last_day
  from (
    select id, entry_date from private.unexported_entries where entry_date <= coalesce(p_last_day, 'infinity')
    order by id limit 2000
  ) oldest;
  v_plan.settlements := private.unexported_settlements(v_plan.entry_ids, v_as_at);
  if v_plan.first_day is null then
    select min(settled_on), max(settled_on) into v_plan.first_day, v_plan.last_day from unnest(v_plan.settlements);
  end if;
  v_plan.cover := private.cover_sheet(v_plan.entry_ids, v_as_at)
    || jsonb_build_object('settlement_count', cardinality(v_plan.settlements));
  return v_plan;
end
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
declare
  v_plan private.export_plan;
begin
  perform private.require_can('books');
  v_plan := private.plan_export(p_last_day);
  return (
    select jsonb_build_object(
      'totals', private.control_totals(v_plan.entry_ids), 'cover', v_plan.cover,
      'first_day', v_plan.first_day, 'last_day', v_plan.last_day,
      'left_count', (select count(*) from private.unexported_entries) - count(*),
      'default_customer_code', (select default_customer_code from public.office_settings),
      'customers_without_code', coalesce(jsonb_agg(distinct
        jsonb_build_object('business_name', business_name, 'id', c.id)) filter (where customer_code is null), '[]'),
      'types_without_account', coalesce(jsonb_agg(distinct coalesce(reversed.kind, e.kind))
        filter (where e.kind <> 'invoice' and private.ledger_code_of(e) is null), '[]'))
    from public.ledger_entries e
    join public.customers c on c.id = e.customer_id
    left join public.ledger_entries reversed on reversed.id = e.reverses_entry_id
    where e.id = any (v_plan.entry_ids)
  );
end
$$;

create function private.export_to_accounting(p_last_day date, p_expected_totals jsonb) returns bigint
language plpgsql security definer set search_path = ''
as $$
declare
  v_plan private.export_plan;
  v_batch_id bigint;
begin
  perform private.require_can('books');
  -- A second member of staff waits here, and then finds nothing left.
  lock table private.exported_entries in exclusive mode;
  v_plan := private.plan_export(p_last_day);

  if v_plan.first_day is null then
    perform private.refuse(409, 'nothing_to_export',
      format('Everything %shas already been exported.', 'up to ' || to_char(p_last_day, 'DD/MM/YYYY ')));
  elsif p_expected_totals <> private.control_totals(v_plan.entry_ids) then
    perform private.refuse(409, 'preview_outdated',
      'The entries have changed since you looked, so no batch was made. Please check the totals again.');
  elsif (select default_customer_code from public.office_settings) = ''
    and exists (select from private.unexported_entries where id = any (v_plan.entry_ids) and customer_code is null) then
    perform private.refuse(409, 'no_default_code',
      'Some customers have no accounting code. Set a default one under Settings first.');
  end if;

  insert into public.accounting_batches (created_by_email, totals, first_day, last_day, cover, entries, customers,
    settlements, earlier_entries)
  values ((select email from public.profiles where id = auth.uid()), private.control_totals(v_plan.entry_ids),
    v_plan.first_day, v_plan.last_day, v_plan.cover, private.export_entries(v_plan.entry_ids, v_plan.settlements),
    private.export_customers(v_plan.entry_ids, v_plan.settlements, (v_plan.cover ->> 'as_at')::date),
    private.export_settlements(v_plan.settlements), private.export_earlier_entries(v_plan.settlements))
  returning id into v_batch_id;
  insert into private.exported_entries select unnest(v_plan.entry_ids), v_batch_id;
  insert into private.exported_settlements
  select credit_entry_id, debit_entry_id, v_batch_id, amount_sen from unnest(v_plan.settlements);
  perform private.audit('accounting-exported', null, null,
    jsonb_build_object('batch', v_batch_id, 'entries', cardinality(v_plan.entry_ids),
      'first_day', v_plan.first_day, 'last_day', v_plan.last_day));
  return v_batch_id;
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

grant execute on function public.preview_export, private.preview_export, public.export_to_accounting,
  private.export_to_accounting to authenticated;
