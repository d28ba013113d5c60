-- Approving a claim, in whole or in part, or declining it.

-- To the login that claimed, or else to whoever hears about the order.
create function private.announce_claim(p_claim public.claims, p_kind text) returns void
language plpgsql set search_path = ''
as $$
declare
  v_details jsonb := private.claim_details(p_claim.id);
begin
  perform private.audit(p_kind, p_claim.customer_id, null, v_details - '{order_number, note}'::text[]);
  perform private.queue_mail(p_kind, email, p_claim.customer_id, v_details)
  from public.profiles where id = p_claim.opened_by and customer_id = p_claim.customer_id;
  if not found then
    perform private.mail_buyer(p_kind, o, v_details) from public.orders o where order_number = p_claim.order_number;
  end if;
end
$$;

-- Stores [{line_number, quantity or grams, goods, is_replaced}]. A line that is left out is not approved.
create function private.approve_claim_lines(p_claim public.claims, p_lines jsonb) returns void
language plpgsql set search_path = ''
as $$
begin
  perform private.require_list(p_lines, 'The lines', 500);
  perform private.check_named_lines(p_lines, array(select line_number from public.claim_lines where claim_id = p_claim.id), 'claim');
  perform private.refuse(400, 'invalid', 'The goods must be collect, restock or discard, and is_replaced true or false.')
  from jsonb_array_elements(p_lines) as given
  where given ->> 'goods' not in ('collect', 'restock', 'discard') or given ->> 'is_replaced' not in ('true', 'false');
  perform private.refuse(409, 'nothing_to_collect', 'Goods refused at the door came back on the lorry. Restock them or throw them away.')
  where p_claim.origin = 'door' and p_lines @> '[{"goods": "collect"}]';

  update public.claim_lines part
  set approved = amount, goods = given ->> 'goods', is_replaced = coalesce(given ->> 'is_replaced' = 'true', false)
  from jsonb_array_elements(p_lines) as given
  join public.claim_lines_view line on line.claim_id = p_claim.id and line.line_number::text = given ->> 'line_number'
  cross join private.claim_amount(given, line.description, line.is_weighed, line.uom, 0, line.claimed) as amount
  where (part.claim_id, part.line_number) = (line.claim_id, line.line_number) and amount > 0;
  if not found then
    perform private.refuse(400, 'invalid_lines', 'Approve at least one item, or decline the claim.');
  end if;
end
$$;

-- Without lines, all is approved and nothing is said of the goods. Gives the credit note's id, or null for free goods.
create function private.approve_claim(p_id bigint, p_lines jsonb, p_reason text) returns bigint
language plpgsql security definer set search_path = ''
as $$
declare
  v_claim public.claims;
  v_answer text;
  v_lines public.credit_note_lines[];
  v_worth_sen bigint;
  v_credit_sen bigint;
  v_entry public.ledger_entries;
  v_replacement bigint;
begin
  perform private.require_can('books');
  v_claim := private.lock_claim(p_id, true);
  v_answer := private.tidy_text(p_reason, 'The reason', 300);
  if p_lines is null then
    update public.claim_lines set approved = claimed where claim_id = p_id;
  else
    perform private.approve_claim_lines(v_claim, p_lines);
  end if;
  perform private.refuse(400, 'reason_required', 'Please tell the customer why less is approved than was claimed.')
  from public.claim_lines where claim_id = p_id and approved < claimed and v_answer is null;
  update public.claims set status = 'approved', decided_at = private.business_now(), answer = v_answer where id = p_id;

  v_lines := private.credited_lines(v_claim.order_number, (
    select jsonb_agg(jsonb_build_object('line_number', line_number, case when is_weighed then 'grams' else 'quantity' end, approved))
    from public.claim_lines_view where claim_id = p_id and approved > 0));
  v_worth_sen := (select sum(line_total_sen) from unnest(v_lines));
  v_credit_sen := least(v_worth_sen, private.unclaimed_sen(v_claim.order_number));
  if v_credit_sen > 0 then
    update public.claims set credited_sen = v_credit_sen, is_credited_by_line = v_credit_sen = v_worth_sen where id = p_id;
    -- Lines must add up to their note, so one that the invoice cuts short is by amount.
    v_entry := private.post_credit_note(private.lock_order(v_claim.order_number), v_credit_sen,
      case when v_claim.origin = 'door' then 'Refused at the door' else 'Claim ' || private.document_number('CL-', p_id) end,
      case when v_credit_sen = v_worth_sen then v_lines end);
  end if;
  perform private.restock_claim_lines(p_id, array(select line_number from public.claim_lines where claim_id = p_id and goods = 'restock'));
  v_replacement := private.replace_claimed_goods(v_claim);
  update public.claims
  set credit_entry_id = v_entry.id, credit_note = v_entry.document_number, replacement_order_number = v_replacement
  where id = p_id;
  perform private.announce_claim(v_claim, 'claim-approved');
  perform private.release_cleared_orders(v_claim.customer_id);
  return v_entry.id;
end
$$;

create function private.decline_claim(p_id bigint, p_reason text) returns void
language plpgsql security definer set search_path = ''
as $$
declare
  v_claim public.claims;
begin
  perform private.require_can('books');
  v_claim := private.lock_claim(p_id, true);
  update public.claims set status = 'declined', decided_at = private.business_now(), answer = private.required_reason(p_reason)
  where id = p_id;
  perform private.announce_claim(v_claim, 'claim-declined');
end
$$;

-- Access

create function public.approve_claim(
  id bigint, lines jsonb default null, reason text default null, request_id uuid default null
) returns bigint
language sql set search_path = ''
as $$
  select case when private.is_new_request(request_id, 'approve_claim', row(id, lines, reason))
    then private.keep_result(request_id, private.approve_claim(id, lines, reason))
    else private.kept_result(request_id)::bigint end
$$;

create function public.decline_claim(id bigint, reason text, request_id uuid default null) returns void
language sql set search_path = ''
as $$ select private.decline_claim(id, reason) where private.is_new_request(request_id, 'decline_claim', row(id, reason)) $$;

grant execute on function public.approve_claim, private.approve_claim, public.decline_claim, private.decline_claim
  to authenticated;
