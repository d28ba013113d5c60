-- Logins. Each of Auth's users has a profile, which says whether it is staff or whose it is.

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
  created_at timestamptz not null default private.business_now(),
  -- The password given at sign-up may be a stranger's, so whoever verifies the address chooses one.
  needs_password boolean not null default false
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
  if current_user = 'authenticated'
    and (new.id, new.email, new.is_admin, new.customer_id, new.was_removed, new.needs_password)
    is distinct from (old.id, old.email, old.is_admin, old.customer_id, old.was_removed, old.needs_password) then
    perform private.refuse(403, 'forbidden', 'Only your name and phone number can be changed here.');
  end if;
  return new;
end
$$;

create trigger guard before update on public.profiles
for each row execute function private.guard_profile();

create view public.profiles_view with (security_invoker) as
select p.id, p.email, p.is_admin, p.customer_id, p.first_name, p.last_name, p.personal_phone,
  case when p.is_admin then 'approved' else coalesce(c.status, 'pending-submission') end as status,
  c.category, c.business_name, c.person_in_charge, c.customer_code, c.price_tag, c.term,
  t.description as term_description,
  c.approved_credit_limit_sen, c.approved_credit_overdue_limit_sen,
  coalesce(c.is_on_hold, false) as is_on_hold, p.was_removed, p.needs_password
from public.profiles p
left join public.customers c on c.id = p.customer_id
left join public.terms t on t.code = c.term;

-- Access

create function public.change_profile(changes jsonb, expected jsonb default null, request_id uuid default null)
returns void
language sql set search_path = ''
as $$
  select private.change_own_row('public.profiles', 'id', private.caller_id(), changes, expected)
  where private.is_new_request(request_id, 'change_profile', row(changes, expected))
$$;

alter table public.profiles enable row level security;

create policy "own or staff read" on public.profiles for select to authenticated
using (id = (select private.caller_id()) or (select private.is_staff()));
create policy "own update" on public.profiles for update to authenticated
using (id = (select private.caller_id())) with check (id = (select auth.uid()));

grant select on public.profiles, public.profiles_view to authenticated;
grant update (first_name, last_name, personal_phone) on public.profiles to authenticated;
grant execute on function public.change_profile to authenticated;
