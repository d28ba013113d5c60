-- The figures and the waiting work on staff's dashboard.

-- A job counts as stopped when work has waited far longer than its schedule allows.
create function private.stopped_jobs() returns text[]
language sql stable set search_path = ''
as $$
  select array_remove(array[
    (select 'notify' from public.mail_outbox where next_attempt_at < now() - interval '5 minutes' limit 1),
    (select 'messages' from public.inbox_drafts where next_reading_at < now() - interval '5 minutes'
      union all
      select 'messages' from public.whatsapp_notices where next_attempt_at < now() - interval '2 hours' and last_error is null
        and not exists (select from public.whatsapp_notices where last_attempt_at > now() - interval '2 hours')
      limit 1),
    (select 'payment-query' from public.payments where next_query_at < now() - interval '15 minutes' limit 1),
    (select 'standing-orders' from private.due_standing_orders('30 minutes') limit 1),
    (select 'remove-files' from private.file_removals where leased_until < now() - interval '1 day'
      union all
      select 'remove-files' from private.unlisted_files where is_abandoned and created_at < now() - interval '1 day'
      limit 1)
  ], null)
$$;

-- Sales are invoices less their credit notes, in the invoice's month. A cancelled order is credited
-- in full, so it counts for nothing. A rebate lowers the sales of its own month; a write-off or a contra does not.
create function private.get_dashboard() returns jsonb
language plpgsql stable security definer set search_path = ''
as $$
declare
  v_today date := private.business_today();
  v_this_month timestamp := date_trunc('month', v_today::timestamp);
begin
  perform private.require_can_for_all('see-accounts');
  return (
    with sales as (
      select date_trunc('month', invoice_date::timestamp) as month, sum(amount_sen) as amount_sen
      from (
        select invoice_date, sum(total_sen) as amount_sen from public.orders
        where origin <> 'imported' and invoice_date is not null group by 1
        union all
        select o.invoice_date, e.amount_sen
        from public.ledger_entries e join public.orders o using (order_number)
        where e.kind = 'credit-note' and o.origin <> 'imported'
        union all
        select entry_date, amount_sen from public.ledger_entries rebate
        where kind = 'rebate' and not exists (select from public.ledger_entries where reverses_entry_id = rebate.id)
      ) amounts
      group by 1
    ), accounts as (
      select count(*) filter (where past_due_sen > 0) as past_due,
        count(*) filter (where spare_credit_sen > 0) as in_credit
      from public.receivables_view
    ), halal as (
      select count(*) filter (where status = 'expiring') as expiring, count(*) filter (where status = 'lapsed') as lapsed
      from private.halal_states join public.products on code = product_code where is_active
    )
    select jsonb_build_object(
      'total_sales_sen', (select coalesce(sum(amount_sen), 0) from sales),
      'total_leads', (select count(*) from public.forms_applications where status not in ('approved', 'rejected')),
      'total_users', (select count(*) from public.profiles),
      'sales', (
        select jsonb_agg(jsonb_build_object('year', extract(year from month), 'month', extract(month from month),
          'amount_sen', coalesce(amount_sen, 0)) order by month)
        from generate_series(v_this_month - interval '11 months', v_this_month, interval '1 month') as month
        left join sales using (month)),
      'stopped_jobs', private.stopped_jobs(),
      'unlisted_files', (select count(*) from private.unlisted_files where not is_abandoned),
      'has_holidays_ahead', exists (select from public.holidays where day > v_today),
      'waiting', private.waiting_from_doors() || jsonb_build_object(
        'applications', (select count(*) from public.forms_applications where status = 'pending-review'),
        'addresses', (select count(*) from public.shipping_addresses where is_deliverable is null and deleted_at is null),
        'orders', (select count(*) from public.orders_view where fulfilment_status = 'received' and processing_date <= v_today),
        'held_orders', (select count(*) from private.fulfilment_states where status = 'held'),
        'inbox', (select count(*) from public.inbox_drafts where status = 'open'),
        'whatsapp_notices', (
          select count(*) from public.whatsapp_notices where last_error is not null and created_at > now() - interval '3 days'),
        'oversold', (
          select count(*) from private.stock_levels
          where available < 0 and ordered > 0 and product_code in (select product_code from private.unpacked_lines)),
        'prices_ending', (select count(*) from public.special_prices where ends_on between v_today and v_today + 13 and (starts_on <= v_today) is not false),
        'bank_lines', (select count(*) from public.bank_lines where status = 'open'),
        'reported_payments', (select count(*) from public.payment_notices where status = 'waiting'),
        'claims', (select count(*) from public.claims where status = 'waiting'),
        'standing_orders', (select count(distinct standing_order_id) from private.standing_problems),
        'cheques', (select count(*) from public.cheques where status in ('held', 'counted') and dated_on = v_today),
        'past_due', accounts.past_due,
        'broken_promises', (
          select count(*) from private.promises p where status = 'broken'
            and exists (select from private.open_entries where customer_id = p.customer_id and due_date < v_today)),
        'payments', (select count(*) from public.payment_alerts where resolved_at is null),
        'mail', (select count(*) from public.failed_mail_view),
        'in_credit', accounts.in_credit, 'halal_expiring', halal.expiring, 'halal_lapsed', halal.lapsed))
    from accounts, halal
  );
end
$$;

-- Access

create function public.get_dashboard() returns jsonb
language sql stable set search_path = ''
as $$ select private.get_dashboard() $$;

grant execute on function public.get_dashboard, private.get_dashboard to authenticated;
