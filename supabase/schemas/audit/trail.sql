-- The audit trail. No rule reads it, and it never holds identity-card or bank account numbers.

create table public.audit_entries (
  id bigint generated always as identity primary key,
  happened_at timestamptz not null default private.business_now(),
  actor_id uuid,
  actor_email text,
  action text not null,
  customer_id uuid,
  before jsonb,
  after jsonb,
  -- In words, worked out once, as a search reads every entry.
  lines jsonb not null default '[]',
  shown_text text not null default ''
);
create index on public.audit_entries (customer_id, id);

create trigger append_only before update or delete on public.audit_entries
for each row execute function private.forbid_change();

create function private.audit(p_action text, p_customer_id uuid, p_before jsonb, p_after jsonb)
returns void
language plpgsql set search_path = ''
as $$
begin
  insert into public.audit_entries (actor_id, actor_email, action, customer_id, before, after, lines, shown_text)
  select auth.uid(), actor.email, p_action, p_customer_id, p_before, p_after, lines,
    private.audit_text(private.business_now(), actor.email, p_action, lines)
  from private.change_lines(p_before, p_after) as lines
  left join public.profiles actor on actor.id = auth.uid();
end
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

create view public.audit_trail_view with (security_invoker) as
select a.id, a.happened_at, a.actor_id, a.actor_email, a.action, a.customer_id, a.before, a.after,
  c.business_name,
  private.search_text(a.shown_text, shown.customer, a.action, a.before::text, a.after::text) as search_text,
  a.lines, private.shown_moment(a.happened_at) as shown_time, coalesce(a.actor_email, 'The system') as shown_actor,
  private.in_words(a.action) as shown_action, shown.customer as shown_customer
from public.audit_entries a
left join public.customers c on c.id = a.customer_id
cross join lateral (
  select case when a.customer_id is not null then coalesce(c.business_name, 'Unnamed or deleted') end as customer
) shown;

-- Access

alter table public.audit_entries enable row level security;

create policy "staff read" on public.audit_entries for select to authenticated
using (
  (select private.can('run-shop')) or customer_id is not null and (select private.can_for_all('see-accounts'))
  or (select private.can('see-accounts')) and customer_id = any ((select private.my_accounts())::uuid[])
);

grant select on public.audit_entries, public.audit_trail_view to authenticated;
