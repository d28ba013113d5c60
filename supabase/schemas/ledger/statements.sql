-- Monthly statements. Each reads only entries and allocations dated up to its own last day, so once
-- a month has closed to back-dating its statement cannot change.

-- A month takes back-dated receipts for seven days after it ends. Then its statement is final.
create function private.is_month_closed(p_day date) returns boolean
language sql stable set search_path = ''
as $$
  select private.business_today() >= (date_trunc('month', p_day::timestamp) + interval '1 month 7 days')::date
$$;

create function private.month_end(p_day date) returns date
language sql immutable set search_path = ''
as $$ select (date_trunc('month', p_day::timestamp) + interval '1 month - 1 day')::date $$;

create function private.checked_month(p_year integer, p_month integer) returns date
language plpgsql stable set search_path = ''
as $$
begin
  if (p_year between 1900 and 2999 and p_month between 1 and 12) is not true then
    perform private.refuse(400, 'invalid_month', 'Give a four-digit year and a month from 1 to 12.');
  end if;
  return make_date(p_year, p_month, 1);
end
$$;

-- Every month in which the customer had an entry or carried a balance.
create view public.statement_of_accounts_view with (security_invoker) as
select customer_id, extract(year from month)::integer as year_issued,
  extract(month from month)::integer as month_issued, closing_balance_sen,
  not private.is_month_closed(month::date) as is_provisional
from (
  select c.id as customer_id, month, moved.entry_count,
    (sum(moved.amount_sen) over (partition by c.id order by month))::bigint as closing_balance_sen
  from public.customers c
  cross join generate_series(
    date_trunc('month', (select min(entry_date) from public.ledger_entries where customer_id = c.id)::timestamp),
    private.business_today()::timestamp, interval '1 month') as month
  cross join lateral (
    select count(*) as entry_count, coalesce(sum(amount_sen), 0) as amount_sen
    from public.ledger_entries
    where customer_id = c.id and entry_date >= month::date and entry_date < (month + interval '1 month')::date
      and entry_date <= (select private.business_today())
  ) moved
) months
where entry_count > 0 or closing_balance_sen <> 0;

-- A row for each ledger entry. It reads as it stood when its month ended.
create view public.statement_of_accounts_by_month_view with (security_invoker) as
select e.id, e.customer_id, extract(year from e.entry_date)::integer as year_issued,
  extract(month from e.entry_date)::integer as month_issued, e.entry_date, e.kind, e.document_number,
  o.invoice_number, e.order_number as number, e.recorded_at as date_created, e.method,
  case when e.kind = 'invoice' then o.po_reference else e.reference end as reference,
  case when e.kind = 'invoice' then o.due_date end as due_date,
  case when e.kind = 'invoice' then
    case when exists (
      select from public.fulfilment_events f
      where f.order_number = e.order_number and f.status = 'cancelled'
        and (f.happened_at at time zone 'Asia/Kuala_Lumpur')::date <= private.month_end(e.entry_date)
    ) then 'cancelled' when owed.open_sen > 0 then 'pending-payment' when e.amount_sen = (
      select -sum(amount_sen) from public.ledger_entries note
      where note.order_number = e.order_number and note.kind = 'credit-note'
        and note.entry_date <= private.month_end(e.entry_date)
    ) then 'credited'
    when e.customer_id in (select customer_id from public.ledger_entries where kind = 'write-off')
      and private.is_written_off(e.order_number, private.month_end(e.entry_date)) then 'written-off'
    else 'paid' end
  end as payment_status,
  e.amount_sen as sum_sen,
  -- For a credit, the invoices that it had been put against by then.
  (
    select coalesce(jsonb_agg(jsonb_build_object('number', order_number, 'invoice_number', document_number)
      order by order_number), '[]')
    from (
      select debit.order_number, debit.document_number
      from public.allocations a join public.ledger_entries debit on debit.id = a.debit_entry_id
      where a.credit_entry_id = e.id and a.allocated_on <= private.month_end(e.entry_date)
        and debit.kind = 'invoice'
      group by debit.id having sum(a.amount_sen) > 0
    ) paid
  ) as applied_to,
  case when e.kind = 'invoice' then owed.open_sen end as open_sen,
  e.kind <> 'invoice' and (
    select count(*) > 0 from public.ledger_entries reversal
    where reversal.reverses_entry_id = e.id and reversal.entry_date <= private.month_end(e.entry_date)
  ) as is_reversed,
  e.is_imported, coalesce(e.kind = 'invoice' and o.origin = 'debit-note', false) as is_debit_note
from public.ledger_entries e
left join public.orders o on o.order_number = e.order_number
cross join lateral (
  select (e.amount_sen - coalesce(sum(amount_sen), 0))::bigint as open_sen from public.allocations
  where debit_entry_id = e.id and allocated_on <= private.month_end(e.entry_date)
) owed;

