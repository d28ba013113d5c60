-- Importing what customers owed in the earlier books. An invoice enters with no lines, and a
-- credit as a ledger entry with no invoice. Each enters at its open balance, on its original date.
-- One that was withdrawn can be imported again. It then enters today, since statements hold the first.

-- For rows of orders that are no order. Far from the shop's own, so that they leave no gap in those.
create sequence private.imported_order_numbers start 900000001;

create type private.invoice_row as (
  line integer, customer_code varchar(20), invoice_number varchar(30), invoice_date date, due_date date,
  amount_sen bigint, due_sen bigint
);

create function private.invoice_rows(p_rows jsonb) returns setof private.invoice_row
language plpgsql stable set search_path = ''
as $$
begin
  return query select * from jsonb_populate_recordset(null::private.invoice_row, p_rows);
exception when data_exception then
  perform private.refuse(400, 'invalid_rows', 'Every row needs dates such as 2027-01-31 and amounts in whole sen.');
end
$$;

-- The last day of the customer's latest closed statement. An entry dated up to then would change it.
create function private.statements_closed_until(p_customer_id uuid) returns date
language sql stable set search_path = ''
as $$
  select case when sum(amount_sen) <> 0 then closed.until else private.month_end(max(entry_date)) end
  from (select date_trunc('month', (private.business_today() - 7)::timestamp)::date - 1 as until) closed
  join public.ledger_entries on customer_id = p_customer_id and entry_date <= closed.until
  group by closed.until
$$;

-- The ledger's entries as a file would name them.
create view private.entered_documents with (security_invoker) as
select e.customer_id, e.kind, upper(e.document_number) as number, coalesce(o.invoice_date, e.entry_date) as dated,
  e.amount_sen, e.is_imported, coalesce(state.status = 'cancelled', reversal.id is not null) as is_undone
from public.ledger_entries e
left join public.orders o on o.order_number = e.order_number and e.kind = 'invoice'
left join private.fulfilment_states state on state.order_number = e.order_number
left join public.ledger_entries reversal on reversal.reverses_entry_id = e.id;

