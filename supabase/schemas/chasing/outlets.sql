-- A chain's statement by outlet, as [{name, opening_sen, invoiced_sen, closing_sen, orders}]. A payment
-- counts for the outlets whose invoices it paid. What belongs to no outlet comes last, with a null name,
-- and takes any credit not yet used, so that each column adds up to the statement's own figure.
create function private.statement_outlets(p_customer_id uuid, p_first date, p_last date) returns jsonb
language plpgsql stable set search_path = ''
as $$
declare
  v_before private.ageing;
  v_after private.ageing;
begin
  select * into v_before from private.ageing where customer_id = p_customer_id and not is_current and as_at = p_first - 1;
  select * into v_after from private.ageing where customer_id = p_customer_id and not is_current and as_at = p_last;
  return (
    with amounts as (
      select id, order_number, coalesce((v_before.open_debits ->> id::text)::bigint, 0) as opening_sen,
        case when kind = 'invoice' and entry_date >= p_first then amount_sen else 0 end as invoiced_sen,
        coalesce((v_after.open_debits ->> id::text)::bigint, 0) as closing_sen
      from public.ledger_entries where customer_id = p_customer_id and amount_sen > 0 and entry_date <= p_last
      union all
      select null, null, -coalesce(v_before.unapplied_credit_sen, 0), 0, -coalesce(v_after.unapplied_credit_sen, 0)
    ), outlets as (
      -- An outlet that was renamed goes by the name on its latest invoice here.
      select (array_agg(delivered.ship_to ->> 'outlet_name' order by a.id desc))[1] as name,
        sum(opening_sen) as opening_sen, sum(invoiced_sen) as invoiced_sen, sum(closing_sen) as closing_sen,
        array_remove(array_agg(a.order_number order by a.order_number), null) as orders
      from amounts a
      left join public.invoices i on i.order_number = a.order_number
      left join public.orders delivered on delivered.order_number = coalesce(i.corrects_order_number, i.order_number)
      where (opening_sen, invoiced_sen, closing_sen) <> (0, 0, 0)
      group by delivered.shipping_address_id
    )
    select coalesce(jsonb_agg(outlets order by name, orders), '[]') from outlets);
end
$$;

-- Access

grant execute on function private.statement_outlets to authenticated;