-- A whole statement in one value, since the API would cut a list of rows at 1,000. It runs as the
-- caller, and is null for a month that has not begun or a customer that the caller cannot see.
create function public.get_statement(year integer, month integer, customer_id uuid default null)
returns jsonb
language plpgsql stable set search_path = ''
as $$
declare
  v_customer_id uuid := coalesce(customer_id, private.my_customer_id());
  v_first date;
  v_last date;
  v_opening_sen bigint;
  v_aged private.ageing;
begin
  v_first := private.checked_month(year, month);
  -- The current month is aged as at today, since what falls due later in it is not late yet.
  v_last := least(private.month_end(v_first), private.business_today());
  if v_last < v_first or private.hides_books()
    or not exists (select from public.customers c where c.id = v_customer_id) then
    return null;
  end if;

  select coalesce(sum(e.amount_sen), 0) into v_opening_sen
  from public.ledger_entries e where e.customer_id = v_customer_id and e.entry_date < v_first;
  select * into v_aged from private.ageing aged
  where aged.customer_id = v_customer_id and not is_current and as_at = v_last;

  return (
    select jsonb_build_object(
      'year', year, 'month', month, 'as_at', v_last, 'is_provisional', not private.is_month_closed(v_first),
      'opening_balance_sen', v_opening_sen,
      'total_due_sen', coalesce(sum(e.sum_sen) filter (where e.sum_sen > 0), 0),
      'total_received_sen', coalesce(-sum(e.sum_sen) filter (where e.sum_sen < 0), 0),
      'closing_balance_sen', v_opening_sen + coalesce(sum(e.sum_sen), 0),
      'totals', jsonb_build_object(
        'invoices_sen', coalesce(sum(e.sum_sen) filter (where kind = 'invoice'), 0),
        'refunds_sen', coalesce(sum(e.sum_sen) filter (where kind = 'refund'), 0),
        'receipts_reversed_sen',
          coalesce(sum(e.sum_sen) filter (where kind = 'reversal' and e.sum_sen > 0 and method is not null), 0),
        'adjustments_reversed_sen',
          coalesce(sum(e.sum_sen) filter (where kind = 'reversal' and method is null and not is_imported), 0),
        'write_offs_sen', coalesce(-sum(e.sum_sen) filter (where kind = 'write-off'), 0),
        'rebates_sen', coalesce(-sum(e.sum_sen) filter (where kind = 'rebate'), 0),
        'contra_sen', coalesce(-sum(e.sum_sen) filter (where kind = 'contra'), 0),
        'rounded_up_sen', coalesce(sum(e.sum_sen) filter (where kind = 'rounding' and e.sum_sen > 0), 0),
        'rounded_down_sen', coalesce(-sum(e.sum_sen) filter (where kind = 'rounding' and e.sum_sen < 0), 0),
        'credits_withdrawn_sen', coalesce(sum(e.sum_sen) filter (where kind = 'reversal' and is_imported), 0),
        'receipts_sen', coalesce(-sum(e.sum_sen) filter (where kind = 'receipt'), 0),
        'credit_notes_sen', coalesce(-sum(e.sum_sen) filter (where kind = 'credit-note'), 0),
        'refunds_reversed_sen', coalesce(-sum(e.sum_sen) filter (where kind = 'reversal' and e.sum_sen < 0), 0)),
      'open_invoices', (
        select coalesce(jsonb_agg(invoice order by invoice_date, number), '[]')
        from (
          select o.order_number as number, o.invoice_number, o.invoice_date, o.due_date, o.total_sen,
            owed.value::bigint as open_sen, debit.entry_date < v_first as is_from_earlier
          from jsonb_each_text(v_aged.open_debits) owed
          -- Naming the customer keeps the planner from scanning the whole ledger.
          join public.ledger_entries debit on debit.id = owed.key::bigint and debit.customer_id = v_customer_id
          join public.orders o using (order_number)
        ) invoice),
      'outlets', (
        select private.statement_outlets(v_customer_id, v_first, v_last) from public.billing_preferences b
        where b.customer_id = v_customer_id and b.splits_by_outlet),
      'ageing', (
        select jsonb_object_agg(band, coalesce((to_jsonb(v_aged) ->> band)::bigint, 0))
        from unnest(array['not_yet_due_sen', 'days_1_30_sen', 'days_31_60_sen', 'days_61_90_sen',
          'over_90_days_sen', 'unapplied_credit_sen']) as band),
      'entries', coalesce(jsonb_agg(e order by e.entry_date, e.id), '[]'))
    from public.statement_of_accounts_by_month_view e
    where e.customer_id = v_customer_id and e.entry_date between v_first and v_last
  );
end
$$;

-- Access

grant execute on function private.is_month_closed, public.get_statement, private.month_end, private.checked_month
  to authenticated;
grant select on public.statement_of_accounts_view, public.statement_of_accounts_by_month_view to
  authenticated;
