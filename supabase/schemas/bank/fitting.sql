-- Which of one customer's invoices an amount is for.

-- `left_sen` is what other waiting lines would leave of it.
create type private.fit_invoice as (order_number bigint, invoice_date date, left_sen bigint, is_named boolean);

-- `how` is one of those that fit_reason words. It is unique when no other invoices would do as well.
create type private.fit as (how text, points numeric, orders bigint[], total_sen bigint, is_unique boolean);

-- A line that names an invoice has the first call on it. After that the earlier line has.
create function private.invoices_left(p_line public.bank_lines, p_customer_id uuid, p_named bigint[])
returns private.fit_invoice[]
language plpgsql stable set search_path = '' set enable_seqscan = off
as $$
begin
  return array(
    with taken as materialized (
      select invoice.order_number, sum(invoice.amount_sen)::bigint as amount_sen
      from public.bank_lines other, jsonb_to_recordset(other.proposal -> 'invoices') as invoice (order_number bigint, amount_sen bigint),
        lateral (select other.proposal ->> 'how' like 'named%' as is_firm, other.id < p_line.id as is_earlier) claim
      where other.status = 'open' and other.proposed_customer_id = p_customer_id and other.id <> p_line.id
        and case when invoice.order_number = any (p_named) then is_firm and is_earlier else is_firm or is_earlier end
      group by invoice.order_number
    )
    select (e.order_number, e.entry_date, e.open_sen - coalesce(taken.amount_sen, 0), e.order_number = any (p_named))::private.fit_invoice
    from private.open_entries e left join taken using (order_number)
    where e.customer_id = p_customer_id and e.order_number is not null and e.open_sen > coalesce(taken.amount_sen, 0)
      and (e.entry_date <= p_line.line_date or e.order_number = any (p_named))
    order by e.entry_date, e.order_number limit 500);
end
$$;

-- Short by sen or a bank's charge, or rounded to the ringgit or down to ten.
create function private.is_near(p_paid_sen bigint, p_owed_sen numeric) returns boolean
language sql immutable set search_path = ''
as $$
  select p_owed_sen - p_paid_sen between -99 and 200 and (p_owed_sen > p_paid_sen or p_paid_sen % 100 = 0)
    or p_paid_sen % 1000 = 0 and p_owed_sen - p_paid_sen between 0 and 999
$$;

-- Any that make up the amount, among the oldest 14 and with all that are named. The sums of every set are listed so that
-- a sum's place, in binary, says which invoices it holds.
create function private.fit_any_set(p_invoices private.fit_invoice[], p_amount_sen bigint) returns private.fit
language plpgsql immutable set search_path = ''
as $$
declare
  v_sums bigint[] := array[(select coalesce(sum(left_sen), 0) from unnest(p_invoices) where is_named)];
  v_others private.fit_invoice[] := array(
    select invoice from unnest(p_invoices) as invoice where not is_named and left_sen <= p_amount_sen - v_sums[1] limit 14);
  v_invoice private.fit_invoice;
  v_place integer;
begin
  foreach v_invoice in array v_others loop
    v_sums := v_sums || array(select sum + v_invoice.left_sen from unnest(v_sums) as sum);
    v_place := array_position(v_sums, p_amount_sen) - 1;
    if v_place is not null then
      return ('set', 1.5, array(
        select order_number from unnest(p_invoices)
        where is_named or order_number in (
          select v_others[bit].order_number from generate_subscripts(v_others, 1) as bit where v_place >> (bit - 1) & 1 = 1)
      ), p_amount_sen, false)::private.fit;
    end if;
  end loop;
  return null;
end
$$;

create function private.fit_invoices(p_invoices private.fit_invoice[], p_amount_sen bigint) returns private.fit
language plpgsql immutable set search_path = ''
as $$
declare
  v_named private.fit := (
    select ('named', 4, array_agg(order_number), sum(left_sen), true)::private.fit from unnest(p_invoices) where is_named);
  v_run private.fit;
