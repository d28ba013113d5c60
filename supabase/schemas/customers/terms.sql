-- A customer's terms of trade: price tag, credit term, agent and limits.

create function private.due_date(p_term public.terms, p_invoice_date date) returns date
language plpgsql immutable set search_path = ''
as $$
begin
  return case p_term.due_rule
    when 'days' then p_invoice_date + p_term.due_after
    when 'month-end' then
      (date_trunc('month', p_invoice_date::timestamp)
        + make_interval(months => p_term.due_after + 1, days => -1))::date
    else p_invoice_date
  end;
end
$$;

create function private.terms_of(p_source jsonb) returns jsonb
language sql immutable set search_path = ''
as $$
  select jsonb_object_agg(field, p_source -> field)
  from unnest(array['price_tag', 'term', 'agent', 'approved_credit_limit_sen',
    'approved_credit_overdue_limit_sen']) as field
$$;

create function private.check_terms(p_terms jsonb) returns void
language plpgsql set search_path = ''
as $$
begin
  perform private.refuse_incomplete(array_agg(label))
  from (values
    ('approved credit limit', p_terms ->> 'approved_credit_limit_sen' ~ '^[0-9]{1,12}$'),
    ('approved credit overdue limit', p_terms ->> 'approved_credit_overdue_limit_sen' ~ '^[0-9]{1,12}$'),
    ('price tag', p_terms ->> 'price_tag' in (select code from public.price_tags)),
    ('agent', p_terms ->> 'agent' is null or p_terms ->> 'agent' in (select code from public.agents)),
    ('credit terms', p_terms ->> 'term' in (select code from public.terms))
  ) as checks (label, is_valid)
  where is_valid is not true;
end
$$;

-- The rules that one customer may have of its own, as they will be stored. A blank one is the usual.
create function private.own_rules_of(p_source jsonb) returns jsonb
language plpgsql set search_path = ''
as $$
declare
  v_rule record;
  v_text text;
  v_rules jsonb := '{}';
begin
  for v_rule in select * from (values
    ('invoice_at', null, '^(checkout|packing|delivery)$',
      'When to invoice must be checkout, packing or delivery, or null for the shop''s own.'),
    ('order_cap_sen', null, '^[1-9][0-9]{0,8}$', 'The largest order must be from RM0.01 to RM9,999,999.99.'),
    ('minimum_order_sen', null, '^(0|[1-9][0-9]{0,8})$', 'The smallest order must be from RM0.00 to RM9,999,999.99.'),
    ('grace_days', '0', '^([1-9]?[0-9]|[12][0-9]{2}|3[0-5][0-9]|36[0-5])$', 'The days of grace must be from 0 to 365.'),
    ('tolerated_overdue_sen', '0', '^(0|[1-9][0-9]{0,8})$', 'The overdue amount must be from RM0.00 to RM9,999,999.99.'),
    ('is_only_warned', 'false', '^(true|false)$', 'Whether it is only warned must be true or false.'),
    ('requires_po', 'false', '^(true|false)$', 'Whether a PO number is required must be true or false.'),
    ('pays_on_delivery', 'false', '^(true|false)$', 'Whether it pays on delivery must be true or false.')
  ) as rules (name, usual, pattern, problem) loop
    v_text := coalesce(nullif(btrim(p_source ->> v_rule.name), ''), v_rule.usual);
    perform private.refuse(400, 'invalid', v_rule.problem) where v_text !~ v_rule.pattern;
    v_rules := v_rules || jsonb_build_object(v_rule.name,
      case when v_rule.name = 'invoice_at' then to_jsonb(v_text) else v_text::jsonb end);
  end loop;
  return v_rules;
end
$$;

-- Changes the terms that are named and keeps the others. Invoices keep the due dates they were given.
create function private.change_customer_terms(p_customer_id uuid, p_terms jsonb, p_expected jsonb) returns void
language plpgsql security definer set search_path = ''
as $$
declare
  v_customer public.customers;
  v_before jsonb;
  v_after jsonb;
begin
  perform private.require_can('customers', 'credit');
  v_customer := private.lock_customer(p_customer_id);
  if v_customer.status <> 'approved' then
    perform private.refuse(409, 'customer_not_approved', 'Only an approved customer has terms to change.');
  end if;
  v_before := private.terms_of(to_jsonb(v_customer)) || private.own_rules_of(to_jsonb(v_customer));
  v_after := v_before || p_terms;
  v_after := private.tidy_fields(private.terms_of(v_after)) || private.own_rules_of(v_after);
  perform private.require_unchanged(v_before, p_expected, v_after);
  perform private.check_terms(v_after);
  if v_after = v_before then
    return;
  end if;
  perform private.require_can('prices') where v_after -> 'price_tag' <> v_before -> 'price_tag';
  perform private.require_can('credit')
  from unnest(array['order_cap_sen', 'grace_days', 'tolerated_overdue_sen', 'is_only_warned', 'pays_on_delivery']) as rule
  where v_after -> rule <> v_before -> rule;

  update public.customers
  set (price_tag, term, agent, approved_credit_limit_sen, approved_credit_overdue_limit_sen, invoice_at, order_cap_sen,
    minimum_order_sen, grace_days, tolerated_overdue_sen, is_only_warned, requires_po, pays_on_delivery) = (
    select price_tag, term, agent, approved_credit_limit_sen, approved_credit_overdue_limit_sen, invoice_at, order_cap_sen,
      minimum_order_sen, grace_days, tolerated_overdue_sen, is_only_warned, requires_po, pays_on_delivery
    from jsonb_populate_record(null::public.customers, v_after))
  where id = p_customer_id;
  perform private.audit('terms-changed', p_customer_id, v_before, v_after);
  perform private.release_cleared_orders(p_customer_id);
end
$$;

-- Access

create function public.change_customer_terms(
  customer_id uuid, terms jsonb, expected jsonb default null, request_id uuid default null
) returns void
language sql set search_path = ''
as $$
  select private.change_customer_terms(customer_id, terms, expected)
  where private.is_new_request(request_id, 'change_customer_terms', row(customer_id, terms, expected))
$$;

create policy "own or staff read" on public.terms for select to authenticated
using (
  code = (select term from public.customers where id = (select private.my_customer_id()))
  or (select private.can('see-accounts'))
);

grant execute on function public.change_customer_terms, private.change_customer_terms to authenticated;
