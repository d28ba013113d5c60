-- A login's business documents. The file is uploaded first, under a plain key in the login's own
-- folder, and then listed here with its original name. A listed file cannot be replaced or deleted.
-- An applicant's files are part of its application. A colleague's belong to the business.

create table public.forms_user_documents (
  form_id uuid primary key default gen_random_uuid(),
  user_id uuid not null references public.profiles on delete cascade,
  -- The key in the bucket.
  form_url text not null unique,
  file_name text not null,
  mime_type text,
  size_bytes bigint,
  is_submitted boolean not null default false,
  modified_at timestamptz not null default private.business_now(),
  -- The business that a colleague uploaded it for. It stays there when the colleague leaves.
  customer_id uuid references public.customers on delete cascade
);
create unique index on public.forms_user_documents (user_id, customer_id, lower(file_name)) nulls not distinct;
create index on public.forms_user_documents (customer_id);

-- The business that the caller's uploads belong to. Null for an applicant, whose uploads are its own.
create function private.my_employer_id() returns uuid
language sql stable set search_path = ''
as $$ select nullif(private.my_customer_id(), auth.uid()) $$;

-- In the caller's folder and on no list: just uploaded, or just taken off by the caller itself.
create function private.is_my_loose_file(p_path text) returns boolean
language sql stable security definer set search_path = ''
as $$
  select split_part(p_path, '/', 1) = auth.uid()::text
    and coalesce(private.my_papers_id(), private.my_customer_id()) is not null
    and not exists (select from public.forms_user_documents where form_url = p_path)
    and not exists (select from private.file_removals where path = p_path and removed_by is distinct from auth.uid())
$$;

create function private.may_add_documents() returns boolean
language sql stable security definer set search_path = ''
as $$
  select exists (
    select from public.profiles_view
    where id = (select private.caller_id()) and not is_admin and not private.is_buyer()
      and (not was_removed or customer_id <> id)
      and status not in ('pending-review', 'rejected')
  )
$$;

-- Files left with a former business do not count.
create function private.my_stored_file_count() returns bigint
language sql stable security definer set search_path = ''
as $$
  select count(*) from storage.objects
  where bucket_id = 'user-documents' and name like auth.uid() || '/%'
    and name not in (
      select form_url from public.forms_user_documents
      where user_id = auth.uid() and customer_id is distinct from (select private.my_employer_id()))
$$;

create function private.add_document(p_path text, p_file_name text) returns uuid
language plpgsql security definer set search_path = ''
as $$
declare
  v_name text := private.tidy_text(p_file_name, 'A file name', 255);
  v_customer_id uuid := private.my_employer_id();
  v_metadata jsonb;
  v_id uuid;
begin
  perform private.lock_application(auth.uid());
  if not private.may_add_documents() then
    perform private.refuse(409, 'application_locked', 'Your application has been submitted, so it cannot be changed.');
  end if;
  select metadata into v_metadata from storage.objects
  where bucket_id = 'user-documents' and name = p_path and name like auth.uid() || '/%'
    and name not in (select path from private.file_removals);
  if not found or v_name is null then
    perform private.refuse(404, 'file_not_found', 'Upload the file first, and give its name.');
  elsif 30 <= (
    select count(*) from public.forms_user_documents
    where user_id = auth.uid() and customer_id is not distinct from v_customer_id
  ) then
    perform private.refuse(409, 'too_many_files', 'You can keep at most 30 files.');
  end if;

  insert into public.forms_user_documents (user_id, customer_id, form_url, file_name, mime_type, size_bytes)
  values (auth.uid(), v_customer_id, p_path, v_name, v_metadata ->> 'mimetype', (v_metadata ->> 'size')::bigint)
  on conflict do nothing
  returning form_id into v_id;
  if not found then
    perform private.refuse(409, 'duplicate_file', 'This file already exists');
  end if;
  return v_id;
end
$$;

-- Takes the file off the list, after which its owner, or else the job, deletes it from the bucket.
create function private.remove_document(p_form_id uuid) returns void
language plpgsql security definer set search_path = ''
as $$
declare
  v_application public.forms_applications := private.lock_application(auth.uid());
begin
  delete from public.forms_user_documents
  where form_id = p_form_id and private.may_add_documents() and case
    when customer_id is not null then customer_id = private.my_customer_id()
    else user_id = private.my_papers_id() and (not is_submitted or private.is_editable(v_application))
  end;
  if not found then
    perform private.refuse(409, 'file_locked', 'Sorry, we cannot remove this file right now.');
  end if;
end
$$;

-- Access

create function public.add_document(path text, file_name text, request_id uuid default null) returns uuid
language sql set search_path = ''
as $$
  select case when private.is_new_request(request_id, 'add_document', row(path, file_name))
    then private.keep_result(request_id, private.add_document(path, file_name))
    else private.kept_result(request_id)::uuid end
$$;

create function public.remove_document(form_id uuid, request_id uuid default null) returns void
language sql set search_path = ''
as $$
  select private.remove_document(form_id)
  where private.is_new_request(request_id, 'remove_document', row(form_id))
$$;

alter table public.forms_user_documents enable row level security;

create policy "own or staff read" on public.forms_user_documents for select to authenticated
using (
  (customer_id is null and user_id = (select private.my_papers_id()))
  or customer_id = (select private.my_customer_id()) and not (select private.is_buyer())
  or (select private.can_for_all('applications'))
);

create policy "own or staff read documents" on storage.objects for select to authenticated
using (bucket_id = 'user-documents' and (
  (select private.can_for_all('applications'))
  or exists (select from public.forms_user_documents d where d.form_url = objects.name)
  or (split_part(name, '/', 1) = (select auth.uid())::text and private.is_my_loose_file(name))
));
create policy "add own documents" on storage.objects for insert to authenticated
with check (
  bucket_id = 'user-documents' and split_part(name, '/', 1) = (select auth.uid())::text
  and name like '%/_%' and (select private.may_add_documents())
  and (select private.my_stored_file_count()) < 30
);
create policy "delete own unlisted documents" on storage.objects for delete to authenticated
using (bucket_id = 'user-documents' and private.is_my_loose_file(name));

grant select on public.forms_user_documents to authenticated;
grant execute on function private.is_my_loose_file to authenticated;
grant execute on function private.may_add_documents, private.my_stored_file_count, public.add_document,
  private.add_document, public.remove_document, private.remove_document to authenticated;
