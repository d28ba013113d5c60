-- A shortfall is dropped, unless the office makes it a new order.

-- What was short and had no substitute, of orders that have no back order, or only one that was called off.
-- One that was packed with nothing has a shortfall of its own.
create view public.shortfalls_view with (security_invoker) as
select line.order_number, line.line_number, line.code, line.description, line.uom, line.short_quantity, line.short_grams
from public.packed_lines line
join public.packings packing on packing.order_number = line.order_number
join private.fulfilment_states state on state.order_number = line.order_number
where line.short_quantity + line.short_grams > 0 and (state.status <> 'cancelled' or packing.total_sen = 0)
  and not exists (
    select from public.packed_lines other where (other.order_number, other.replaces_line) = (line.order_number, line.line_number))
  and not exists (
    select from public.orders back cross join private.latest_version(back.order_number) as latest
    join private.fulfilment_states sent on sent.order_number = latest
    where back.back_order_of = line.order_number and (sent.status <> 'cancelled'
      or exists (select from public.packings where order_number = latest and total_sen = 0)));

-- At the first order's prices, with no delivery fee and no check of credit, as the buyer had been
-- promised these goods. Without a day it goes on the address's next delivery day after the first.
create function private.back_order_shortfall(p_order_number bigint, p_delivery_date date) returns bigint
language plpgsql security definer set search_path = ''
as $$
declare
  v_today date := private.business_today();
  v_first public.orders;
  v_label text;
  v_goods jsonb;
  v_draft jsonb;
  v_order public.orders;
begin
  perform private.require_can('orders');
  v_first := private.lock_order(p_order_number);
  v_label := private.order_label(v_first.invoice_number, p_order_number);
  select jsonb_agg(goods order by line_number) into v_goods
  from (
    select row_number() over (order by line_number) as line_number, line.code, line.description, line.uom,
      line.irbm_classification, line.price_per_kg_sen, line.is_loose, priced.quantity, priced.grams, priced.price_sen,
      priced.line_total_sen, line.note, line.list_price_sen
    from public.shortfalls_view short join public.order_lines line using (order_number, line_number),
      private.price_line(line.price_sen, line.price_per_kg_sen, line.grams / line.quantity, line.is_loose,
        short.short_quantity, short.short_grams) priced
    where order_number = p_order_number
  ) goods;
  if v_goods is null then
    perform private.refuse(409, 'no_shortfall', format('%s has no shortfall that is still to be sent.', v_label));
  elsif p_delivery_date is null then
    p_delivery_date := private.next_day_for(greatest(v_first.delivery_date, v_today), v_first.shipping_address_id);
  elsif p_delivery_date not between v_today and private.last_delivery_day() + 7 or not private.is_working_day(p_delivery_date) then
    perform private.refuse(409, 'invalid_delivery_date', format('Choose a working day from %s to %s.',
      to_char(v_today, 'DD/MM/YYYY'), to_char(private.last_delivery_day() + 7, 'DD/MM/YYYY')));
  end if;

  v_draft := private.draft_order(private.lock_shopper(v_first.customer_id), auth.uid(), v_goods, jsonb_build_object(
    'shipping_address_id', v_first.shipping_address_id, 'ship_to', v_first.ship_to, 'delivery_date', p_delivery_date,
    'processing_date', greatest(v_today, private.add_working_days(p_delivery_date, -1)),
    'po_reference', v_first.po_reference, 'note', v_first.note, 'allows_substitutes', v_first.allows_substitutes,
    'back_order_of', p_order_number, 'back_order_of_label', v_label, 'is_delivered_free', true,
    'is_any_size', true));
  v_order := private.write_order(v_draft, 'credit');
  perform private.confirm_order(v_order, v_draft);
  perform private.audit('back-order-placed', v_order.customer_id, null,
    private.order_subject(v_order) || jsonb_build_object('short_on', v_label, 'total_sen', v_order.total_sen));
  return v_order.order_number;
end
$$;

-- Access

create function public.back_order_shortfall(
  order_number bigint, delivery_date date default null, request_id uuid default null
) returns bigint
language sql set search_path = ''
as $$
  select case when private.is_new_request(request_id, 'back_order_shortfall', row(order_number, delivery_date))
    then private.keep_result(request_id, private.back_order_shortfall(order_number, delivery_date))
    else private.kept_result(request_id)::bigint end
$$;

grant select on public.shortfalls_view to authenticated;
grant execute on function public.back_order_shortfall, private.back_order_shortfall to authenticated;
