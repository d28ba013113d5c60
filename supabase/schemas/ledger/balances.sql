-- What each customer owes, how late, and how much credit is left.

create function private.balance_sen(p_customer_id uuid) returns bigint
language sql stable set search_path = ''
as $$
  select coalesce(sum(amount_sen), 0)::bigint
  from public.ledger_entries where customer_id = p_customer_id
$$;

create type public.credit_standing as (
  limit_sen bigint,
  outstanding_sen bigint,
  available_sen bigint,
  is_past_due boolean,
  past_due_sen bigint,
  -- What the shop owes the customer.
  in_credit_sen bigint,
  has_credit_terms boolean
);

create function private.credit_standing(p_customer_id uuid) returns public.credit_standing
language plpgsql stable set search_path = ''
as $$
declare
  v_today date := private.business_today();
  v_standing public.credit_standing;
begin
  select credit.limit_sen, greatest(books.balance_sen, 0),
    case when credit.has_terms then credit.limit_sen - books.balance_sen else 0 end,
    books.late_sen > 0, books.late_sen, greatest(-books.balance_sen, 0), credit.has_terms
  into v_standing
  from (
    select coalesce(bool_or(t.due_rule <> 'cash'), false) as has_terms,
      coalesce(max(c.approved_credit_overdue_limit_sen), 0) as limit_sen
    from public.customers c join public.terms t on t.code = c.term
    where c.id = p_customer_id
  ) credit, (
    select coalesce(sum(open_sen), 0) as balance_sen,
      coalesce(sum(open_sen) filter (where due_date < v_today), 0) as late_sen
    from private.open_entries where customer_id = p_customer_id
  ) books;
  return v_standing;
end
$$;

-- Runs as the caller, so naming another customer tells nothing unless the caller is staff.
create function public.credit_status(customer_id uuid default null) returns public.credit_standing
language sql stable set search_path = ''
as $$ select * from private.credit_standing(coalesce(customer_id, private.my_customer_id())) $$;

create view public.receivables_view with (security_invoker) as
select c.id as customer_id, c.business_name, c.customer_code, c.status, c.term,
  c.approved_credit_overdue_limit_sen as limit_sen, coalesce(aged.balance_sen, 0) as balance_sen,
  coalesce(aged.past_due_sen, 0) as past_due_sen, coalesce(aged.not_yet_due_sen, 0) as not_yet_due_sen,
  coalesce(aged.days_1_30_sen, 0) as days_1_30_sen, coalesce(aged.days_31_60_sen, 0) as days_31_60_sen,
  coalesce(aged.days_61_90_sen, 0) as days_61_90_sen, coalesce(aged.over_90_days_sen, 0) as over_90_days_sen,
  concat_ws(' ', c.business_name, c.customer_code) as search_text
from public.customers c
left join (
  select customer_id, sum(open_sen)::bigint as balance_sen,
    (sum(open_sen) filter (where days_late > 0))::bigint as past_due_sen,
    (sum(open_sen) filter (where days_late <= 0))::bigint as not_yet_due_sen,
    (sum(open_sen) filter (where days_late between 1 and 30))::bigint as days_1_30_sen,
    (sum(open_sen) filter (where days_late between 31 and 60))::bigint as days_31_60_sen,
    (sum(open_sen) filter (where days_late between 61 and 90))::bigint as days_61_90_sen,
    (sum(open_sen) filter (where days_late > 90))::bigint as over_90_days_sen
  from private.open_entries, private.business_today() as today, lateral (select today - due_date as days_late) late
  group by customer_id
) aged on aged.customer_id = c.id
where (select private.is_staff())
  and (c.status = 'approved' or (select true from public.ledger_entries where customer_id = c.id limit 1));

create view public.receivables_total_view with (security_invoker) as
select sum(balance_sen)::bigint as balance_sen, sum(not_yet_due_sen)::bigint as not_yet_due_sen,
  sum(days_1_30_sen)::bigint as days_1_30_sen, sum(days_31_60_sen)::bigint as days_31_60_sen,
  sum(days_61_90_sen)::bigint as days_61_90_sen, sum(over_90_days_sen)::bigint as over_90_days_sen,
  sum(greatest(-balance_sen, 0))::bigint as in_credit_sen
from public.receivables_view
having count(*) > 0;

-- Access

grant execute on function public.credit_status, private.credit_standing to authenticated;
grant select on public.receivables_view, public.receivables_total_view to authenticated;
