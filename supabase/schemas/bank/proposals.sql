-- What each line of money in is likely to be. A proposal is {kind, is_sure, reasons}, where the kind is
--
--   receipt    with customer_id, how and invoices: [{order_number, invoice_number, amount_sen}]
--   recorded   with customer_id and the entry_id of a receipt that was typed already
--   aside      with a note: a payout from the gateway, or the bank's own interest
--   unknown
--
-- It is sure only when two separate things agree, such as the name and the amount, and nothing points elsewhere.

-- What is looked up for every line, and so is read once for a batch of them.
create type private.matching_aids as (
  names private.payer_name[],
  -- {amount: customers for whom it is an invoice, a month's invoices or a statement's balance}
  amounts jsonb
);

create function private.matching_aids(p_amounts bigint[]) returns private.matching_aids
language plpgsql stable set search_path = ''
as $$
begin
  return (private.payer_names(), (
    with months as (
      select customer_id, sum(open_sen) as month_sen,
        sum(sum(open_sen)) over (partition by customer_id order by date_trunc('month', entry_date::timestamp)) as balance_sen
      from private.open_entries group by customer_id, date_trunc('month', entry_date::timestamp)
    )
    select jsonb_object_agg(amount_sen, customers) from (
      select amount_sen, (array_agg(distinct customer_id))[1:4] as customers
      from (
        select customer_id, open_sen from private.open_entries
        union all select customer_id, unnest(array[month_sen, balance_sen])::bigint from months
        union all select customer_id, amount_sen from public.payment_notices where status = 'waiting'
      ) owed (customer_id, amount_sen)
      where amount_sen in (select unnest(p_amounts)) group by amount_sen
    ) found))::private.matching_aids;
end
$$;

-- Receipts that were typed, for this amount and about this day, and that no line answers for yet. A cheque takes longer,
-- and is known by its number for as long as it is good. One that names another bank account may do so by a slip.
create function private.unmatched_receipts(p_line public.bank_lines, p_amount_sen bigint) returns setof public.ledger_entries
language plpgsql stable set search_path = '' set enable_seqscan = off
as $$
begin
  return query
  select * from public.ledger_entries e
  where kind = 'receipt' and amount_sen = -p_amount_sen and method in ('bank-transfer', 'cheque', 'cash')
    and entry_date between p_line.line_date - 183 and private.open_day(p_line.line_date) + 10
    and (entry_date >= p_line.line_date - 7
      or method = 'cheque' and (entry_date >= p_line.line_date - 21 or private.quotes(p_line.text, reference)))
    and not exists (select from public.bank_matches where entry_id = e.id)
    and not exists (select from public.ledger_entries where reverses_entry_id = e.id);
end
$$;

create type private.candidate as (
  customer_id uuid, name_points numeric, number_points numeric, points numeric, named bigint[], fit private.fit, reasons text[]
);

