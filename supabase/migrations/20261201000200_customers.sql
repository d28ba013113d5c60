-- Customers (businesses), their logins, who is calling, and the audit trail.

create table public.price_tags (
  code text primary key check (length(code) between 1 and 20),
  description text not null check (length(description) <= 100)
);

create table public.terms (
  code text primary key check (length(code) between 1 and 20),
  description text not null check (length(description) <= 100),
  -- cash: no credit. days: the invoice date plus due_after days.
  -- month-end: the last day of the month that lies due_after months on.
  due_rule text not null check (due_rule in ('cash', 'days', 'month-end')),
  due_after integer not null default 0 check (due_after between 0 and 365)
);

create table public.agents (
  code text primary key check (length(code) between 1 and 20),
  description text not null check (length(description) <= 100)
);

create table public.control_accounts (
  code text primary key check (length(code) between 1 and 20),
  description text not null check (length(description) <= 100)
);

-- The accounting system's customers, for linking an application to an account that it already has.
create table public.customer_master (
  code text primary key check (length(code) between 1 and 20),
  company_name text not null check (length(company_name) <= 200)
);

insert into public.price_tags values
  ('P_Agent', 'Agent'), ('P_C.O.D', 'Cash on delivery'), ('P_7Days', 'Credit 7 days'),
  ('P_14Days', 'Credit 14 days'), ('P_30Days', 'Credit 30 days'), ('P_Distrib', 'Distributor'),
  ('P_Promo', 'Promotion'), ('P_Retail', 'Retail');

insert into public.terms values
  ('P_Cash', 'Cash', 'cash', 0), ('P_7Days', '7 days', 'days', 7),
  ('P_14Days', '14 days', 'days', 14), ('P_30Days', '30 days', 'month-end', 1);

insert into public.agents values ('P_Office', 'Office');
insert into public.control_accounts values ('300-000', 'Trade debtors');

-- No foreign key to auth.users: a customer may have no login, and its books outlive one.
create table public.customers (
  id uuid primary key default gen_random_uuid(),
  status text not null default 'initiated'
    check (status in ('initiated', 'pending-review', 'approved', 'rejected', 're-apply')),
  category text not null check (category in ('horeca', 'retail')),
  business_name text check (length(business_name) <= 200),
  registration_number text check (length(registration_number) <= 40),
  tin_number text check (length(tin_number) <= 14),
  billing_address text check (length(billing_address) <= 800),
  person_in_charge text check (length(person_in_charge) <= 200),
  phone_number text check (length(phone_number) <= 30),
  -- A contact for staff. Mail goes to the customer's logins.
  email text check (length(email) <= 254),
  customer_code text check (length(customer_code) <= 20),
  account_number text references public.control_accounts on update cascade,
  agent text references public.agents on update cascade,
  price_tag text references public.price_tags on update cascade,
  term text references public.terms on update cascade,
  approved_credit_limit_sen bigint not null default 0 check (approved_credit_limit_sen >= 0),
  -- This one is enforced at checkout. The one above is kept for the accounting system.
  approved_credit_overdue_limit_sen bigint not null default 0
    check (approved_credit_overdue_limit_sen >= 0),
  -- Stops new orders, however they would be paid. Invoices can still be seen and paid.
  is_on_hold boolean not null default false,
  created_at timestamptz not null default private.business_now(),
  check (status <> 'approved' or (price_tag is not null and term is not null))
);
create unique index one_customer_per_code on public.customers (upper(customer_code));
create index on public.customers (account_number);
create index on public.customers (agent);
create index on public.customers (price_tag);
create index on public.customers (term);

create table public.profiles (
  id uuid primary key references auth.users on delete cascade,
  email text not null,
  first_name text check (length(first_name) <= 100),
  last_name text check (length(last_name) <= 100),
  personal_phone text check (personal_phone ~ '^\+[0-9]{7,15}$'),
  is_admin boolean not null default false,
  customer_id uuid references public.customers on delete set null,
  -- Staff took it off its customer, so the forms and files that it gave are no longer its to see.
  was_removed boolean not null default false,
  created_at timestamptz not null default private.business_now()
);
create index on public.profiles (customer_id);

