-- A month's statements for all customers: listing, printing and mailing them.

-- One row for a customer and a month is what keeps a statement from going twice.
create table public.statement_mailings (
  customer_id uuid references public.customers,
  -- Its first day.
  month date,
  -- Empty when the customer had no address.
  recipients text[] not null,
  mailed_at timestamptz not null default private.business_now(),
  primary key (customer_id, month)
);

-- The months that the schedule or a person has asked to be mailed.
create table public.statement_runs (
  month date primary key,
  is_finished boolean not null default false
);

-- When the schedule was last turned on. Nothing is sent for a day that had passed by then.
create table private.statement_schedule (
  id boolean primary key default true check (id),
  started_on date not null
);

create function private.start_statements() returns trigger
language plpgsql set search_path = ''
as $$
begin
  insert into private.statement_schedule (started_on) values (private.business_today())
  on conflict (id) do update set started_on = excluded.started_on;
  return null;
end
$$;

create trigger start_statements after update of statement_day on public.office_settings
for each row when (old.statement_day = 0 and new.statement_day > 0) execute function private.start_statements();

-- Everyone who owed, was owed or had an entry, but for the counter and for cash customers who are square.
create function private.statement_customers(p_month date) returns table (customer_id uuid, closing_balance_sen bigint)
language sql stable set search_path = ''
as $$
  select c.id, books.balance_sen
  from (
    select e.customer_id, sum(e.amount_sen)::bigint as balance_sen, max(e.entry_date) as last_moved_on
    from public.ledger_entries e
    where e.entry_date <= (select least(private.month_end(p_month), private.business_today()))
    group by e.customer_id
  ) books
  join public.customers c on c.id = books.customer_id
  left join public.terms t on t.code = c.term
  where p_month <= (select private.business_today()) and not c.is_walk_in
    and (books.balance_sen <> 0 or books.last_moved_on >= p_month and t.due_rule is distinct from 'cash')
$$;

-- In one value, since the API would cut a list of rows at 1,000.
create function public.list_statements(year integer, month integer) returns jsonb
language plpgsql stable set search_path = ''
as $$
declare
  v_month date := private.checked_month(year, month);
begin
  perform private.require_can('see-accounts');
  return (
    select jsonb_build_object('is_provisional', not private.is_month_closed(v_month),
      'has_ended', private.month_end(v_month) < private.business_today(),
      'is_mailing', exists (select from public.statement_runs run where run.month = v_month and not is_finished),
      'customers', coalesce(jsonb_agg(listed order by business_name, customer_id), '[]'))
    from (
      select s.customer_id, c.business_name, c.customer_code, s.closing_balance_sen, b.gets_statements, m.recipients, m.mailed_at
      from private.statement_customers(v_month) s
      join public.customers c on c.id = s.customer_id
      join public.billing_view b on b.customer_id = s.customer_id
      left join public.statement_mailings m on (m.customer_id, m.month) = (s.customer_id, v_month)
    ) listed);
end
$$;

-- In the order given, leaving out any that the caller cannot see or that have nothing to show.
create function public.get_printed_statements(year integer, month integer, customer_ids uuid[]) returns jsonb
language plpgsql stable set search_path = ''
as $$
begin
  perform private.require_can('see-accounts');
  perform private.refuse(400, 'invalid', 'Ask for at most 200 statements at a time.') where cardinality(customer_ids) > 200;
  return (
    select coalesce(jsonb_agg(printed order by place), '[]')
    from unnest(customer_ids) with ordinality as asked (id, place), public.get_printed_statement(year, month, id) as printed
    where printed is not null);
end
$$;

-- Mails the next few of a run: about as many PDFs as `notify` draws between two calls of keep_up.
create function private.continue_statement_run(p_month date) returns void
language plpgsql set search_path = ''
as $$
declare
  v_next record;
  v_recipients text[];
  v_left integer := 50;
  v_is_finished boolean := true;
