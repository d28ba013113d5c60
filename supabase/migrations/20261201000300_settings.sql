-- The wholesaler's own details, and its calendar of working days.

-- One row that anyone may read.
create table public.shop_settings (
  id boolean primary key default true check (id),
  company_name text not null default 'Bekal' check (length(company_name) between 1 and 200),
  registration_number text not null default '' check (length(registration_number) <= 40),
  tin_number text not null default '' check (length(tin_number) <= 14),
  -- Also where pick-up orders are collected.
  address text not null default '' check (length(address) <= 500),
  email text not null default '' check (length(email) <= 254),
  phone_numbers text[] not null default '{}' check (cardinality(phone_numbers) <= 4),
  opening_hours text not null default '' check (length(opening_hours) <= 500),
  delivery_area text not null default 'the Klang Valley' check (length(delivery_area) <= 200),
  -- The customers' home page. The banner is only text: discounts come from price tags.
  promo_text text not null default '' check (length(promo_text) <= 200),
  -- Up to three, each {title, text}.
  home_slides jsonb not null default '[]'
    check (jsonb_array_length(home_slides) <= 3 and length(home_slides::text) <= 2000),
  cut_off_time time not null default '15:00',
  -- A delivery of fewer units than this pays the delivery fee.
  minimum_order_quantity integer not null default 0 check (minimum_order_quantity >= 0),
  delivery_fee_sen bigint not null default 1000 check (delivery_fee_sen >= 0)
);
insert into public.shop_settings default values;

-- One row that only staff may read.
create table public.office_settings (
  id boolean primary key default true check (id),
  staff_email text not null default '' check (length(staff_email) <= 254),
  -- Change it after restoring a backup, or payment ids that the gateway has seen would come again.
  payment_id_prefix text not null default 'BKL' check (payment_id_prefix ~ '^[A-Z0-9]{0,7}[A-Z]$'),
  -- Codes in the accounting system: for customers that have none of their own, the ledger accounts
  -- that each kind of receipt goes to, and the sales account of the delivery fee.
  default_customer_code text not null default '' check (length(default_customer_code) <= 10),
  bank_ledger_code text not null default '320-000' check (length(bank_ledger_code) between 1 and 10),
  cash_ledger_code text not null default '320-000' check (length(cash_ledger_code) between 1 and 10),
  gateway_ledger_code text not null default '320-000' check (length(gateway_ledger_code) between 1 and 10),
  delivery_ledger_code text not null default '500-000' check (length(delivery_ledger_code) between 1 and 10),
  -- Printed on each invoice.
  bank_name text not null default '' check (length(bank_name) <= 100),
  bank_account_name text not null default '' check (length(bank_account_name) <= 200),
  bank_account_number text not null default '' check (length(bank_account_number) <= 40)
);
insert into public.office_settings default values;

create table public.holidays (
  day date primary key,
  name text not null check (length(name) between 1 and 100)
);

-- Selangor's public holidays, from the federal Cabinet division's tables. Those that follow the
-- moon, and the replacement days of 2027, may still be moved officially.
insert into public.holidays values
  ('2026-01-01', 'New Year'), ('2026-02-01', 'Thaipusam'), ('2026-02-02', 'Thaipusam (replacement)'),
  ('2026-02-17', 'Chinese New Year'), ('2026-02-18', 'Chinese New Year'),
  ('2026-03-07', 'Nuzul Al-Quran'), ('2026-03-20', 'Hari Raya Aidilfitri (extra day)'),
  ('2026-03-21', 'Hari Raya Aidilfitri'), ('2026-03-22', 'Hari Raya Aidilfitri'),
  ('2026-03-23', 'Hari Raya Aidilfitri (replacement)'), ('2026-05-01', 'Labour Day'),
  ('2026-05-27', 'Hari Raya Haji'), ('2026-05-31', 'Wesak'), ('2026-06-01', 'Agong''s birthday'),
  ('2026-06-02', 'Wesak (replacement)'), ('2026-06-17', 'Awal Muharram'),
  ('2026-08-25', 'Maulidur Rasul'), ('2026-08-31', 'National Day'), ('2026-09-16', 'Malaysia Day'),
  ('2026-11-08', 'Deepavali'), ('2026-11-09', 'Deepavali (replacement)'),
  ('2026-12-11', 'Sultan of Selangor''s birthday'), ('2026-12-25', 'Christmas'),
  ('2027-01-01', 'New Year'), ('2027-01-22', 'Thaipusam'), ('2027-02-06', 'Chinese New Year'),
  ('2027-02-07', 'Chinese New Year'), ('2027-02-08', 'Chinese New Year (replacement)'),
  ('2027-02-24', 'Nuzul Al-Quran'), ('2027-03-10', 'Hari Raya Aidilfitri'),
  ('2027-03-11', 'Hari Raya Aidilfitri'), ('2027-05-01', 'Labour Day'),
  ('2027-05-17', 'Hari Raya Haji'), ('2027-05-20', 'Wesak'), ('2027-06-06', 'Awal Muharram'),
  ('2027-06-07', 'Agong''s birthday'), ('2027-06-08', 'Awal Muharram (replacement)'),
  ('2027-08-15', 'Maulidur Rasul'), ('2027-08-16', 'Maulidur Rasul (replacement)'),
  ('2027-08-31', 'National Day'), ('2027-09-16', 'Malaysia Day'), ('2027-10-28', 'Deepavali'),
  ('2027-12-11', 'Sultan of Selangor''s birthday'), ('2027-12-25', 'Christmas');

create function private.is_working_day(p_day date) returns boolean
language sql stable set search_path = ''
as $$
  select extract(isodow from p_day) <> 7
    and not exists (select from public.holidays where day = p_day)
$$;

-- A negative count goes back.
create function private.add_working_days(p_day date, p_count integer) returns date
language plpgsql stable set search_path = ''
as $$
begin
  for i in 1..abs(p_count) loop
    loop
      p_day := p_day + sign(p_count)::integer;
      exit when private.is_working_day(p_day);
    end loop;
  end loop;
  return p_day;
end
$$;

-- The days of an order placed now. Asking for a later delivery day moves processing with it.
create function private.order_days(p_wanted date, out processing_date date, out delivery_date date)
language plpgsql stable set search_path = ''
as $$
declare
  v_lead_days constant integer := 2;
  v_now timestamp := private.business_now() at time zone 'Asia/Kuala_Lumpur';
begin
  processing_date := case
    when private.is_working_day(v_now::date)
      and v_now::time < (select cut_off_time from public.shop_settings) then v_now::date
    else private.add_working_days(v_now::date, 1)
  end;
  delivery_date := private.add_working_days(processing_date, v_lead_days);
  if p_wanted > delivery_date then
    processing_date := private.add_working_days(p_wanted, -v_lead_days);
    delivery_date := p_wanted;
  end if;
end
$$;

-- Access

alter table public.shop_settings enable row level security;
alter table public.office_settings enable row level security;
alter table public.holidays enable row level security;

create policy "anyone reads" on public.shop_settings for select to anon, authenticated using (true);
create policy "anyone reads" on public.holidays for select to anon, authenticated using (true);
create policy "staff read" on public.office_settings for select to authenticated
using ((select private.is_staff()));

grant select on public.shop_settings, public.holidays to anon, authenticated;
grant select on public.office_settings to authenticated;
