-- A product's halal certificate, as staff copied it. It is a table of its own so that a policy can
-- keep a lapsed one from buyers.

create table public.halal_certificates (
  product_code text primary key references public.products on update cascade on delete cascade,
  issuer text not null check (length(issuer) <= 100),
  number text check (length(number) <= 60),
  -- The last day on which it holds.
  expires_on date not null
);

-- The certificate under the names that a product's fields have.
create function private.halal_fields(p_code text) returns jsonb
language sql stable set search_path = ''
as $$
  select jsonb_build_object('halal_issuer', issuer, 'halal_number', number, 'halal_expires_on', expires_on)
  from (select) one left join public.halal_certificates on product_code = p_code
$$;

-- With all three fields blank, the product has none. The caller holds the product's lock.
create function private.save_halal_fields(p_code text, p_fields jsonb) returns void
language plpgsql set search_path = ''
as $$
declare
  v_issuer text := private.tidy_text(p_fields ->> 'halal_issuer', 'The halal certificate''s issuer', 100);
  v_number text := private.tidy_text(p_fields ->> 'halal_number', 'The halal certificate''s number', 60);
  v_expiry text := nullif(btrim(p_fields ->> 'halal_expires_on'), '');
begin
  delete from public.halal_certificates where product_code = p_code;
  if num_nonnulls(v_issuer, v_number, v_expiry) = 0 then
    return;
  elsif v_issuer is null or v_expiry is null then
    perform private.refuse(400, 'incomplete',
      'A halal certificate needs its issuer and its expiry date. To remove it, clear all three of its fields.');
  elsif v_expiry !~ '^20[0-9]{2}-[0-9]{2}-[0-9]{2}$' then
    raise data_exception;
  end if;
  insert into public.halal_certificates values (p_code, v_issuer, v_number, v_expiry::date);
exception when data_exception then
  perform private.refuse(400, 'invalid_date', 'The halal certificate''s expiry must be a date from 2000 to 2099.');
end
$$;

-- Ninety days give a supplier time to renew.
create view private.halal_states with (security_invoker) as
select product_code, issuer, number, expires_on,
  case
    when expires_on < (select private.business_today()) then 'lapsed'
    when expires_on <= (select private.business_today()) + 90 then 'expiring'
    else 'valid'
  end as status
from public.halal_certificates;

-- Access

alter table public.halal_certificates enable row level security;

create policy "staff read, and shoppers until it lapses" on public.halal_certificates for select to authenticated
using (
  (select private.can('see-products'))
  or (select private.can_browse()) and expires_on >= (select private.business_today())
);

grant select on public.halal_certificates, private.halal_states to authenticated;
