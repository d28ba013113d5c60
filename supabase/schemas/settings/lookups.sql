-- The lists that a customer's terms are chosen from.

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

-- Access

alter table public.price_tags enable row level security;
alter table public.terms enable row level security;
alter table public.agents enable row level security;
alter table public.control_accounts enable row level security;
alter table public.customer_master enable row level security;

create policy "staff read" on public.price_tags for select to authenticated
using ((select private.can('see-accounts')));
create policy "staff read" on public.agents for select to authenticated
using ((select private.can('see-accounts')));
create policy "staff read" on public.control_accounts for select to authenticated
using ((select private.can('see-accounts')));
create policy "staff read" on public.customer_master for select to authenticated
using ((select private.can_for_all('see-accounts')));

grant select on public.price_tags, public.terms, public.agents, public.control_accounts,
  public.customer_master to authenticated;
