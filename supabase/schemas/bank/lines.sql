-- The lines of bank statements, and loading them so that none comes twice.

create table public.bank_statements (
  id bigint generated always as identity primary key,
  bank_account_id bigint not null references public.bank_accounts,
  file_name text,
  first_day date not null,
  last_day date not null,
  new_count integer not null,
  known_count integer not null,
  loaded_by_email text,
  loaded_at timestamptz not null default private.business_now()
);

create table public.bank_lines (
  id bigint generated always as identity primary key,
  bank_account_id bigint not null references public.bank_accounts,
  statement_id bigint not null references public.bank_statements,
  line_date date not null,
  -- Money out is negative. It is kept so that balances can be followed, and is never matched.
  amount_sen bigint not null check (amount_sen <> 0),
  -- The file's columns of text, with " | " between them.
  text text not null check (length(text) <= 1000),
  -- The payer's name, where the line shows one.
  payer text,
  balance_sen bigint,
  status text not null check (status in ('open', 'matched', 'set-aside', 'money-out')),
  -- See proposals.sql. It needs making, or making again, while proposed_at is null.
  proposal jsonb,
  proposed_customer_id uuid,
  proposed_at timestamptz,
  -- Why it was set aside.
  note text,
  decided_by_email text,
  decided_at timestamptz
);
create index on public.bank_lines (bank_account_id, line_date);
create index on public.bank_lines (statement_id);
create index on public.bank_lines (proposed_customer_id) where status = 'open';
create index on public.bank_lines (amount_sen) where status = 'open';
create index on public.bank_lines (amount_sen, line_date);

-- What a matched line stands for in the ledger.
create table public.bank_matches (
  entry_id bigint primary key references public.ledger_entries,
  line_id bigint not null references public.bank_lines,
  -- False for a receipt that was there before the line.
  is_posted boolean not null
);
create index on public.bank_matches (line_id);

create type private.file_line as (place bigint, line_date date, amount_sen bigint, text text, payer text, balance_sen bigint);

-- Takes [{date, amount_sen, text, payer, balance_sen}], oldest first.
create function private.checked_file_lines(p_lines jsonb) returns private.file_line[]
language plpgsql stable set search_path = ''
as $$
declare
  v_lines private.file_line[];
begin
  perform private.require_list(p_lines, 'The lines', 5000);
  v_lines := array(
    select (place, date, amount_sen, coalesce(private.tidy_text(text, 'A line''s text', 1000), ''),
      private.tidy_text(payer, 'A payer''s name', 200), balance_sen)::private.file_line
    from rows from (jsonb_to_recordset(p_lines) as (date date, amount_sen bigint, text text, payer text, balance_sen bigint))
      with ordinality as given (date, amount_sen, text, payer, balance_sen, place)
    order by date, place);
  if v_lines = '{}' then
    perform private.refuse(400, 'invalid', 'The statement has no lines.');
  end if;
  perform private.refuse(400, 'invalid', format('Line %s %s.', place, fault))
  from (
    select place, case
      when (line_date between '2000-01-01' and private.business_today()) is not true then 'needs a date from 2000 up to today'
      when (amount_sen between -1000000000 and 1000000000 and amount_sen <> 0) is not true then 'needs an amount from RM0.01 to RM10,000,000.00'
      when balance_sen not between -1e13 and 1e13 then 'has a balance that is too large'
      when balance_sen::numeric - amount_sen <> lag(balance_sen) over (order by line_date, place) then 'has a balance that does not follow from the line before'
    end as fault
    from unnest(v_lines)
  ) checked where fault is not null;
  return v_lines;
end
$$;

-- The places of the lines that are stored already. A line is known by its day and amount, and by its text or else its
-- balance, since a bank words its formats differently. Each stored line answers for one, so equal transfers all count.
create function private.known_places(p_account_id bigint, p_lines private.file_line[]) returns bigint[]
language plpgsql stable set search_path = '' set enable_nestloop = off
as $$
declare
  v_first private.file_line := p_lines[1];
  -- A file may begin in the middle of a day, which its first balance shows.
  v_begins_after bigint := (
    select coalesce(min(id - 1) filter (where (amount_sen, balance_sen) = (v_first.amount_sen, v_first.balance_sen)),
      max(id) filter (where balance_sen = v_first.balance_sen - v_first.amount_sen), 0)
    from public.bank_lines where (bank_account_id, line_date) = (p_account_id, v_first.line_date));
