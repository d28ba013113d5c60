-- Receivables as they stood at the end of any day, as {as_at, total, agents, customers}. It reads all
-- history, so it answers once, in one value, for both the screen and the download. A customer counts under
-- the agent that it has today. An `agent` of '' means those with none.
create function public.get_ageing_report(as_at date default null, agent text default null) returns jsonb
language plpgsql stable set search_path = '' set jit = off
as $$
declare
  v_day date := coalesce(as_at, private.business_today());
  v_agent text := agent;
begin
  perform private.require_can('see-accounts');
  if v_day not between '2000-01-01' and private.business_today() then
    perform private.refuse(400, 'invalid_date', 'Choose a day from 01/01/2000 to today.');
  end if;
  perform set_config('bekal.ageing_day', to_char(v_day, 'YYYY-MM-DD'), true);

  return (
    with sums as (
      select grouping(c.agent, c.id) as level, c.id as customer_id, c.agent,
        case when c.id is not null then min(c.business_name) end as business_name,
        case when c.id is not null then min(c.customer_code) end as customer_code,
        count(*) as customer_count, coalesce(sum(balance_sen), 0) as balance_sen,
        coalesce(sum(not_yet_due_sen), 0) as not_yet_due_sen, coalesce(sum(days_1_30_sen), 0) as days_1_30_sen,
        coalesce(sum(days_31_60_sen), 0) as days_31_60_sen, coalesce(sum(days_61_90_sen), 0) as days_61_90_sen,
        coalesce(sum(over_90_days_sen), 0) as over_90_days_sen, coalesce(sum(unapplied_credit_sen), 0) as unapplied_credit_sen
      from private.ageing aged join public.customers c on c.id = aged.customer_id
      where not aged.is_current and aged.as_at = v_day and (aged.open_debits is not null or aged.balance_sen <> 0)
        and (v_agent is null or coalesce(c.agent, '') = v_agent)
      group by rollup (c.agent, c.id)
    )
    select jsonb_build_object('as_at', v_day,
      'total', jsonb_agg(to_jsonb(sums) - '{level, customer_id, business_name, customer_code, agent}'::text[])
        filter (where level = 3) -> 0,
      'agents', coalesce(jsonb_agg(to_jsonb(sums) - '{level, customer_id, business_name, customer_code}'::text[]
        order by sums.agent) filter (where level = 1), '[]'),
      'customers', coalesce(jsonb_agg(to_jsonb(sums) - '{level, customer_count}'::text[]
        order by business_name, customer_id) filter (where level = 0), '[]'))
    from sums);
end
$$;

-- Access

grant execute on function public.get_ageing_report to authenticated;
