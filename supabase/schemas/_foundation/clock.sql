-- The business clock.

-- The only clock that rules read. Tests replace it.
create function private.business_now() returns timestamptz
language sql stable set search_path = ''
as $$ select now() $$;

create function private.business_today() returns date
language sql stable set search_path = ''
as $$ select (private.business_now() at time zone 'Asia/Kuala_Lumpur')::date $$;

-- Access

grant execute on function private.business_now, private.business_today to authenticated;