begin
  return array(
    with given as (
      select *, row_number() over (partition by line_date, amount_sen, plain order by place) as nth
      from (select *, private.plain_text(text) as plain from unnest(p_lines)) lines
    ), stored as (
      select *, row_number() over (partition by line_date, amount_sen, plain order by id) as nth
      from (
        select id, line_date, amount_sen, balance_sen, private.plain_text(text) as plain from public.bank_lines
        where bank_account_id = p_account_id and line_date between v_first.line_date and p_lines[cardinality(p_lines)].line_date
          and (line_date > v_first.line_date or id > v_begins_after)
      ) lines
    ), by_text as (
      select place, id from given join stored using (line_date, amount_sen, plain, nth)
    )
    select place from by_text
    union all
    select place from (
      select place, line_date, amount_sen, balance_sen, row_number() over (partition by line_date, amount_sen, balance_sen) as nth
      from given where place not in (select place from by_text)
    ) given join (
      select line_date, amount_sen, balance_sen, row_number() over (partition by line_date, amount_sen, balance_sen) as nth
      from stored where id not in (select id from by_text)
    ) stored using (line_date, amount_sen, balance_sen, nth));
end
$$;

-- Says so when the file does not begin at the balance where the stored lines before it end.
create function private.gap_before(p_account_id bigint, p_first private.file_line) returns text
language sql stable set search_path = ''
as $$
  select format('The lines already loaded end at %s on %s, and this file begins at %s. Lines between may be missing, or it may be another account''s.',
    private.shown_value(to_jsonb(balance_sen), '{balance_sen}'), to_char(line_date, 'DD/MM/YYYY'),
    private.shown_value(to_jsonb(p_first.balance_sen - p_first.amount_sen), '{balance_sen}'))
  from (
    select line_date, balance_sen from public.bank_lines
    where bank_account_id = p_account_id and line_date <= p_first.line_date order by line_date desc, id desc limit 1
  ) latest
  where num_nulls(balance_sen, p_first.balance_sen) = 0 and not exists (
    select from public.bank_lines
    where (bank_account_id, line_date) = (p_account_id, latest.line_date)
      and p_first.balance_sen - p_first.amount_sen in (balance_sen, case when line_date = p_first.line_date then balance_sen - amount_sen end))
$$;

-- Says so when lines that count as new may not be: the file leaves out a stored line of the same day and amount, or
-- another account has the very line. Only a person can tell.
create function private.lookalikes(p_account_id bigint, p_lines private.file_line[], p_new private.file_line[]) returns text
language plpgsql stable set search_path = ''
as $$
declare
  v_first private.file_line := p_lines[1];
  -- A file that carries on from a stored balance in the middle of a day rightly leaves out the lines up to there.
  v_begins_after bigint := (
    select coalesce(max(id), 0) from public.bank_lines
    where (bank_account_id, line_date, balance_sen) = (p_account_id, v_first.line_date, v_first.balance_sen - v_first.amount_sen));
begin
  return (
    select format('%s, such as %s on %s, may be here already in other words or under another account. Set aside any that come twice.',
      case when sum(new_count) over () = 1 then 'One line' else sum(new_count) over () || ' lines' end,
      private.ringgit(amount_sen), to_char(line_date, 'DD/MM/YYYY'))
    from (
      select line_date, amount_sen, count(*) as new_count, array_agg(text) as texts from unnest(p_new) where amount_sen > 0 group by 1, 2
    ) added
    join (select line_date, amount_sen, count(*) as given_count from unnest(p_lines) group by 1, 2) given using (line_date, amount_sen)
    where (
      select given_count - new_count < count(*) filter (
          where bank_account_id = p_account_id and (stored.line_date > v_first.line_date or id > v_begins_after))
        or bool_or(bank_account_id <> p_account_id and text = any (texts))
      from public.bank_lines stored where (stored.amount_sen, stored.line_date) = (added.amount_sen, added.line_date))
    order by line_date, amount_sen limit 1);
end
$$;

create function private.load_bank_statement(
  p_account_id bigint, p_lines jsonb, p_file_name text, p_account_number text, p_layout jsonb, p_is_preview boolean
) returns jsonb
language plpgsql security definer set search_path = ''
as $$
declare
  v_account public.bank_accounts;
  v_lines private.file_line[];
  v_new private.file_line[];
  v_summary jsonb;
  v_statement_id bigint;
