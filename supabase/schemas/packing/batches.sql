-- Who received a batch. An order that was cancelled after packing is listed too, as its goods may have gone.

create index on public.packed_lines (order_number) where batch is not null;

create view public.batches_view with (security_invoker) as
select line.order_number, line.line_number, private.order_label(o.invoice_number, o.order_number) as label,
  line.batch, line.expires_on, line.code, line.description, line.uom, line.quantity, line.grams, line.is_loose,
  o.customer_id, o.buyer ->> 'name' as customer_name, o.ship_to ->> 'outlet_name' as outlet_name,
  coalesce(o.ship_to ->> 'person_in_charge', customer.person_in_charge) as person_in_charge,
  coalesce(o.ship_to ->> 'phone_number', o.buyer ->> 'phone_number') as phone_number,
  o.delivery_date, state.status as fulfilment_status, private.search_text(line.batch) as search_text
from public.packed_lines line
join public.orders o on o.order_number = line.order_number
join public.customers customer on customer.id = o.customer_id
join private.fulfilment_states state on state.order_number = line.order_number
where line.batch is not null and line.quantity > 0 and (select private.can('see-orders'));

-- Access

grant select on public.batches_view to authenticated;
