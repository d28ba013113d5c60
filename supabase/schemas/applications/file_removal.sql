-- Deleting rows in SQL would leave their files behind, so a job removes them through the Storage API.

create table private.file_removals (
  path text primary key,
  leased_until timestamptz not null default now(),
  removed_by uuid default auth.uid()
);

create function private.queue_file_removal() returns trigger
language plpgsql security definer set search_path = ''
as $$
begin
  insert into private.file_removals (path) values (old.form_url) on conflict do nothing;
  return null;
end
$$;

create trigger remove_file after delete on public.forms_user_documents
for each row execute function private.queue_file_removal();

-- Files that no row names and that nobody has deleted. A few, in their logins' folders, are uploads that
-- were never finished. Any more, or any elsewhere, may be a restore gone wrong, and wait for a person.
create view private.unlisted_files with (security_invoker) as
select name as path, created_at,
  count(*) over () <= 10 and exists (select from public.profiles p where p.id::text = split_part(o.name, '/', 1))
    as is_abandoned
from storage.objects o
where bucket_id = 'user-documents' and created_at < now() - interval '30 minutes'
  and not exists (select from public.forms_user_documents d where d.form_url = o.name)
  and not exists (select from private.file_removals r where r.path = o.name);

-- Leases the files that were deleted, and abandoned uploads after an hour's grace.
create function private.claim_file_removals() returns setof text
language sql security definer set search_path = ''
as $$
  delete from private.file_removals r
  where not exists (select from storage.objects o where o.bucket_id = 'user-documents' and o.name = r.path)
    or exists (select from public.forms_user_documents d where d.form_url = r.path);

  insert into private.file_removals (path)
  select path from private.unlisted_files where is_abandoned and created_at < now() - interval '1 hour'
  on conflict do nothing;

  update private.file_removals set leased_until = now() + interval '5 minutes'
  where path in (
    select path from private.file_removals where leased_until <= now() limit 100 for update skip locked
  )
  returning path
$$;

-- Access

create function public.claim_file_removals() returns setof text
language sql set search_path = ''
as $$ select private.claim_file_removals() $$;

alter table private.file_removals enable row level security;

grant execute on function public.claim_file_removals, private.claim_file_removals to service_role;