create function private.mirror_auth_user() returns trigger
language plpgsql security definer set search_path = ''
as $$
begin
  insert into public.profiles (id, email) values (new.id, coalesce(new.email, ''))
  on conflict (id) do update set email = excluded.email;
  return new;
end
$$;

create trigger mirror_to_profile after insert or update of email on auth.users
for each row execute function private.mirror_auth_user();

-- Column grants already forbid this. The trigger holds even if someone widens them.
create function private.guard_profile() returns trigger
language plpgsql set search_path = ''
as $$
begin
  if current_user = 'authenticated' and (new.id, new.email, new.is_admin, new.customer_id, new.was_removed)
    is distinct from (old.id, old.email, old.is_admin, old.customer_id, old.was_removed) then
    perform private.refuse(403, 'forbidden', 'Only your name and phone number can be changed here.');
  end if;
  return new;
end
$$;

create trigger guard before update on public.profiles
for each row execute function private.guard_profile();

-- Who is calling. Every policy asks, so these are PL/pgSQL, which keeps its plans from call to call.

create function private.is_staff() returns boolean
language plpgsql stable security definer set search_path = ''
as $$
begin
  return exists (select from public.profiles where id = auth.uid() and is_admin);
end
$$;

create function private.my_customer_id() returns uuid
language plpgsql stable security definer set search_path = ''
as $$
begin
  return (select customer_id from public.profiles where id = auth.uid());
end
$$;

-- Null unless the caller may shop, so it doubles as that test.
create function private.my_price_tag() returns text
language plpgsql stable security definer set search_path = ''
as $$
begin
  return (
    select c.price_tag
    from public.profiles p join public.customers c on c.id = p.customer_id
    where p.id = auth.uid() and c.status = 'approved' and not p.is_admin
  );
end
$$;

create function private.require_staff() returns void
language plpgsql set search_path = ''
as $$
begin
  if not private.is_staff() then
    perform private.refuse(403, 'staff_only', 'Only staff can do this.');
  end if;
end
$$;

-- Everything that writes a customer's carts, payments, ledger or fulfilment takes this lock first,
-- so checks and writes for one customer never interleave.
create function private.lock_customer(p_customer_id uuid) returns public.customers
language plpgsql set search_path = ''
as $$
declare
  v_customer public.customers;
begin
  select * into v_customer from public.customers where id = p_customer_id for no key update;
  if not found then
    perform private.refuse(404, 'customer_not_found', 'There is no such customer account.');
  end if;
  return v_customer;
end
$$;

-- Whom the caller is shopping for: its own customer, or for staff the one named.
create function private.shopper_id(p_customer_id uuid) returns uuid
language plpgsql stable set search_path = ''
as $$
declare
  v_caller public.profiles;
  v_id uuid;
begin
  select * into v_caller from public.profiles where id = auth.uid();
  if v_caller.is_admin then
    v_id := p_customer_id;
  elsif p_customer_id is null or p_customer_id = v_caller.customer_id then
    v_id := v_caller.customer_id;
  else
    perform private.refuse(403, 'staff_only', 'Only staff can act for another customer.');
  end if;
  if not exists (select from public.customers where id = v_id and status = 'approved') then
    perform private.refuse(403, 'not_approved', 'Only an approved trade account can do this.');
  end if;
  return v_id;
end
$$;

create function private.lock_shopper(p_customer_id uuid default null) returns public.customers
language plpgsql set search_path = ''
as $$
declare
  v_customer public.customers := private.lock_customer(private.shopper_id(p_customer_id));
begin
  -- Asked again under the lock: staff may have undone the approval or removed the login meanwhile.
  perform private.shopper_id(v_customer.id);
  return v_customer;
