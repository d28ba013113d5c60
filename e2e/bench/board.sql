-- Ten zones, and 400 orders to 400 addresses on one day, a month ahead.

insert into public.delivery_zones (name, postcodes, weekdays)
select 'Bench ' || n, int4multirange(int4range(70000 + n * 100, 70100 + n * 100)), '{1,2,3,4,5,6}'
from generate_series(0, 9) as n;

create temporary table stops as
select address_id, row_number() over (order by address_id) as n
from public.shipping_addresses where outlet_name like 'Outlet %' order by address_id limit 400;

update public.shipping_addresses a
set postal_code = (70000 + n % 10 * 100 + n / 10)::text, receiving_hours = '7 to 11 am',
  delivery_instructions = 'Use the back lane, and ring twice.'
from stops where stops.address_id = a.address_id;
-- The new postcodes sent them back for review.
update public.shipping_addresses set is_deliverable = true where address_id in (select address_id from stops);

-- Through the function that writes every order, so that they fall into their runs.
select private.write_order(private.draft_order(c, c.id,
  private.priced_items(c.id, jsonb_build_array(jsonb_build_object('code', item.product_code, 'uom', item.uom, 'quantity', 2)), null),
  jsonb_build_object('shipping_address_id', address_id, 'processing_date', private.business_today() + 29,
    'delivery_date', private.business_today() + 30)), 'credit')
from stops join public.shipping_addresses a using (address_id) join public.customers c on c.id = a.customer_id
cross join lateral (
  select product_code, uom from public.product_prices join public.products p on p.code = product_code
  where price_tag = c.price_tag and code like 'B%' and uom = 'PKT' and is_active and not is_out_of_stock limit 1
) item;

analyze;
