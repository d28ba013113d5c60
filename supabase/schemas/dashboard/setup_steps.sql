-- What a new shop still has to do, in a sensible order. The dashboard lists it until all is done.

create view public.setup_steps_view with (security_invoker) as
select number, step, is_done
from public.shop_settings shop, public.office_settings office, lateral (values
  (1, 'company', shop.address <> ''),
  (2, 'staff-email', office.staff_email <> ''),
  (3, 'bank', office.bank_name <> '' and office.bank_account_number <> ''),
  (4, 'prices', exists (select from public.product_prices)),
  (5, 'customers', exists (select from public.customers where status = 'approved')),
  (6, 'order', exists (select from public.orders where origin in ('credit', 'card')))
) as steps (number, step, is_done)
where (select private.is_staff());

-- Access

grant select on public.setup_steps_view to authenticated;
