-- What a bank line's text says about who paid, and for which invoices.

create function private.plain_text(p_text text) returns text
language sql immutable parallel safe set search_path = ''
as $$ select upper(regexp_replace(private.unaccented(p_text), '[\x01-/:-@[-`{-~\s]', '', 'g') collate "C") $$;

create function private.bank_words(p_text text) returns text
language sql immutable parallel safe set search_path = ''
as $$ select btrim(regexp_replace(upper(replace(private.unaccented(p_text), '''', '') collate "C"), '[\x01-/:-@[-`{-~\s]+', ' ', 'g')) $$;

-- A name without the words that banks and payers drop or shorten.
create function private.name_core(p_name text) returns text
language sql immutable parallel safe set search_path = ''
as $$
  select btrim(regexp_replace(' ' || private.bank_words(p_name),
    ' (SDN|SENDIRIAN|BHD|BERHAD|S B|SB|PLT|M|ENTERPRISE|ENT|BIN|BINTI|BT|A L|A P|THE|AND)(?= |$)', '', 'g'))
$$;

create function private.method_of(p_text text) returns text
language sql immutable set search_path = ''
as $$
  select case when private.bank_words(p_text) ~ '\m(CHQ|CHEQUE|CEK)\M' then 'cheque'
    when private.bank_words(p_text) ~ '\m(CDM|CRM|CASH DEP|CASH DEPOSIT|DEP CASH|DEPOSIT TUNAI)\M' then 'cash' else 'bank-transfer' end
$$;

-- The payer's column or else the line's first text, less the bank's own words. What is written of a deposit is a place.
create function private.payer_of(p_text text, p_payer text) returns text
language sql immutable set search_path = ''
as $$
  select name from btrim(regexp_replace(' ' || private.bank_words(coalesce(p_payer, split_part(p_text, '|', 1))),
    ' (IBG|GIRO|DUITNOW|INSTANT|INTERBANK|INWARD|RENTAS|FPX|IBFT|RPP|RFLX|FUNDS?|TRANSFER|TRSF|TSFR|TRF|CREDIT|CR|FR|FROM|TO|A C|ACCOUNT|QR|ATM|EFT|PAYMENT|PYMT|INV|INVOICE|\S*[0-9]{3}\S*)(?= |$)', '', 'g')) as name
  where length(name) >= 8 and name like '% %' and (p_payer is not null or private.method_of(p_text) = 'bank-transfer')
$$;

-- An invoice's number as people shorten it: its digits, without leading zeros.
create function private.digits_of(p_number text) returns text
language sql immutable parallel safe set search_path = ''
as $$ select ltrim(regexp_replace(p_number, '[^0-9]', '', 'g'), '0') $$;

create index on public.invoices (private.digits_of(invoice_number));

-- Every number that the text may mean: each run of digits, runs joined by a stroke, and "4512,18" as 4512 and 4518.
create function private.numbers_in(p_text text) returns text[]
language plpgsql immutable set search_path = ''
as $$
declare
  v_numbers text[] := '{}';
  v_list text;
  v_run text;
  v_before text;
  v_whole text;
begin
  for v_list in select (regexp_matches(p_text, '[0-9]+(?:[-/,&+ ]+[0-9]+)*', 'g'))[1] limit 20 loop
    v_before := null;
    v_whole := null;
    for v_run in select (regexp_matches(v_list, '[0-9]+', 'g'))[1] limit 30 loop
      v_numbers := v_numbers || array[v_run, v_before || v_run];
      if length(v_run) between 2 and 3 and length(v_whole) > length(v_run) then
        v_whole := left(v_whole, -length(v_run)) || v_run;
        v_numbers := v_numbers || v_whole;
      else
        v_whole := ltrim(v_run, '0');
      end if;
      v_before := v_run;
    end loop;
  end loop;
  return array(select distinct ltrim(number, '0') from unnest(v_numbers) as number where ltrim(number, '0') <> '');
end
$$;

-- An invoice is named in full with its own prefix, or after a word such as INV. A bare number may be anything.
create type private.named_invoice as (order_number bigint, customer_id uuid, invoice_number text, is_in_full boolean);

create function private.invoices_named(p_text text, p_day date) returns private.named_invoice[]
language plpgsql stable set search_path = '' set enable_seqscan = off
as $$
declare
  v_words text := private.bank_words(p_text);
  v_numbers text[] := private.numbers_in(p_text);
begin
  return array(
    select (order_number, customer_id, invoice_number, is_in_full)::private.named_invoice
    from public.invoices i, private.digits_of(invoice_number) as digits, lateral (
      select v_words ~ ('(\m|[0-9])(' || concat_ws('|', nullif(substring(private.plain_text(invoice_number) from '^[A-Z]*'), ''),
        'INV|INVOICE|INVOIS|IV|BILL?') || ') ?(NO ?)?0*' || array_to_string(regexp_split_to_array(digits, ''), ' ?') || '(?![0-9])') as is_in_full
    ) how
    where private.digits_of(i.invoice_number) = any (v_numbers) and invoice_date <= p_day + 7
      and (is_in_full or length(digits) >= 3 and (invoice_date > p_day - 120 or exists (
        select from private.open_entries e where e.order_number = i.order_number)))
    order by invoice_date, order_number limit 100);
end
$$;

-- The names and codes that a customer's money may come under. The starts of a name's words find it quickly.
create type private.payer_name as (customer_id uuid, source text, shown text, core text, plain text, starts text[]);

create function private.word_starts(p_words text) returns text[]
language sql immutable parallel safe set search_path = ''
as $$ select array(select left(word, 4) from string_to_table(p_words, ' ') as word where length(word) >= 3) $$;

create function private.payer_names() returns private.payer_name[]
language plpgsql stable set search_path = ''
as $$
begin
  return array(
    select (customer_id, source, shown, core, private.plain_text(shown), private.word_starts(core))::private.payer_name
    from (
      select c.id, source, shown from public.customers c,
        lateral (values ('name', business_name), ('contact', person_in_charge), ('code', customer_code)) as names (source, shown)
      where status = 'approved' or exists (select from public.ledger_entries where customer_id = c.id)
      union
      select customer_id, 'outlet', outlet_name from public.shipping_addresses where outlet_name like '% %'
      union
      select e.customer_id, 'payer', line.payer
      from public.bank_lines line join public.bank_matches m on m.line_id = line.id join public.ledger_entries e on e.id = m.entry_id
      where line.payer is not null and line.line_date > private.business_today() - 730
    ) names (customer_id, source, shown), private.name_core(shown) as core
    where length(core) >= 4);
end
$$;

-- How many letters of a name the text has, from the name's start, when that is the whole of it or the bank cut it short.
create function private.letters_shown(p_name private.payer_name, p_text text) returns integer
language plpgsql immutable set search_path = ''
as $$
declare
  v_field text;
  v_rest text;
  v_most integer := 0;
begin
  foreach v_field in array string_to_array(p_text, '|') loop
    if strpos(' ' || private.name_core(v_field) || ' ', ' ' || p_name.core || ' ') > 0 then
      v_most := greatest(v_most, length(replace(p_name.core, ' ', '')));
    end if;
    v_rest := private.plain_text(v_field);
    v_rest := substr(v_rest, nullif(strpos(v_rest, left(p_name.plain, 12)), 0));
    if length(v_rest) >= 12 and (starts_with(p_name.plain, v_rest) or starts_with(v_rest, p_name.plain)) then
      v_most := greatest(v_most, least(length(v_rest), length(p_name.plain)));
    elsif left(v_rest, 16) = left(p_name.plain, 16) and p_text not like '%|%' then
      -- With a single text, the reference follows the cut name.
      v_most := greatest(v_most, 16);
    end if;
  end loop;
  return v_most;
end
$$;

-- Who the text names. 3 points are firm, and fewer are a hint. Of names that overlap, the longest is meant.
create function private.customers_named(p_text text, p_names private.payer_name[])
returns table (customer_id uuid, points numeric, reason text)
language plpgsql stable set search_path = ''
as $$
declare
  v_core text := private.name_core(p_text);
  v_starts text[] := private.word_starts(v_core);
  v_words text[] := string_to_array(private.bank_words(p_text), ' ');
  v_codes text[] := array(
    select array_to_string(v_words[first:first + more], '') from generate_subscripts(v_words, 1) as first, generate_series(0, 2) as more);
begin
  return query
  with alike as materialized (
    select name, extensions.strict_word_similarity(name.core, v_core) as likeness
    from unnest(p_names) as name where name.starts && v_starts and name.source <> 'code'
  ), read as materialized (
    select (name).*, likeness, private.letters_shown(name, p_text) as letters
    from alike where likeness >= 0.3 order by likeness desc limit 40
  ), clues as (
    select r.customer_id, case
      when r.letters > 0 and exists (
        select from read longer where longer.letters > r.letters + 2 and longer.customer_id <> r.customer_id
          and strpos(longer.core, left(r.core, 12)) > 0) then 0.5
      when r.letters > 0 then case when r.source = 'contact' or r.letters < 8 then 2 else 3 end
      else round(2 * r.likeness::numeric, 2) end as points,
      case when r.letters = 0 then format('The name is like %s', r.shown)
        when r.source = 'payer' then format('%s has paid for them before', r.shown)
        when r.source = 'contact' then format('%s is their contact', r.shown)
        else format('The line has the name %s', r.shown) end as reason,
      r.source = 'payer' as is_learnt
    from read r where r.letters > 0 or r.likeness >= 0.45
    union all
    select name.customer_id, case when name.plain ~ '[A-Z]' and name.plain ~ '[0-9]' then 3 else 1 end,
      format('The line has their code, %s', name.shown), false
    from unnest(p_names) as name where name.source = 'code' and name.plain = any (v_codes)
  )
  select distinct on (c.customer_id) c.customer_id, c.points, c.reason from clues c order by c.customer_id, c.points desc, c.is_learnt, c.reason;
end
$$;