-- What would become of each row: new, imported already, issued here, settled, or a problem.
create function private.plan_invoices(p_rows jsonb)
returns table (
  line integer, customer_id uuid, invoice_number text, invoice_date date, due_date date, amount_sen bigint,
  due_sen bigint, withdrawals integer, outcome text, problem text
)
language sql stable set search_path = ''
as $$
  with rows as materialized (
    select r.*, c.id as customer_id, c.term,
      min(r.line) over same_document as first_line, row_number() over same_document as repeat
    from private.invoice_rows(p_rows) r
    left join public.customers c on upper(c.customer_code) = upper(r.customer_code)
    window same_document as (partition by c.id, upper(r.invoice_number) order by r.line)
  ), owners as materialized (
    select customer_id, private.statements_closed_until(customer_id) as closed_until
    from (select distinct customer_id from rows) named
  ), theirs as materialized (
    select *, is_imported and is_undone as is_withdrawn from private.entered_documents
    where customer_id in (select customer_id from owners) and kind in ('invoice', 'credit-note')
  ), posted as materialized (
    select distinct on (customer_id, number) * from theirs where not is_withdrawn
    order by customer_id, number, is_imported desc
  ), withdrawn as materialized (
    select customer_id, number, count(*)::integer as times from theirs where is_withdrawn group by 1, 2
  ), twins as materialized (
    -- Numbers alone prove nothing: some books give every opening balance the same one.
    select e.number, e.dated, e.amount_sen, min(c.business_name) as holder
    from private.entered_documents e join public.customers c on c.id = e.customer_id
    where e.number in (select upper(invoice_number) from rows) and not e.is_undone
    group by 1, 2, 3
  )
  select r.line, r.customer_id, r.invoice_number, r.invoice_date,
    coalesce(r.due_date, private.due_date(t, r.invoice_date)), r.amount_sen, r.due_sen,
    coalesce(withdrawn.times, 0),
    case
      when fault.message is not null then 'problem'
      when posted.is_imported then 'imported'
      when not posted.is_imported then 'issued-here'
      when r.due_sen = 0 then 'settled'
      else 'new'
    end, fault.message
  from rows r
  left join owners using (customer_id)
  left join public.terms t on t.code = r.term
  left join posted on (posted.customer_id, posted.number) = (r.customer_id, upper(r.invoice_number))
  left join withdrawn on (withdrawn.customer_id, withdrawn.number) = (r.customer_id, upper(r.invoice_number))
  left join twins twin
    on (twin.number, twin.dated, twin.amount_sen) = (upper(r.invoice_number), r.invoice_date, r.due_sen)
  cross join lateral (select case
    when num_nulls(r.customer_code, nullif(btrim(r.invoice_number), ''), r.invoice_date, r.due_sen) > 0
      then 'A row needs a customer code, a number, a date and a balance.'
    when r.customer_id is null
      then format('No customer has the code %s. Import the customer list first.', r.customer_code)
    when r.repeat > 1 then format('%s is also on line %s.', r.invoice_number, r.first_line)
    -- A credit that was imported again holds only the day on which that was done.
    when posted.is_imported and (posted.amount_sen <> r.due_sen
      or posted.dated <> r.invoice_date and (posted.kind = 'invoice' or withdrawn.times is null)) then format(
      '%s was imported before, dated %s at %s, and cannot change. Take this line out, or withdraw that one first if it is a mistake. Money received since then is recorded here, as a receipt.',
      r.invoice_number, to_char(posted.dated, 'DD/MM/YYYY'), private.ringgit(posted.amount_sen))
    when posted.number is not null or r.due_sen = 0 then null
    when twin.holder is not null then format(
      '%s is already on the account of %s, with this date and balance. If that is a mistake, withdraw it there first.',
      r.invoice_number, twin.holder)
    when r.due_sen not between -1000000000 and 1000000000
      then format('The balance of %s is beyond RM10,000,000.00.', r.invoice_number)
    when r.invoice_date not between date '2000-01-01' and (select private.business_today()) then format(
      '%s is dated %s, which is in the future or before 2000. Dates are read day first.',
      r.invoice_number, to_char(r.invoice_date, 'DD/MM/YYYY'))
    when r.due_date not between date '2000-01-01' and date '2099-12-31'
      then format('%s must fall due between 2000 and 2099.', r.invoice_number)
    when r.invoice_date <= owners.closed_until and withdrawn.times is null then format(
      '%s would change the statement for %s, which %s already has. Date it after that month, keeping its due date.',
      r.invoice_number, to_char(owners.closed_until, 'FMMonth YYYY'), r.customer_code)
  end as message) fault
$$;

create function private.preview_invoice_import(p_rows jsonb) returns jsonb
language plpgsql stable security definer set search_path = ''
as $$
begin
  perform private.check_import_rows(p_rows, 20000, 'books');
  return (
    with plan as materialized (select * from private.plan_invoices(p_rows))
    select jsonb_build_object(
      -- Tells apart two plans whose totals agree.
      'digest', md5(coalesce(string_agg(md5(plan::text), '' order by line), '')),
      'file_total_sen', coalesce(sum(due_sen), 0),
      'invoice_count', count(*) filter (where outcome = 'new' and due_sen > 0),
      'invoices_sen', coalesce(sum(due_sen) filter (where outcome = 'new' and due_sen > 0), 0),
      'credit_count', count(*) filter (where outcome = 'new' and due_sen < 0),
      'credits_sen', coalesce(sum(due_sen) filter (where outcome = 'new' and due_sen < 0), 0),
      'present_count', count(*) filter (where outcome in ('imported', 'issued-here')),
      'present_sen', coalesce(sum(due_sen) filter (where outcome in ('imported', 'issued-here')), 0),
      'customers', (
        select coalesce(jsonb_agg(owed order by code), '[]')
        from (
          select c.customer_code as code, c.business_name, count(*) as count, sum(due_sen) as total_sen
          from plan join public.customers c on c.id = plan.customer_id group by c.id
        ) owed),
      'problems', coalesce(jsonb_agg(jsonb_build_object('line', line, 'message', problem) order by line)
        filter (where outcome = 'problem'), '[]'),
      'warnings', coalesce(jsonb_agg(jsonb_build_object('line', line, 'message', invoice_number || case outcome
        when 'settled' then ' has nothing outstanding, and is left out.'
        when 'new' then ' was withdrawn, and is entered again, on this month''s statement.'
        else ' was issued here, and is not entered again.'
      end) order by line)
        filter (where outcome in ('settled', 'issued-here') or outcome = 'new' and withdrawals > 0), '[]'))
    from plan
  );