-- The customers that the text or the amount points to, the likeliest first.
create function private.candidates(p_line public.bank_lines, p_aids private.matching_aids, p_named private.named_invoice[])
returns private.candidate[]
language plpgsql stable set search_path = ''
as $$
begin
  return array(
    with pointed as materialized (
      select customer_id, coalesce(name.points, 0) as name_points, coalesce(number.points, 0) as number_points,
        coalesce(number.orders, '{}') as named, name.reason as name_reason, number.reason as number_reason
      from private.customers_named(p_line.text, p_aids.names) name
      full join (
        select customer_id, case when bool_or(is_in_full) then 2.5 else 0.5 end as points, array_agg(order_number) as orders,
          'The line names ' || array_to_string((array_agg(invoice_number))[1:6], ', ') as reason
        from unnest(p_named) group by customer_id
      ) number using (customer_id)
      full join (
        select value::uuid as customer_id from jsonb_array_elements_text(p_aids.amounts -> p_line.amount_sen::text)
      ) amount using (customer_id)
      order by coalesce(name.points, 0) + coalesce(number.points, 0) + case when amount.customer_id is null then 0 else 2 end desc, customer_id
      limit 6
    ), fitted as materialized (
      select pointed.*, coalesce((
        select ('named-reported', 3.5, orders, amount_sen, true)::private.fit from public.payment_notices n
        where (n.customer_id, n.status, n.amount_sen) = (pointed.customer_id, 'waiting', p_line.amount_sen)
          and p_line.line_date between n.paid_on - 3 and n.paid_on + 7 and (named = '{}' or named && n.orders)
          and not exists (
            select from public.bank_lines other
            where other.status = 'open' and other.proposed_customer_id = n.customer_id and other.id < p_line.id
              and other.proposal ->> 'how' = 'named-reported' and (other.proposal #>> '{invoices, 0, order_number}')::bigint = n.orders[1])
        order by id limit 1
      ), private.fit_invoices(private.invoices_left(p_line, customer_id, named), p_line.amount_sen)) as fit
      from pointed
    )
    select (customer_id, name_points, number_points, points, named, fit,
      array_remove(array[name_reason, number_reason, private.fit_reason(fit, p_line.amount_sen)], null))::private.candidate
    from fitted, lateral (select name_points + number_points + (fit).points as points) total
    -- A likeness or a stray number alone is no reason to propose anyone.
    where points >= 1.4 and (name_points + number_points > 0 or (fit).total_sen = p_line.amount_sen and (fit).how <> 'set')
    order by points desc, (fit).orders[1], name_reason, customer_id);
end
$$;

create function private.propose_recorded(p_line public.bank_lines, p_candidates private.candidate[]) returns jsonb
language plpgsql stable set search_path = ''
as $$
declare
  v_best private.candidate := p_candidates[1];
begin
  return (
    select jsonb_build_object('kind', 'recorded', 'customer_id', e.customer_id, 'entry_id', e.id,
      'is_sure', count(*) over (partition by e.customer_id) = 1 and doubts = '{}'
        and (is_quoted or coalesce(is_firm, false) and abs(e.entry_date - p_line.line_date) <= 3
          -- The line may name invoices that this receipt did not pay.
          and (c.fit).how not like 'named%'),
      'reasons', array[format('%s of %s already records this amount', e.document_number, to_char(e.entry_date, 'DD/MM/YYYY'))]
        || case when is_quoted then array[format('The line has its reference, %s', e.reference)] else c.reasons[1:cardinality(c.reasons) - 1] end
        || doubts)
    from private.unmatched_receipts(p_line, p_line.amount_sen) e
    left join unnest(p_candidates) c using (customer_id),
    lateral (select c.name_points + c.number_points >= 2.5 as is_firm, private.quotes(p_line.text, e.reference) as is_quoted,
      coalesce(v_best.name_points + v_best.number_points, 0) < 2 as is_nameless, array(
        select 'It was typed as paid into ' || name from public.bank_accounts where id = e.bank_account_id and id <> p_line.bank_account_id
        union all
        select 'It could also be from ' || business_name from public.customers
        where id = v_best.customer_id and id <> e.customer_id and v_best.name_points + v_best.number_points >= 2) as doubts) signs
    where (is_quoted or e.customer_id = v_best.customer_id or is_firm
        or is_nameless and coalesce(e.bank_account_id, p_line.bank_account_id) = p_line.bank_account_id)
      and not exists (
        select from public.bank_lines other
        where other.status = 'open' and other.amount_sen = p_line.amount_sen and other.id < p_line.id and other.proposal ->> 'entry_id' = e.id::text)
    order by is_quoted desc, c.points desc nulls last, cardinality(doubts), abs(e.entry_date - p_line.line_date), e.id limit 1);
end
$$;

create function private.propose(p_line public.bank_lines, p_aids private.matching_aids) returns jsonb
language plpgsql stable set search_path = ''
as $$
declare
  v_words text := private.bank_words(p_line.text);
  v_named private.named_invoice[];
  v_candidates private.candidate[];
  v_best private.candidate;
  v_fit private.fit;
  v_doubts text[];
  v_bounced public.cheques;
begin
  if private.bank_words(concat(p_line.payer, ' ', split_part(p_line.text, '|', 1))) ~ '\m(EGHL|GHL EPAY)' then
    return jsonb_build_object('kind', 'aside', 'note', 'Payout from the card gateway', 'is_sure', true,
      'reasons', array['The payments in a payout have their own receipts']);
  end if;
  v_named := private.invoices_named(p_line.text, p_line.line_date);
  v_candidates := private.candidates(p_line, p_aids, v_named);
  v_best := v_candidates[1];
  v_fit := v_best.fit;
  v_bounced := private.bounced_cheque_of(p_line, v_best.customer_id);
  if v_bounced.id is not null then
    return jsonb_build_object('kind', 'aside', 'note', format('Cheque %s bounced', v_bounced.number), 'is_sure', false,
      'reasons', array['Its receipt has been reversed already']);
  end if;
  if coalesce(v_best.name_points + v_best.number_points, 0) < 2 then
    if v_words ~ '\m(E?GHL|MERCHANT SETTLEMENT)\M' then
      return jsonb_build_object('kind', 'aside', 'note', 'Payout from the card gateway', 'is_sure', false, 'reasons', array['The line names the gateway']);
    elsif v_words ~ '\m(HIBAH|INTEREST|FAEDAH|PROFIT PAID)\M' then
      return jsonb_build_object('kind', 'aside', 'note', 'Interest', 'is_sure', false, 'reasons', array['The bank itself paid it']);
    elsif strpos(private.plain_text(p_line.text), (select substring(private.plain_text(company_name) from '^.{8,14}') from public.shop_settings)) > 0 then
      return jsonb_build_object('kind', 'aside', 'note', 'Transfer between our accounts', 'is_sure', false, 'reasons', array['The line has the shop''s own name']);
    end if;
  end if;

  v_doubts := array(
    select format('%s is %s', invoice_number, case when customer_id <> v_best.customer_id then 'another customer''s'
      when private.unpaid_sen(order_number) = 0 then 'paid already' else 'not among these, or another line pays it' end)
    from unnest(v_named) where is_in_full and order_number <> all (v_fit.orders) limit 3
  ) || array(
    select format('It could also be from %s', business_name)
    from unnest(v_candidates[2:]) rival join public.customers c on c.id = rival.customer_id
    where rival.points > v_best.points - 2 or rival.name_points >= 2 and rival.name_points > v_best.name_points limit 2
  ) || array(
    select format('%s may already record this', numbers)
    from private.typed_twins(p_line, v_best.customer_id, p_line.amount_sen, array(
      select (proposal ->> 'entry_id')::bigint from public.bank_lines
      where status = 'open' and proposed_customer_id = v_best.customer_id and id <> p_line.id
        and proposal @> '{"kind": "recorded", "is_sure": true}')) as numbers
    where numbers is not null);

  return coalesce(private.propose_recorded(p_line, v_candidates), case when v_best.customer_id is not null then jsonb_build_object(
    'kind', 'receipt', 'customer_id', v_best.customer_id, 'how', v_fit.how, 'reasons', v_best.reasons || v_doubts,
    'is_sure', v_doubts = '{}' and v_fit.is_unique and v_fit.total_sen = p_line.amount_sen and case
      when v_fit.how = 'named' then v_best.points >= 5.5
      when v_fit.how in ('named-run', 'named-reported') then v_best.name_points >= 2 or v_best.number_points >= 2.5
      -- A round sum may be meant for the account, and fit by chance.
      else v_best.name_points >= 3 and v_fit.how in ('one', 'statement') and p_line.amount_sen % 10000 <> 0 end,
    'invoices', (
      select coalesce(jsonb_agg(jsonb_build_object('order_number', order_number, 'invoice_number', invoice_number,
        'amount_sen', least(open_sen, p_line.amount_sen - before_sen)) order by place), '[]')
      from (
        select place, order_number, invoice_number, open_sen, sum(open_sen) over (order by place) - open_sen as before_sen
        from unnest(v_fit.orders) with ordinality as fitted (order_number, place)
        join private.open_entries using (order_number) join public.invoices using (order_number)
      ) owed where before_sen < p_line.amount_sen or v_fit.total_sen = p_line.amount_sen)
  ) end, jsonb_build_object('kind', 'unknown', 'is_sure', false, 'reasons', '[]'::jsonb));
end
$$;

-- The caller holds the line's lock.
create function private.renew_proposal(p_line public.bank_lines, p_aids private.matching_aids) returns jsonb
language plpgsql set search_path = ''
as $$
declare
  v_proposal jsonb := private.propose(p_line, p_aids);
  v_returned_on date := private.returned_on(p_line);
begin
  if v_returned_on is not null and v_proposal ->> 'kind' <> 'aside' then
    v_proposal := v_proposal || jsonb_build_object('is_sure', false, 'reasons', (v_proposal -> 'reasons')
      || to_jsonb(format('This amount went out again on %s, so it may have bounced', to_char(v_returned_on, 'DD/MM/YYYY'))));
  end if;
  update public.bank_lines set proposal = v_proposal, proposed_customer_id = (v_proposal ->> 'customer_id')::uuid, proposed_at = now()
  where id = p_line.id;
  -- Another line may have one of these invoices, with less of a call on it.
  update public.bank_lines set proposed_at = null where id in (
    select id from public.bank_lines other
    where status = 'open' and proposed_customer_id = (v_proposal ->> 'customer_id')::uuid
      and (proposal ->> 'how' not like 'named%', id) > (v_proposal ->> 'how' not like 'named%', p_line.id)
      and exists (
        select jsonb_path_query(other.proposal, '$.invoices[*].order_number')
        intersect select jsonb_path_query(v_proposal, '$.invoices[*].order_number'))
    for no key update skip locked);
  return v_proposal;
end
$$;

-- A line that someone else holds is being decided or proposed anyway.
create function private.outdate_proposals(p_customer_id uuid, p_amount_sen bigint) returns void
language plpgsql set search_path = ''
as $$
begin
  update public.bank_lines set proposed_at = null where id = any (array(
    select id from public.bank_lines
    where status = 'open' and proposed_at is not null and (proposed_customer_id = p_customer_id or amount_sen = p_amount_sen)
    for no key update skip locked));
end
$$;

create view private.unproposed_lines with (security_invoker) as
select id from public.bank_lines where status = 'open' and (proposed_at is null or proposed_at < now() - interval '1 hour');

-- Proposes for a batch of lines, well inside a statement's time limit, and says how many are left.
create function private.propose_bank_matches() returns integer
language plpgsql security definer set search_path = '' set jit = off
as $$
declare
  v_lines public.bank_lines[];
  v_line public.bank_lines;
  v_aids private.matching_aids;
  v_until timestamptz := clock_timestamp() + interval '2 seconds';
begin
  perform private.require_can('books');
  -- Each proposal allows for those before it, so two clerks take turns.
  perform pg_advisory_xact_lock(hashtext('propose_bank_matches'));
  v_lines := array(
    select line from public.bank_lines line where id in (select id from private.unproposed_lines)
    order by id limit 100 for no key update skip locked);
  if v_lines = '{}' then
    return 0;
  end if;
  v_aids := private.matching_aids(array(select amount_sen from unnest(v_lines)));
  foreach v_line in array v_lines loop
    perform private.renew_proposal(v_line, v_aids);
    exit when clock_timestamp() > v_until;
  end loop;
  return (select count(*) from private.unproposed_lines);
end
$$;

create view public.bank_lines_view with (security_invoker) as
select line.id, line.bank_account_id, account.name as account_name, line.statement_id, line.line_date, line.amount_sen, line.text,
  line.payer, line.balance_sen, line.status, line.proposal, (line.proposal -> 'is_sure')::boolean is true as is_sure,
  line.proposed_customer_id, c.business_name as proposed_name, line.note, line.decided_by_email, line.decided_at,
  (
    select coalesce(jsonb_agg(jsonb_build_object('entry_id', e.id, 'kind', e.kind, 'document_number', e.document_number,
      'customer_id', e.customer_id, 'business_name', payer.business_name, 'amount_sen', -e.amount_sen, 'is_posted', m.is_posted) order by e.id), '[]')
    from public.bank_matches m join public.ledger_entries e on e.id = m.entry_id join public.customers payer on payer.id = e.customer_id
    where m.line_id = line.id
  ) as entries,
  private.search_text(line.text, c.business_name, to_char(abs(line.amount_sen) / 100.0, 'FM9999999990.00')) as search_text
from public.bank_lines line
join public.bank_accounts account on account.id = line.bank_account_id
left join public.customers c on c.id = line.proposed_customer_id;

-- What waits, for each account.
create view public.bank_accounts_view with (security_invoker) as
select account.id, account.name, account.account_number, account.ledger_code, account.is_active, account.layout,
  waiting.open_count, waiting.open_sen, waiting.sure_count, waiting.sure_sen, latest.line_date as last_day, latest.balance_sen
from public.bank_accounts account
cross join lateral (
  select count(*) as open_count, coalesce(sum(amount_sen), 0)::bigint as open_sen,
    count(*) filter (where proposal -> 'is_sure' = 'true') as sure_count,
    coalesce(sum(amount_sen) filter (where proposal -> 'is_sure' = 'true'), 0)::bigint as sure_sen
  from public.bank_lines where bank_account_id = account.id and status = 'open'
) waiting
left join lateral (
  select line_date, balance_sen from public.bank_lines where bank_account_id = account.id order by line_date desc, id desc limit 1
) latest on true;

-- Access

create function public.propose_bank_matches() returns integer
language sql set search_path = ''
as $$ select private.propose_bank_matches() $$;

grant select on public.bank_lines_view, public.bank_accounts_view to authenticated;
grant execute on function public.propose_bank_matches, private.propose_bank_matches to authenticated;