begin
  perform from public.statement_runs where month = p_month and not is_finished for update skip locked;
  if not found then
    return;
  end if;
  for v_next in
    select s.customer_id, s.closing_balance_sen from private.statement_customers(p_month) s
    join public.billing_view b on b.customer_id = s.customer_id
    where b.gets_statements
      and not exists (select from public.statement_mailings m where (m.customer_id, m.month) = (s.customer_id, p_month))
  loop
    if v_left = 0 then
      return;
    end if;
    -- Someone may be mailing this one by hand. It waits for the next call.
    perform from public.customers where id = v_next.customer_id for no key update skip locked;
    v_is_finished := v_is_finished and found;
    continue when not found;

    v_left := v_left - 1;
    v_recipients := private.billing_addresses(v_next.customer_id);
    insert into public.statement_mailings (customer_id, month, recipients) values (v_next.customer_id, p_month, v_recipients)
    on conflict do nothing;
    continue when not found or cardinality(v_recipients) = 0;
    perform private.mail_billing_in_bulk('statement', v_next.customer_id, jsonb_build_object(
      'year', extract(year from p_month), 'month', extract(month from p_month), 'as_at', private.month_end(p_month),
      'is_provisional', not private.is_month_closed(p_month), 'closing_balance_sen', v_next.closing_balance_sen));
    perform private.audit('statement-mailed', v_next.customer_id, null, jsonb_build_object(
      'month', to_char(p_month, 'FMMonth YYYY'), 'to', v_recipients, 'closing_balance_sen', v_next.closing_balance_sen));
  end loop;
  update public.statement_runs set is_finished = v_is_finished where month = p_month;
end
$$;

-- The day that the schedules have reached. It turns at nine in the morning, so that nobody is chased at night.
create function private.chasing_day() returns date
language sql stable set search_path = ''
as $$ select ((private.business_now() - interval '9 hours') at time zone 'Asia/Kuala_Lumpur')::date $$;

-- The job. However late it runs, it starts the latest month whose day has come.
create function private.mail_due_statements() returns void
language plpgsql set search_path = ''
as $$
begin
  insert into public.statement_runs (month)
  select due.month
  from public.office_settings, private.statement_schedule,
    lateral (select date_trunc('month', (private.chasing_day() - statement_day + 1)::timestamp)::date as sent_in) sending,
    lateral (select (sent_in - interval '1 month')::date as month) due
  where statement_day > 0 and sent_in + statement_day - 1 >= started_on
    and not exists (select from public.statement_runs run where run.month = due.month)
  on conflict do nothing;
  perform private.continue_statement_run(min(month)) from public.statement_runs where not is_finished having count(*) > 0;
end
$$;

-- Mails a month to everyone who has not had it, those who had no address last time included.
create function private.mail_statements(p_year integer, p_month integer) returns void
language plpgsql security definer set search_path = ''
as $$
declare
  v_month date;
begin
  perform private.require_can_for_all('books');
  v_month := private.checked_month(p_year, p_month);
  if private.month_end(v_month) >= private.business_today() then
    perform private.refuse(409, 'month_not_ended', format('%s has not ended yet.', to_char(v_month, 'FMMonth YYYY')));
  end if;
  insert into public.statement_runs (month) values (v_month) on conflict (month) do update set is_finished = false;
  delete from public.statement_mailings where month = v_month and recipients = '{}';
  perform private.audit('statements-mailed', null, null, jsonb_build_object('month', to_char(v_month, 'FMMonth YYYY')));
  perform private.continue_statement_run(v_month);
end
$$;

-- Access

create function public.mail_statements(year integer, month integer, request_id uuid default null) returns void
language sql set search_path = ''
as $$
  select private.mail_statements(year, month)
  where private.is_new_request(request_id, 'mail_statements', row(year, month))
$$;

alter table public.statement_mailings enable row level security;
alter table public.statement_runs enable row level security;
alter table private.statement_schedule enable row level security;

create policy "staff read" on public.statement_mailings for select to authenticated
using ((select private.can_for_all('see-accounts'))
  or (select private.can('see-accounts')) and customer_id = any ((select private.my_accounts())::uuid[]));
create policy "staff read" on public.statement_runs for select to authenticated
using ((select private.can('see-accounts')));

grant select on public.statement_mailings, public.statement_runs to authenticated;
grant execute on function public.list_statements, public.get_printed_statements, private.statement_customers,
  public.mail_statements, private.mail_statements, private.require_can, private.require_staff
  to authenticated;