end
$$;

-- All or nothing. Returns what the preview says at that moment, which must be the expected preview if
-- one is given.
create function private.import_invoices(p_rows jsonb, p_expected jsonb) returns jsonb
language plpgsql security definer set search_path = ''
as $$
declare
  v_preview jsonb;
  v_entries jsonb[];
  v_owner record;
  v_is_large boolean;
begin
  perform private.check_import_rows(p_rows, 20000, 'books');
  perform from public.customers
  where upper(customer_code) in (select upper(customer_code) from private.invoice_rows(p_rows))
  order by id for no key update;
  v_preview := private.preview_invoice_import(p_rows);
  perform private.require_previewed(v_preview, p_expected);
  perform private.refuse_problems(v_preview -> 'problems');
  -- A large import can multiply a young shop's books. Plans made for small tables, those of foreign
  -- keys too, would scan them whole for every row: here, and until statistics are taken, elsewhere.
  v_is_large := jsonb_array_length(p_rows) >= 200;
  if v_is_large then
    discard plans;
  end if;

  with plan as materialized (
    select *, case when due_sen > 0 then nextval('private.imported_order_numbers') end as order_number
    from (select * from private.plan_invoices(p_rows) where outcome = 'new' order by invoice_date, line) in_order
  ), handles as (
    insert into public.orders (order_number, invoice_number, customer_id, origin, invoice_date, due_date,
      buyer, seller, total_sen, original_total_sen, earlier_imports)
    overriding system value
    select order_number, invoice_number, c.id, 'imported', invoice_date, due_date,
      private.buyer_of(c), (select private.seller()), due_sen, amount_sen, withdrawals
    from plan join public.customers c on c.id = plan.customer_id
    where due_sen > 0
    returning orders as handle
  ), invoices as (
    insert into public.invoices select invoice.* from handles, private.invoice_of(handle) invoice
  )
  select array_agg(jsonb_build_object(
    'customer_id', customer_id, 'kind', case when due_sen > 0 then 'invoice' else 'credit-note' end,
    'amount_sen', due_sen, 'entry_date', case when withdrawals = 0 then invoice_date end,
    'document_number', invoice_number, 'order_number', order_number,
    'reference', case when due_sen < 0 then 'Brought forward' end,
    'is_imported', true) order by invoice_date, line)
  into v_entries from plan;

  for v_owner in
    select customer_id, min(entry_date) as first_date, count(*) as count, sum(amount_sen) as total_sen
    from private.post_entries(variadic v_entries) group by customer_id
  loop
    perform private.apply_spare_credit(v_owner.customer_id, v_owner.first_date);
    perform private.audit('invoices-imported', v_owner.customer_id, null,
      jsonb_build_object('documents', v_owner.count, 'total_sen', v_owner.total_sen));
  end loop;
  perform private.skip_imported_numbers();
  if v_is_large then
    analyze (skip_locked) public.orders, public.invoices, public.ledger_entries, public.allocations, private.open_entries;
  end if;
  return v_preview;
end
$$;

-- Access

create function public.preview_invoice_import(rows jsonb) returns jsonb
language sql set search_path = '' set statement_timeout = '60s'
as $$ select private.preview_invoice_import(rows) $$;

create function public.import_invoices(
  rows jsonb, expected jsonb default null, request_id uuid default null
) returns jsonb
language sql set search_path = '' set statement_timeout = '60s'
as $$
  select case when private.is_new_request(request_id, 'import_invoices', row(rows, expected))
    then private.keep_result(request_id, private.import_invoices(rows, expected))
    else private.kept_result(request_id)::jsonb end
$$;

grant execute on function public.preview_invoice_import, private.preview_invoice_import,
  public.import_invoices, private.import_invoices to authenticated;
