-- A stop that no longer fitted its order when it arrived, and what staff made of it.

create table public.stop_conflicts (
  stop_id bigint primary key references public.stops,
  problem text not null,
  resolved_at timestamptz,
  resolved_by_email text,
  resolution text,
  -- `left` money is in the takings but was not posted. `void` money was never taken, or is on another stop too.
  payment_outcome text check (payment_outcome in ('posted', 'left', 'void'))
);

create view public.stop_conflicts_view with (security_invoker) as
select c.stop_id, c.problem, c.resolved_at, c.resolved_by_email, c.resolution, c.payment_outcome, s.order_number,
  private.order_label(o.invoice_number, o.order_number) as label, o.buyer ->> 'name' as business_name, state.status as order_status,
  s.run_name, s.driver_name, s.outcome, s.failure_reason, s.receiver_name, s.happened_at, s.is_accepted, s.payment_method, s.payment_sen
from public.stop_conflicts c
join public.stops s on s.id = c.stop_id
join public.orders o on o.order_number = s.order_number
join private.fulfilment_states state on state.order_number = s.order_number;

create function private.resolve_stop_conflict(p_stop_id bigint, p_accept boolean, p_payment text, p_reason text) returns void
language plpgsql security definer set search_path = ''
as $$
declare
  v_stop public.stops;
  v_order public.orders;
begin
  perform private.require_can('dispatch', 'books');
  select s.* into v_stop from public.stops s join public.stop_conflicts c on c.stop_id = s.id where s.id = p_stop_id;
  if not found then
    perform private.refuse(404, 'conflict_not_found', 'There is no such conflict.');
  end if;
  v_order := private.lock_order(v_stop.order_number);
  if v_stop.payment_sen is null then
    p_payment := null;
  else
    perform private.require_can('books');
    perform private.refuse(400, 'invalid', format('Say whether the %s is posted, left or void.', private.ringgit(v_stop.payment_sen)))
    where (p_payment in ('posted', 'left', 'void')) is not true;
  end if;
  update public.stop_conflicts
  set resolved_at = private.business_now(), resolved_by_email = (select email from public.profiles where id = auth.uid()),
    resolution = private.required_reason(p_reason), payment_outcome = p_payment
  where stop_id = p_stop_id and resolved_at is null;
  if not found then
    perform private.refuse(409, 'already_resolved', 'Someone has already settled this conflict.');
  end if;

  perform private.accept_stop(v_stop) where p_accept and not v_stop.is_accepted;
  -- Refusals that staff did not accept take nothing off what is owed.
  if (p_accept or v_stop.is_accepted) is not true then
    v_stop.refused := '[]';
  end if;
  perform private.post_door_payment(v_stop) where p_payment = 'posted';
  perform private.mail_door_invoice(v_order);
  perform private.audit('stop-conflict-settled', v_stop.customer_id, null, private.stop_subject(v_stop) || jsonb_strip_nulls(
    jsonb_build_object('is_accepted', p_accept or v_stop.is_accepted, 'payment', p_payment, 'amount_sen', v_stop.payment_sen,
      'reason', private.required_reason(p_reason))));
end
$$;

-- Access

create function public.resolve_stop_conflict(
  stop_id bigint, reason text, accept boolean default false, payment text default null, request_id uuid default null
) returns void
language sql set search_path = ''
as $$
  select private.resolve_stop_conflict(stop_id, accept, payment, reason)
  where private.is_new_request(request_id, 'resolve_stop_conflict', row(stop_id, reason, accept, payment))
$$;

alter table public.stop_conflicts enable row level security;

create policy "staff read with the stop" on public.stop_conflicts for select to authenticated
using ((select private.can('see-orders')) and exists (select from public.stops s where s.id = stop_conflicts.stop_id));

grant select on public.stop_conflicts, public.stop_conflicts_view to authenticated;
grant execute on function public.resolve_stop_conflict, private.resolve_stop_conflict to authenticated;