begin
  if v_named.total_sen = p_amount_sen then
    return v_named;
  elsif private.is_near(p_amount_sen, v_named.total_sen) then
    return ('named-near', 3, v_named.orders, v_named.total_sen, true)::private.fit;
  end if;

  -- Invoices in a row, by the differences of a running total: one alone, a month's, or all up to a day.
  with totals as materialized (
    select place, invoice_date, is_named, sum(left_sen) over upto as after_sen, sum(left_sen) over upto - left_sen as before_sen,
      count(*) filter (where is_named) over upto as named_after,
      date_trunc('month', invoice_date::timestamp) is distinct from date_trunc('month', (lag(invoice_date) over upto)::timestamp) as opens_month,
      date_trunc('month', invoice_date::timestamp) is distinct from date_trunc('month', (lead(invoice_date) over upto)::timestamp) as ends_month
    from unnest(p_invoices) with ordinality as invoices (order_number, invoice_date, left_sen, is_named, place)
    window upto as (order by place)
  ), runs as (
    select first.place as first, last.place as last, last.after_sen - first.before_sen as total_sen,
      last.after_sen - first.before_sen = p_amount_sen as is_exact,
      case when last.named_after > first.named_after - first.is_named::integer then 'named-run'
        when first.place = last.place then 'one'
        when first.opens_month and last.ends_month then 'statement'
        else 'run' end as how
    from totals first cross join generate_series(-1, 1) as step
    -- Joined by tens of ringgit, or every pair would be tried.
    join totals last on div(last.after_sen, 1000) = div(first.before_sen + p_amount_sen, 1000) + step
    where last.place >= first.place and private.is_near(p_amount_sen, last.after_sen - first.before_sen)
      or last.place >= first.place and last.after_sen - first.before_sen = p_amount_sen
  )
  select case when is_exact then how else 'near' end,
    case when how = 'named-run' then case when is_exact then 3.5 else 1.5 end when is_exact then 2 else 1 end,
    array(select order_number from unnest(p_invoices[first:last])), total_sen, count(*) over (partition by is_exact, how = 'named-run') = 1
  into v_run from runs
  -- Some run or other is near to any round sum.
  where is_exact or (how <> 'run' or last - first < 3) and (p_amount_sen % 10000 <> 0 or total_sen - p_amount_sen <= 200)
  order by is_exact desc, how = 'named-run' desc, last - first, abs(total_sen - p_amount_sen), first limit 1;

  return coalesce(
    case when v_run.total_sen = p_amount_sen then v_run end,
    case when p_amount_sen % 10000 <> 0 then private.fit_any_set(p_invoices, p_amount_sen) end,
    case when v_named.total_sen is not null then ('named-part', 0.5, v_named.orders, v_named.total_sen, false)::private.fit end,
    case when v_run.how is not null then v_run end,
    ('account', 0, '{}', p_amount_sen, false)::private.fit);
end
$$;

create function private.fit_reason(p_fit private.fit, p_amount_sen bigint) returns text
language sql immutable set search_path = ''
as $$
  select case
    when p_fit.how = 'account' then 'No invoices add up to it, so it would pay the oldest'
    when p_fit.how = 'named-reported' then 'They reported paying this amount'
    when p_fit.total_sen <> p_amount_sen then format('It is %s %s %s', private.ringgit(abs(p_fit.total_sen - p_amount_sen)),
      case when p_fit.total_sen > p_amount_sen then 'short of' else 'more than' end,
      case when cardinality(p_fit.orders) = 1 then 'the invoice' else cardinality(p_fit.orders) || ' invoices' end)
    when p_fit.how = 'statement' then 'The amount clears a statement'
    when p_fit.how = 'one' and not p_fit.is_unique then 'Several invoices are for this amount, and this is the oldest'
    when cardinality(p_fit.orders) = 1 then 'The amount equals the invoice'
    else format('The amount equals %s invoices together', cardinality(p_fit.orders))
  end
$$;
