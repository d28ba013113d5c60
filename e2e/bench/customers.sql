-- Adds approved customers up to the number in bench.customers, each with a login, an outlet and
-- five favourites.

create temporary table buyers as
select n, md5('buyer ' || n)::uuid as id, md5('outlet ' || n)::uuid as address_id,
  format('buyer-%s@bench.example', n) as email, format('Restoran Contoh %s Sdn Bhd', n) as name,
  (array['P_30Days', 'P_Distrib', 'P_Agent', 'P_Promo'])[1 + n % 4] as price_tag
from generate_series(1,
  current_setting('bench.customers')::integer - (select count(*) from public.customers)::integer) as n;

insert into auth.users (id, email, encrypted_password, email_confirmed_at, raw_app_meta_data)
select id, email, current_setting('bench.password_hash'), now(), '{"provider": "email", "providers": ["email"]}'
from buyers;

insert into public.customers (id, status, category, business_name, registration_number, tin_number,
  billing_address, phone_number, customer_code, price_tag, term, approved_credit_overdue_limit_sen)
select id, 'approved', 'horeca', name, (202000000000 + n)::text, 'C' || 20000000000 + n,
  n || ' Jalan Ujian, 59100 Kuala Lumpur, Wilayah Persekutuan Kuala Lumpur, Malaysia', '+60123456789',
  '300-B' || n, price_tag, 'P_30Days', 100000000
from buyers;

update public.profiles set customer_id = id where id in (select id from buyers);

insert into public.shipping_addresses (address_id, customer_id, outlet_name, address_line_1,
  postal_code, city, state, country, person_in_charge, phone_number, is_deliverable)
select address_id, id, 'Outlet ' || n, n || ' Jalan Ujian', '59100', 'Kuala Lumpur',
  'Wilayah Persekutuan Kuala Lumpur', 'Malaysia', 'Aminah', '+60123456789', true
from buyers;

insert into public.favourites (user_id, product_code)
select buyers.id, stock.code
from buyers cross join generate_series(1, 5) as pick
join stock on stock.n = 1 + (buyers.n * 131 + pick * 977) % (select count(*) from stock);
