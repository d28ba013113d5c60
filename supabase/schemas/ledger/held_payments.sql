-- Money that waits for an order's invoice. It is in the ledger already, but pays nothing else meanwhile.

create table private.held_payments (
  order_number bigint references public.orders,
  entry_id bigint references public.ledger_entries,
  customer_id uuid not null,
  amount_sen bigint not null check (amount_sen > 0),
  primary key (order_number, entry_id)
);
create index on private.held_payments (entry_id);
create index on private.held_payments (customer_id);

-- The open entries, less what is held of them.
create view private.free_entries with (security_invoker) as
select id, customer_id, entry_date, open_sen
from (
  select e.id, e.customer_id, e.entry_date, e.open_sen + case when e.open_sen > 0 then 0
    else (select coalesce(sum(amount_sen), 0)::bigint from private.held_payments where entry_id = e.id) end as open_sen
  from private.open_entries e
) entries
where open_sen <> 0;

-- What an order still needs: of its invoice, or until then of its estimate.
create function private.unpaid_sen(p_order_number bigint) returns bigint
language plpgsql stable set search_path = ''
as $$
begin
  return coalesce(
    (select open_sen from private.open_entries where order_number = p_order_number),
    (select greatest(total_sen - (
        select coalesce(sum(amount_sen), 0) from private.held_payments where order_number = p_order_number), 0)
      from private.open_estimates where order_number = p_order_number),
    0);
end
$$;

-- Holds these credits, or without any the customer's spare credit, up to the order's estimate.
create function private.hold_for_order(p_customer_id uuid, p_order_number bigint, p_credits bigint[]) returns void
language plpgsql set search_path = ''
as $$
declare
  v_needed_sen bigint := private.unpaid_sen(p_order_number);
begin
  insert into private.held_payments as held (order_number, entry_id, customer_id, amount_sen)
  select p_order_number, id, p_customer_id, least(free_sen, v_needed_sen - (up_to_sen - free_sen))
  from (
    select id, -open_sen as free_sen, -sum(open_sen) over (order by entry_date, id) as up_to_sen
    from private.free_entries
    where customer_id = p_customer_id and open_sen < 0 and (p_credits is null or id = any (p_credits))
  ) credits
  where up_to_sen - free_sen < v_needed_sen
  on conflict (order_number, entry_id) do update set amount_sen = held.amount_sen + excluded.amount_sen;
end
$$;

-- Puts what was held for an order towards its invoice or its replacement, and the rest on the account.
create function private.release_held_payments(p_order public.orders, p_towards bigint) returns void
language plpgsql set search_path = ''
as $$
declare
  v_credits bigint[];
begin
  with released as (delete from private.held_payments where order_number = p_order.order_number returning entry_id)
  select coalesce(array_agg(entry_id order by entry_id), '{}') into v_credits from released;
  perform private.allocate_to_orders(p_order.customer_id, v_credits, array[p_towards], private.business_today());
end
$$;

-- What a cash customer's prepaid orders came to on top, up to RM50 each. It never counts as late, and
-- joins their next payment by card.
create view private.small_differences with (security_invoker) as
select e.customer_id, e.order_number, e.open_sen, e.due_date
from private.open_entries e
join public.orders o on (o.order_number, o.customer_id) = (e.order_number, e.customer_id)
join public.terms t on t.code = (select term from public.customers where id = e.customer_id)
where t.due_rule = 'cash' and e.open_sen <= 5000
  and (o.origin = 'debit-note' or o.invoice_at <> 'checkout' and e.open_sen < o.total_sen);

create function private.is_small_difference(p_order_number bigint) returns boolean
language plpgsql stable set search_path = ''
as $$
begin
  return exists (select from private.small_differences where order_number = p_order_number);
end
$$;

-- Access

alter table private.held_payments enable row level security;

create policy "own or staff read" on private.held_payments for select to authenticated
using (customer_id = any ((select private.my_accounts())::uuid[]) or (select private.can_for_all('see-accounts')));

grant select on private.held_payments, private.small_differences to authenticated;
grant execute on function private.is_small_difference to authenticated;
