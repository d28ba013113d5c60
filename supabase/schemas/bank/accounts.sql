-- The shop's own bank accounts. A shop needs none until it loads a statement or has several.

create table public.bank_accounts (
  id bigint generated always as identity primary key,
  name text not null check (length(name) between 1 and 60),
  -- Tells whether a statement that names its account is this one's.
  account_number text check (length(account_number) <= 40),
  -- In the accounting system. Null follows the shop's setting.
  ledger_code text check (length(ledger_code) between 1 and 10),
  is_active boolean not null default true,
  -- How its last statement was read: {headings, mapping, answers}.
  layout jsonb check (length(layout::text) <= 60000)
);
create unique index on public.bank_accounts (lower(name));

-- The account that was named or, for a transfer or a cheque, the shop's only one.
create function private.bank_account_for(p_method text, p_id bigint) returns bigint
language plpgsql stable set search_path = ''
as $$
begin
  if p_id is null then
    return (select min(id) from public.bank_accounts where is_active and p_method in ('bank-transfer', 'cheque') having count(*) = 1);
  elsif not exists (select from public.bank_accounts where id = p_id) then
    perform private.refuse(404, 'bank_account_not_found', 'There is no such bank account.');
  end if;
  return p_id;
end
$$;

-- Adds an account, or with an id changes the fields that are given.
create function private.save_bank_account(p_account jsonb, p_expected jsonb) returns bigint
language plpgsql security definer set search_path = ''
as $$
declare
  v_before public.bank_accounts;
  v_after public.bank_accounts;
begin
  perform private.require_can('books');
  perform private.require_fields(p_account, '{id, name, account_number, ledger_code, is_active}');
  lock table public.bank_accounts in share row exclusive mode;
  if p_account ->> 'id' is not null then
    select * into v_before from public.bank_accounts where id = private.bank_account_for(null, (p_account ->> 'id')::bigint);
    perform private.require_unchanged(to_jsonb(v_before), p_expected, p_account);
  elsif (select count(*) from public.bank_accounts) >= 50 then
    perform private.refuse(409, 'too_many_accounts', 'A shop can have at most 50 bank accounts.');
  end if;
  v_after := jsonb_populate_record(v_before, p_account);
  v_after.name := private.filled_name(v_after.name, 'The name', 60);
  v_after.account_number := private.tidy_text(v_after.account_number, 'The account number', 40);
  v_after.ledger_code := private.tidy_text(v_after.ledger_code, 'The account code', 10);
  v_after.is_active := v_after.is_active is not false;
  perform private.refuse(409, 'duplicate_name', format('There is already an account called %s.', name))
  from public.bank_accounts where lower(name) = lower(v_after.name) and id is distinct from v_before.id;

  if v_before.id is null then
    insert into public.bank_accounts (name, account_number, ledger_code, is_active)
    values (v_after.name, v_after.account_number, v_after.ledger_code, v_after.is_active) returning id into v_after.id;
  else
    update public.bank_accounts
    set (name, account_number, ledger_code, is_active) = (v_after.name, v_after.account_number, v_after.ledger_code, v_after.is_active)
    where id = v_before.id;
  end if;
  -- The trail says that the number changed, never what it is.
  perform private.audit_difference('bank-account-saved', jsonb_build_object('account', v_after.name),
    to_jsonb(v_before) - '{id, account_number, layout}'::text[] || '{"account_number_changed": false}',
    to_jsonb(v_after) - '{id, account_number, layout}'::text[]
      || jsonb_build_object('account_number_changed', v_after.account_number is distinct from v_before.account_number));
  return v_after.id;
end
$$;

-- Access

create function public.save_bank_account(account jsonb, expected jsonb default null, request_id uuid default null)
returns bigint
language sql set search_path = ''
as $$
  select case when private.is_new_request(request_id, 'save_bank_account', row(account, expected))
    then private.keep_result(request_id, private.save_bank_account(account, expected))
    else private.kept_result(request_id)::bigint end
$$;

alter table public.bank_accounts enable row level security;

create policy "staff read" on public.bank_accounts for select to authenticated using ((select private.can('books')));

grant select on public.bank_accounts to authenticated;
grant execute on function public.save_bank_account, private.save_bank_account to authenticated;