end
$$;

-- Audit trail. It never holds identity-card or bank account numbers.

create table public.audit_entries (
  id bigint generated always as identity primary key,
  happened_at timestamptz not null default private.business_now(),
  actor_id uuid,
  actor_email text,
  action text not null,
  customer_id uuid,
  before jsonb,
  after jsonb
);
create index on public.audit_entries (customer_id, id);

create trigger append_only before update or delete on public.audit_entries
for each row execute function private.forbid_change();

create function private.audit(p_action text, p_customer_id uuid, p_before jsonb, p_after jsonb)
returns void
language sql set search_path = ''
as $$
  insert into public.audit_entries (actor_id, actor_email, action, customer_id, before, after)
  values (auth.uid(), (select email from public.profiles where id = auth.uid()),
    p_action, p_customer_id, p_before, p_after)
$$;

-- Audits the fields that differ, beside a subject that says whose they are. No difference, no entry.
create function private.audit_difference(
  p_action text, p_subject jsonb, p_before jsonb, p_after jsonb, p_customer_id uuid default null
) returns void
language sql set search_path = ''
as $$
  select private.audit(p_action, p_customer_id, p_subject || before, p_subject || after)
  from (
    select jsonb_object_agg(field, p_before -> field) as before, jsonb_object_agg(field, p_after -> field) as after
    from jsonb_object_keys(p_before || p_after) as field
    where p_before -> field is distinct from p_after -> field
  ) as difference
  where after is not null
$$;

create view public.profiles_view with (security_invoker) as
select p.id, p.email, p.is_admin, p.customer_id, p.first_name, p.last_name, p.personal_phone,
  case when p.is_admin then 'approved' else coalesce(c.status, 'pending-submission') end as status,
  c.category, c.business_name, c.person_in_charge, c.customer_code, c.price_tag, c.term,
  t.description as term_description,
  c.approved_credit_limit_sen, c.approved_credit_overdue_limit_sen,
  coalesce(c.is_on_hold, false) as is_on_hold, p.was_removed
from public.profiles p
left join public.customers c on c.id = p.customer_id
left join public.terms t on t.code = c.term;

-- Access

alter table public.price_tags enable row level security;
alter table public.terms enable row level security;
alter table public.agents enable row level security;
alter table public.control_accounts enable row level security;
alter table public.customer_master enable row level security;
alter table public.customers enable row level security;
alter table public.profiles enable row level security;
alter table public.audit_entries enable row level security;

create policy "staff read" on public.price_tags for select to authenticated
using ((select private.is_staff()));
create policy "staff read" on public.agents for select to authenticated
using ((select private.is_staff()));
create policy "staff read" on public.control_accounts for select to authenticated
using ((select private.is_staff()));
create policy "staff read" on public.customer_master for select to authenticated
using ((select private.is_staff()));
create policy "staff read" on public.audit_entries for select to authenticated
using ((select private.is_staff()));
create policy "own or staff read" on public.terms for select to authenticated
using (
  code = (select term from public.customers where id = (select private.my_customer_id()))
  or (select private.is_staff())
);
create policy "own or staff read" on public.customers for select to authenticated
using (id = (select private.my_customer_id()) or (select private.is_staff()));
create policy "own or staff read" on public.profiles for select to authenticated
using (id = (select auth.uid()) or (select private.is_staff()));
create policy "own update" on public.profiles for update to authenticated
using (id = (select auth.uid())) with check (id = (select auth.uid()));

grant select on public.price_tags, public.terms, public.agents, public.control_accounts,
  public.customer_master, public.customers, public.profiles, public.profiles_view,
  public.audit_entries to authenticated;
grant update (first_name, last_name, personal_phone) on public.profiles to authenticated;
grant execute on function private.is_staff, private.my_customer_id, private.my_price_tag
  to authenticated;
