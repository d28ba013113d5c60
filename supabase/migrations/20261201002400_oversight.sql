-- What staff watch: receivables, the dashboard, and the alerts that it leads to.

create view public.receivables_view with (security_invoker) as
select c.id as customer_id, c.business_name, c.customer_code, c.status, c.term,
  c.approved_credit_overdue_limit_sen as limit_sen, coalesce(aged.balance_sen, 0) as balance_sen,
  coalesce(aged.past_due_sen, 0) as past_due_sen, coalesce(aged.not_yet_due_sen, 0) as not_yet_due_sen,
  coalesce(aged.days_1_30_sen, 0) as days_1_30_sen, coalesce(aged.days_31_60_sen, 0) as days_31_60_sen,
  coalesce(aged.days_61_90_sen, 0) as days_61_90_sen, coalesce(aged.over_90_days_sen, 0) as over_90_days_sen,
  concat_ws(' ', c.business_name, c.customer_code) as search_text
from public.customers c
left join (
  select customer_id, sum(open_sen)::bigint as balance_sen,
    (sum(open_sen) filter (where days_late > 0))::bigint as past_due_sen,
    (sum(open_sen) filter (where days_late <= 0))::bigint as not_yet_due_sen,
    (sum(open_sen) filter (where days_late between 1 and 30))::bigint as days_1_30_sen,
    (sum(open_sen) filter (where days_late between 31 and 60))::bigint as days_31_60_sen,
    (sum(open_sen) filter (where days_late between 61 and 90))::bigint as days_61_90_sen,
    (sum(open_sen) filter (where days_late > 90))::bigint as over_90_days_sen
  from private.open_entries, private.business_today() as today, lateral (select today - due_date as days_late) late
  group by customer_id
) aged on aged.customer_id = c.id
where (select private.is_staff())
  and (c.status = 'approved' or (select true from public.ledger_entries where customer_id = c.id limit 1));

create view public.receivables_total_view with (security_invoker) as
select sum(balance_sen)::bigint as balance_sen, sum(not_yet_due_sen)::bigint as not_yet_due_sen,
  sum(days_1_30_sen)::bigint as days_1_30_sen, sum(days_31_60_sen)::bigint as days_31_60_sen,
  sum(days_61_90_sen)::bigint as days_61_90_sen, sum(over_90_days_sen)::bigint as over_90_days_sen,
  sum(greatest(-balance_sen, 0))::bigint as in_credit_sen
from public.receivables_view
having count(*) > 0;

-- Still being tried, or given up on lately.
create view public.failed_mail_view with (security_invoker) as
select id, kind, recipient, created_at, attempts, next_attempt_at, last_error
from public.mail_outbox
where sent_at is null and last_error is not null and created_at > now() - interval '14 days';

-- A job counts as stopped when work has waited far longer than its schedule allows.
create function private.stopped_jobs() returns text[]
language sql stable set search_path = ''
as $$
  select array_remove(array[
    (select 'notify' from public.mail_outbox where next_attempt_at < now() - interval '5 minutes' limit 1),
    (select 'payment-query' from public.payments where next_query_at < now() - interval '15 minutes' limit 1),
    (select 'remove-files' from storage.objects o
      where o.bucket_id = 'user-documents' and o.created_at < now() - interval '1 day'
        and not exists (select from public.forms_user_documents d where d.form_url = o.name)
        -- Files of a login deleted just now are old, but the job has not had its turn.
        and not exists (select from public.audit_entries
          where action = 'user-deleted' and happened_at > private.business_now() - interval '1 hour')
      limit 1)
  ], null)
$$;

-- Sales are invoices less their credit notes, in the invoice's month. A cancelled order is credited
-- in full, so it counts for nothing.
create function private.get_dashboard() returns jsonb
language plpgsql stable security definer set search_path = ''
as $$
declare
  v_today date := private.business_today();
  v_this_month timestamp := date_trunc('month', v_today::timestamp);
begin
  perform private.require_staff();
  return (
    with sales as (
      select date_trunc('month', invoice_date::timestamp) as month, sum(amount_sen) as amount_sen
      from (
        select invoice_date, sum(total_sen) as amount_sen from public.orders where origin <> 'imported' group by 1
        union all
        select o.invoice_date, e.amount_sen
        from public.ledger_entries e join public.orders o using (order_number)
        where e.kind = 'credit-note' and o.origin <> 'imported'
      ) amounts
      group by 1
    ), accounts as (
      select count(*) filter (where past_due_sen > 0) as past_due, count(*) filter (where balance_sen < 0) as in_credit
      from public.receivables_view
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
      'has_holidays_ahead', exists (select from public.holidays where day > v_today),
      'waiting', jsonb_build_object(
        'applications', (select count(*) from public.forms_applications where status = 'pending-review'),
        'addresses', (select count(*) from public.shipping_addresses where is_deliverable is null and deleted_at is null),
        'orders', (select count(*) from public.orders_view where fulfilment_status = 'received' and processing_date <= v_today),
        'past_due', accounts.past_due,
        'payments', (select count(*) from public.payment_alerts where resolved_at is null),
        'mail', (select count(*) from public.failed_mail_view),
        'in_credit', accounts.in_credit))
    from accounts
  );
end
$$;

create function private.resolve_payment_alert(p_id bigint) returns void
language plpgsql security definer set search_path = ''
as $$
declare
  v_alert record;
begin
  perform private.require_staff();
  update public.payment_alerts a set resolved_at = private.business_now()
  from public.payments p
  where a.id = p_id and a.resolved_at is null and p.number = a.payment_number
  returning p.customer_id, p.payment_id, a.message into v_alert;
  if found then
    perform private.audit('payment-alert-resolved', v_alert.customer_id, null,
      jsonb_build_object('payment_id', v_alert.payment_id, 'message', v_alert.message));
  end if;
end
$$;

-- Leaves alone a mail that a worker may be sending at this moment.
create function private.retry_mail(p_id bigint) returns void
language plpgsql security definer set search_path = ''
as $$
declare
  v_mail public.mail_outbox;
begin
  perform private.require_staff();
  update public.mail_outbox set attempts = 0, next_attempt_at = now()
  where id = p_id and sent_at is null and (next_attempt_at is null or next_attempt_at > now() + interval '5 minutes')
  returning * into v_mail;
  if found then
    perform private.audit('mail-retried', v_mail.customer_id, null,
      jsonb_build_object('kind', v_mail.kind, 'recipient', v_mail.recipient));
  end if;
end
$$;

-- Access

create function public.get_dashboard() returns jsonb
language sql stable set search_path = ''
as $$ select private.get_dashboard() $$;

create function public.resolve_payment_alert(id bigint) returns void
language sql set search_path = ''
as $$ select private.resolve_payment_alert(id) $$;

create function public.retry_mail(id bigint) returns void
language sql set search_path = ''
as $$ select private.retry_mail(id) $$;

grant select on public.receivables_view, public.receivables_total_view, public.failed_mail_view
  to authenticated;
grant execute on function public.get_dashboard, private.get_dashboard, public.resolve_payment_alert,
  private.resolve_payment_alert, public.retry_mail, private.retry_mail to authenticated;
