-- What lowers a debt with no money moving and no goods coming back: a write-off, a rebate, or a contra
-- against what the shop owes the customer as its supplier.

-- The caller holds the customer's lock.
create function private.post_adjustment(
  p_customer_id uuid, p_kind text, p_amount_sen bigint, p_reason text, p_orders bigint[]
) returns public.ledger_entries
language plpgsql set search_path = ''
as $$
declare
  v_owed_sen bigint;
  v_entry public.ledger_entries;
begin
  if (p_kind in ('write-off', 'rebate', 'contra')) is not true then
    perform private.refuse(400, 'invalid_kind', 'The kind must be write-off, rebate or contra.');
  end if;
  perform private.check_amount(p_amount_sen);
  perform private.check_own_orders(p_customer_id, p_orders);
  -- Only a rebate may leave a customer in credit, which could then be refunded.
  select coalesce(sum(open_sen), 0) into v_owed_sen from private.open_entries
  where customer_id = p_customer_id and open_sen > 0 and (coalesce(cardinality(p_orders), 0) = 0 or order_number = any (p_orders));
  if p_kind <> 'rebate' and p_amount_sen > v_owed_sen then
    perform private.refuse(409, 'exceeds_debt', format('Only %s is owed%s.', private.ringgit(v_owed_sen),
      case when cardinality(p_orders) > 0 then ' on those invoices' end));
  end if;

  v_entry := private.post_entries(jsonb_build_object(
    'customer_id', p_customer_id, 'kind', p_kind, 'amount_sen', -p_amount_sen, 'reference', private.required_reason(p_reason)));
  perform private.allocate_to_orders(p_customer_id, array[v_entry.id], p_orders, v_entry.entry_date);
  perform private.release_cleared_orders(p_customer_id);
  perform private.outdate_proposals(p_customer_id, null);
  perform private.audit(p_kind || '-recorded', p_customer_id, null, private.audited_entry(v_entry));
  return v_entry;
end
$$;

create function private.record_adjustment(
  p_customer_id uuid, p_kind text, p_amount_sen bigint, p_reason text, p_orders bigint[]
) returns bigint
language plpgsql security definer set search_path = ''
as $$
begin
  perform private.require_can('books');
  perform private.lock_customer(p_customer_id);
  return (private.post_adjustment(p_customer_id, p_kind, p_amount_sen, p_reason, p_orders)).id;
end
$$;

-- Access

create function public.record_adjustment(
  customer_id uuid, kind text, amount_sen bigint, reason text, orders bigint[] default null, request_id uuid default null
) returns bigint
language sql set search_path = ''
as $$
  select case when private.is_new_request(request_id, 'record_adjustment', row(customer_id, kind, amount_sen, reason, orders))
    then private.keep_result(request_id, private.record_adjustment(customer_id, kind, amount_sen, reason, orders))
    else private.kept_result(request_id)::bigint end
$$;

create function public.reverse_adjustment(entry_id bigint, reason text, request_id uuid default null) returns bigint
language sql set search_path = ''
as $$
  select case when private.is_new_request(request_id, 'reverse_adjustment', row(entry_id, reason))
    then private.keep_result(request_id, private.reverse_entry(entry_id, 'adjustment', reason))
    else private.kept_result(request_id)::bigint end
$$;

grant execute on function public.record_adjustment, private.record_adjustment, public.reverse_adjustment to authenticated;
