-- The business clock.

-- The only clock that rules read. Tests replace it.
create function private.business_now() returns timestamptz
language sql stable set search_path = ''
as $$ select now() $$;

create function private.business_today() returns date
language plpgsql stable set search_path = ''
as $$
begin
  return (private.business_now() at time zone 'Asia/Kuala_Lumpur')::date;
end
$$;

-- Access

grant execute on function private.business_now, private.business_today to authenticated;
