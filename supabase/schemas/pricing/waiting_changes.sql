-- A change of many prices for a later day waits in the prices' own rows, where whatever reads a price for
-- that day finds it. A price has at most one change waiting, and whatever sets the price later replaces it.

create table public.price_changes (
  id bigint generated always as identity primary key,
  -- As it was asked for. See bulk_changes.sql.
  terms jsonb not null,
  summary text not null,
  takes_effect_on date not null,
  price_count integer not null,
  status text not null check (status in ('waiting', 'applied', 'cancelled')),
  created_by_email text,
  created_at timestamptz not null default private.business_now()
);

create function private.drop_waiting_price() returns trigger
language plpgsql set search_path = ''
as $$
begin
  new.next_price_sen := null;
  new.next_from := null;
  new.next_change_id := null;
  return new;
end
$$;

-- Nobody's price depends on this having run. It keeps the stored prices, and so staff's lists and exports, current.
create function private.apply_due_prices() returns void
language plpgsql set search_path = ''
as $$
declare
  v_ids bigint[] := array(
    select id from public.price_changes where status = 'waiting' and takes_effect_on <= private.business_today());
begin
  if v_ids <> '{}' then
    perform private.lock_catalogue();
    update public.product_prices set price_sen = next_price_sen where next_change_id = any (v_ids);
    update public.special_prices set price_sen = next_price_sen where next_change_id = any (v_ids);
    update public.price_changes set status = 'applied' where id = any (v_ids) and status = 'waiting';
  end if;
end
$$;

-- Access

alter table public.price_changes enable row level security;

create policy "staff read" on public.price_changes for select to authenticated
using ((select private.can_for_all('prices')));

grant select on public.price_changes to authenticated;
