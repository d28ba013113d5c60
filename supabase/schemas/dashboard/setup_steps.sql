-- What a new shop still has to do, in a sensible order. The dashboard lists it until all is done.

create table public.skipped_setup_steps (
  step text primary key check (length(step) <= 20)
);

-- A step that was skipped counts as done.
create view public.setup_steps_view with (security_invoker) as
select number, step, is_met or skipped.step is not null as is_done, is_optional,
  not is_met and skipped.step is not null as is_skipped
from public.shop_settings shop cross join public.office_settings office cross join lateral (values
  (1, 'company', false, shop.company_name <> '' and shop.address <> ''),
  (2, 'staff-email', false, office.staff_email <> ''),
  (3, 'bank', false, office.bank_name <> '' and office.bank_account_number <> ''),
  (4, 'logo', true, shop.logo_path is not null or shop.brand_colour <> ''),
  (5, 'ordering', true, (shop.cut_off_time, shop.minimum_order_quantity, shop.delivery_fee_sen, shop.invoice_at,
    shop.invoice_dated, shop.asks_about_substitutes, shop.order_cap_sen, shop.minimum_order_sen, shop.lead_days,
    shop.working_weekdays, shop.holds_orders)
    <> (time '15:00', 0, 1000, 'checkout', 'packing', false, 1000000, 0, 2, '{1,2,3,4,5,6}', false)),
  (6, 'prices', false, exists (select from public.product_prices)),
  (7, 'customers', false, exists (select from public.customers where status = 'approved' and not is_walk_in)),
  (8, 'debts', true, exists (select from public.ledger_entries where is_imported)),
  (9, 'staff', true, exists (select from public.profiles where is_admin offset 1)),
  (10, 'order', false, exists (select from public.orders where origin in ('credit', 'card')))
) as steps (number, step, is_optional, is_met)
left join public.skipped_setup_steps skipped using (step)
where (select private.can('run-shop'));

create function private.skip_setup_step(p_step text, p_is_skipped boolean) returns void
language plpgsql security definer set search_path = ''
as $$
begin
  perform private.require_can('run-shop');
  if not exists (select from public.setup_steps_view where step = p_step and is_optional) then
    perform private.refuse(400, 'invalid', 'Only the steps logo, ordering, debts and staff can be skipped.');
  elsif p_is_skipped is false then
    delete from public.skipped_setup_steps where step = p_step;
  else
    insert into public.skipped_setup_steps values (p_step) on conflict do nothing;
  end if;
  perform private.audit(case when p_is_skipped is false then 'set-up-step-restored' else 'set-up-step-skipped' end,
    null, null, jsonb_build_object('step', p_step))
  where found;
end
$$;

-- Access

create function public.skip_setup_step(
  step text, is_skipped boolean default true, request_id uuid default null
) returns void
language sql set search_path = ''
as $$
  select private.skip_setup_step(step, is_skipped)
  where private.is_new_request(request_id, 'skip_setup_step', row(step, is_skipped))
$$;

alter table public.skipped_setup_steps enable row level security;

create policy "owners read" on public.skipped_setup_steps for select to authenticated
using ((select private.can('run-shop')));

grant select on public.skipped_setup_steps, public.setup_steps_view to authenticated;
grant execute on function public.skip_setup_step, private.skip_setup_step to authenticated;
