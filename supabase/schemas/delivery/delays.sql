-- Orders whose delivery failed or was put off. An invoice keeps its due day, but is not chased ahead of its goods.

create table private.delayed_orders (order_number bigint primary key references public.orders);

create function private.note_delay(p_order_number bigint) returns void
language sql set search_path = ''
as $$ insert into private.delayed_orders values (p_order_number) on conflict do nothing $$;

-- The wait ends with the new day, as some shops never mark an order completed. A debit note waits with its order.
create view private.awaited_invoices with (security_invoker) as
select unnest(array[o.order_number, packing.debit_order_number]) as order_number
from private.delayed_orders
join public.orders o using (order_number)
join private.fulfilment_states state using (order_number)
left join public.run_orders placed using (order_number)
left join public.packings packing using (order_number)
where state.status not in ('completed', 'cancelled')
  and (o.delivery_date >= (select private.business_today()) or placed.returned_reason is not null);

-- Access

alter table private.delayed_orders enable row level security;