begin
  perform private.require_can('books');
  -- A second clerk with the same file waits here, and then finds every line known.
  select * into v_account from public.bank_accounts where id = p_account_id for no key update;
  if not found then
    perform private.refuse(404, 'bank_account_not_found', 'There is no such bank account.');
  elsif strpos(private.plain_text(private.tidy_text(p_account_number, 'The account number', 100)),
    ltrim(private.plain_text(v_account.account_number), '0')) = 0 then
    perform private.refuse(409, 'wrong_account', format('This statement is for the account ending in %s, and %s ends in %s.',
      right(private.plain_text(p_account_number), 4), v_account.name, right(private.plain_text(v_account.account_number), 4)));
  elsif length(p_layout::text) > 60000 or jsonb_typeof(p_layout) <> 'object' then
    perform private.refuse(400, 'invalid', 'The layout must be an object of at most 60,000 characters.');
  end if;
  p_file_name := private.tidy_text(p_file_name, 'The file name', 255);
  v_lines := private.checked_file_lines(p_lines);
  v_new := array(
    select line from unnest(v_lines) as line where place not in (select unnest(private.known_places(p_account_id, v_lines)))
    order by line_date, place);

  select jsonb_build_object('first_day', v_lines[1].line_date, 'last_day', v_lines[cardinality(v_lines)].line_date,
    'known_count', cardinality(v_lines) - count(*),
    'in_count', count(*) filter (where amount_sen > 0), 'in_sen', coalesce(sum(amount_sen) filter (where amount_sen > 0), 0),
    'out_count', count(*) filter (where amount_sen < 0), 'out_sen', coalesce(-sum(amount_sen) filter (where amount_sen < 0), 0),
    'gap', private.gap_before(p_account_id, v_lines[1]), 'lookalikes', private.lookalikes(p_account_id, v_lines, v_new))
  into v_summary from unnest(v_new);
  if p_is_preview then
    return v_summary;
  end if;

  update public.bank_accounts set layout = p_layout where id = p_account_id and p_layout is not null;
  if v_new <> '{}' then
    insert into public.bank_statements (bank_account_id, file_name, first_day, last_day, new_count, known_count, loaded_by_email)
    values (p_account_id, p_file_name, v_lines[1].line_date, v_lines[cardinality(v_lines)].line_date, cardinality(v_new),
      cardinality(v_lines) - cardinality(v_new), (select email from public.profiles where id = auth.uid()))
    returning id into v_statement_id;
    insert into public.bank_lines (bank_account_id, statement_id, line_date, amount_sen, text, payer, balance_sen, status)
    select p_account_id, v_statement_id, line_date, amount_sen, text, case when amount_sen > 0 then private.payer_of(text, payer) end,
      balance_sen, case when amount_sen > 0 then 'open' else 'money-out' end
    from unnest(v_new) order by line_date, place;
    perform private.audit('bank-statement-loaded', null, null,
      jsonb_build_object('account', v_account.name, 'file', p_file_name) || jsonb_strip_nulls(v_summary - 'lookalikes'));
  end if;
  return v_summary || jsonb_build_object('statement_id', v_statement_id);
end
$$;

-- For a file that went to the wrong account, or was read the wrong way round.
create function private.remove_bank_statement(p_id bigint) returns void
language plpgsql security definer set search_path = ''
as $$
declare
  v_statement public.bank_statements;
begin
  perform private.require_can('books');
  perform from public.bank_accounts where id = (select bank_account_id from public.bank_statements where id = p_id) for no key update;
  perform from public.bank_lines where statement_id = p_id order by id for update;
  perform private.refuse(409, 'statement_in_use', format('Undo the matches of its lines first. It has %s.', count(*)))
  from public.bank_lines where statement_id = p_id and status = 'matched' having count(*) > 0;

  delete from public.bank_lines where statement_id = p_id;
  delete from public.bank_statements where id = p_id returning * into v_statement;
  if not found then
    perform private.refuse(404, 'statement_not_found', 'There is no such statement.');
  end if;
  update public.bank_accounts set layout = layout - 'answers' where id = v_statement.bank_account_id;
  update public.bank_lines set proposed_at = null
  where id in (select id from public.bank_lines where status = 'open' for no key update skip locked);
  perform private.audit('bank-statement-removed', null, null, jsonb_build_object('file', v_statement.file_name,
    'first_day', v_statement.first_day, 'last_day', v_statement.last_day, 'lines', v_statement.new_count));
end
$$;

-- Access

create function public.preview_bank_statement(bank_account_id bigint, lines jsonb, account_number text default null) returns jsonb
language sql set search_path = ''
as $$ select private.load_bank_statement(bank_account_id, lines, null, account_number, null, true) $$;

create function public.load_bank_statement(
  bank_account_id bigint, lines jsonb, file_name text default null, account_number text default null,
  layout jsonb default null, request_id uuid default null
) returns jsonb
language sql set search_path = ''
as $$
  select case when private.is_new_request(request_id, 'load_bank_statement', row(bank_account_id, lines, file_name, account_number, layout))
    then private.keep_result(request_id, private.load_bank_statement(bank_account_id, lines, file_name, account_number, layout, false))
    else private.kept_result(request_id)::jsonb end
$$;

create function public.remove_bank_statement(id bigint, request_id uuid default null) returns void
language sql set search_path = ''
as $$ select private.remove_bank_statement(id) where private.is_new_request(request_id, 'remove_bank_statement', row(id)) $$;

alter table public.bank_statements enable row level security;
alter table public.bank_lines enable row level security;
alter table public.bank_matches enable row level security;

create policy "staff read" on public.bank_statements for select to authenticated using ((select private.can('books')));
create policy "staff read" on public.bank_lines for select to authenticated using ((select private.can('books')));
create policy "staff read" on public.bank_matches for select to authenticated using ((select private.can('books')));

grant select on public.bank_statements, public.bank_lines, public.bank_matches to authenticated;
grant execute on function public.preview_bank_statement, public.load_bank_statement, private.load_bank_statement, public.remove_bank_statement,
  private.remove_bank_statement to authenticated;
