-- Everything that the shop holds, a page at a time, for an owner to download. Tables are found in the
-- database's own catalogue, so a new one is in the archive from the day that it is added.

-- Pages are given only for a while after starting, so that no download escapes the audit trail.
create table private.archive_permits (
  user_id uuid primary key references public.profiles on delete cascade,
  expires_at timestamptz not null
);

create view private.stored_files with (security_invoker) as
select id, bucket_id as bucket, name as path, metadata ->> 'mimetype' as mime_type, metadata ->> 'size' as size_bytes,
  created_at
from storage.objects;

-- Why a column is left out, or null. A name that sounds like a secret is taken for one.
create function private.archive_exclusion(p_table text, p_column text, p_type regtype) returns text
language sql immutable set search_path = ''
as $$
  select case
    when p_column ~ 'token|digest|secret|password|hash' and p_type <> 'boolean'::regtype then 'It guards access to the shop.'
    when (p_table, p_column) = ('accounting_batches', 'entries') then 'It is a copy of ledger entries, which exported_entries lists.'
    when p_table = 'accounting_batches' and p_column in ('customers', 'settlements', 'earlier_entries')
      then 'It is a copy of what customers, exported_settlements and exported_entries list.'
  end
$$;

-- All of public, and what private holds that is no secret and cannot be worked out again. Rows are read
-- in the order of their key or, where that is missing or left out, as they are stored.
create function private.archive_tables()
returns table (name text, relation regclass, columns text[], left_out jsonb, cells text, keys text[])
language sql stable set search_path = ''
as $$
  select c.relname::text, c.oid::regclass, kept.columns, kept.left_out, kept.cells, case
    when c.relkind = 'v' then '{id}' when key.columns <@ kept.columns then key.columns else '{ctid}' end
  from pg_class c
  cross join lateral (
    select array_agg(attname::text order by attnum) filter (where reason is null) as columns,
      coalesce(jsonb_object_agg(attname, reason) filter (where reason is not null), '{}') as left_out,
      string_agg(format(case when attndims > 0 then 'to_jsonb(%I)::text' else '%I::text' end, attname), ', ' order by attnum)
        filter (where reason is null) as cells
    from pg_attribute, private.archive_exclusion(c.relname::text, attname::text, atttypid::regtype) as reason
    where attrelid = c.oid and attnum > 0 and not attisdropped
  ) kept
  cross join lateral (
    select array_agg(attname::text order by array_position(conkey, attnum)) as columns
    from pg_constraint join pg_attribute on attrelid = conrelid and attnum = any (conkey)
    where conrelid = c.oid and contype = 'p'
  ) key
  where c.relnamespace = 'public'::regnamespace and c.relkind = 'r'
    or c.relnamespace = 'private'::regnamespace and c.relname in (
      'exported_entries', 'exported_settlements', 'held_payments', 'invoice_counters', 'number_prefixes', 'order_phrases',
      'stock_moves', 'stored_files', 'whatsapp_wishes')
$$;

-- Stable, so that every table is counted at the same moment.
create function private.archive_contents() returns jsonb
language plpgsql stable set search_path = ''
as $$
declare
  v_table record;
  v_count bigint;
  v_tables jsonb := '[]';
begin
  for v_table in select * from private.archive_tables() order by name loop
    execute format('select count(*) from %s', v_table.relation) into v_count;
    v_tables := v_tables || jsonb_build_object('name', v_table.name, 'columns', v_table.columns,
      'left_out', v_table.left_out, 'row_count', v_count);
  end loop;
  return jsonb_build_object('started_at', private.business_now(), 'tables', v_tables);
end
$$;

create function private.start_archive() returns jsonb
language plpgsql security definer set search_path = ''
as $$
begin
  perform private.require_can('run-shop');
  insert into private.archive_permits values (auth.uid(), private.business_now() + interval '2 hours')
  on conflict (user_id) do update set expires_at = excluded.expires_at;
  perform private.audit('all-data-downloaded', null, null, null);
  return private.archive_contents();
end
$$;

-- {rows, next}: up to 5,000 rows as lists of text, and the `after` of the next page, or null at the end.
-- Paging by key neither skips nor repeats a row when others are added or deleted meanwhile.
create function private.read_archive(p_table text, p_after text[]) returns jsonb
language plpgsql stable security definer
set search_path = '' set timezone = 'Asia/Kuala_Lumpur' set datestyle = 'ISO' set jit = off
as $$
declare
  v_table record;
  v_keys text;
  v_page jsonb;
begin
  perform private.require_can('run-shop');
  if not exists (select from private.archive_permits where user_id = auth.uid() and expires_at > private.business_now()) then
    perform private.refuse(409, 'archive_not_started', 'That download was not started in the last two hours. Please start it again.');
  end if;
  select * into v_table from private.archive_tables() where name = p_table;
  if not found then
    perform private.refuse(404, 'table_not_found', 'The archive has no such table.');
  elsif cardinality(p_after) <> cardinality(v_table.keys) then
    perform private.refuse(400, 'invalid', 'Give as `after` what the page before gave as `next`.');
  end if;

  v_keys := (select string_agg(quote_ident(key), ', ') from unnest(v_table.keys) as key);
  execute format($page$
    select jsonb_build_object('rows', coalesce(jsonb_agg(cells order by place), '[]'),
      'next', max(key) filter (where place = 5000))
    from (
      select array[%1$s], array[%2$s], row_number() over (order by %3$s)
      from %4$s where %5$s order by %3$s limit 5000
    ) page (cells, key, place) $page$,
    v_table.cells, (select string_agg(format('%I::text', key), ', ') from unnest(v_table.keys) as key), v_keys,
    v_table.relation,
    coalesce((select format('(%s) > (%s)', v_keys, string_agg(quote_nullable(value), ', ')) from unnest(p_after) as value
      having count(*) > 0), 'true'))
  into v_page;
  return v_page;
end
$$;

-- Access

create function public.start_archive(request_id uuid default null) returns jsonb
language sql set search_path = '' set statement_timeout = '60s'
as $$
  select case when private.is_new_request(request_id, 'start_archive', row())
    then private.keep_result(request_id, private.start_archive())
    else private.kept_result(request_id)::jsonb end
$$;

create function public.read_archive(table_name text, after text[] default null) returns jsonb
language sql stable set search_path = ''
as $$ select private.read_archive(table_name, after) $$;

alter table private.archive_permits enable row level security;

grant execute on function public.start_archive, private.start_archive, public.read_archive, private.read_archive
  to authenticated;
