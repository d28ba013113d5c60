-- What customers bought before this shop opened. It fills their order guides, and is no part of the books.

create table public.past_sales (
  customer_id uuid references public.customers on delete cascade,
  product_code text,
  uom text,
  sold_on date,
  -- The day's total: grams of a loose size, and a quantity of any other.
  quantity integer check (quantity > 0),
  grams integer check (grams > 0),
  primary key (customer_id, product_code, uom, sold_on),
  foreign key (product_code, uom) references public.product_sizes on update cascade on delete cascade,
  check (num_nonnulls(quantity, grams) = 1)
);
create index on public.past_sales (product_code, uom);

create type private.sale_row as (
  line integer, customer_code varchar(20), date date, code varchar(30), uom varchar(10), quantity numeric(9, 3)
);

create function private.sale_rows(p_rows jsonb) returns setof private.sale_row
language plpgsql stable set search_path = ''
as $$
begin
  return query select * from jsonb_populate_recordset(null::private.sale_row, p_rows);
exception when data_exception then
  perform private.refuse(400, 'invalid_rows',
    'A row has a code that is too long, a date unlike 2027-01-31, or a quantity that is no number below a million.');
end
$$;

-- A row for each day's total, and one for each reason why some rows cannot be loaded. Codes match as
-- they look, and a spelling that is stored exactly wins.
create function private.plan_sales(p_rows jsonb)
returns table (
  customer_id uuid, product_code text, uom text, sold_on date, quantity integer, grams integer, line integer,
  row_count bigint, problem text
)
language sql stable set search_path = '' set enable_nestloop = off set jit = off
as $$
  with rows as materialized (
    select line, btrim(customer_code) as customer_code, date, btrim(code) as code, coalesce(btrim(uom), '') as uom, quantity
    from private.sale_rows(p_rows)
  ), buyers as materialized (
    select distinct on (given) given, c.id
    from (select distinct customer_code from rows) named (given)
    join public.customers c on private.name_key(c.customer_code) = private.name_key(given)
    order by given, c.customer_code = given desc
  ), judged as materialized (
    select r.line, buyers.id, sizes.code, sizes.uom, r.date, r.quantity, sizes.is_loose, case
      when num_nulls(r.customer_code, r.date, r.code, r.quantity) > 0
        then 'A row needs a customer code, a date, a product code and a quantity.'
      when buyers.id is null then format('No customer has the code %s.', r.customer_code)
      when sizes.problem is not null then sizes.problem
      when r.date not between date '2000-01-01' and (select private.business_today())
        then 'The date is in the future or before 2000. Dates are read day first.'
      when r.quantity <= 0 or r.quantity = 'NaN' then 'A return, or a quantity of nothing, is not a sale.'
      when not sizes.is_loose and r.quantity <> trunc(r.quantity)
        then format('%s %s is not sold loose, so its quantity must be whole.', r.code, sizes.uom)
    end as problem
    from rows r
    left join buyers on buyers.given = r.customer_code
    left join private.sizes_named(p_rows) sizes on (sizes.given_code, sizes.given_uom) = (r.code, r.uom)
  )
  select id, code, uom, date, case when not is_loose then least(sum(quantity), 999999) end::integer,
    case when is_loose then least(sum(quantity), 999999) * 1000 end::integer, min(line), count(*), null
  from judged where problem is null group by id, code, uom, date, is_loose
  union all
  select null, null, null, null, null, null, min(line), count(*), problem from judged where problem is not null group by problem
$$;

create function private.preview_sales_import(p_rows jsonb) returns jsonb
language plpgsql stable security definer set search_path = ''
as $$
begin
  perform private.check_import_rows(p_rows, 20000, 'customers');
  return (
    select jsonb_build_object(
      'new_count', count(plan.customer_id) filter (where stored.customer_id is null),
      'changed_count', count(stored.customer_id)
        filter (where (stored.quantity, stored.grams) is distinct from (plan.quantity, plan.grams)),
      'present_count', count(stored.customer_id)
        filter (where (stored.quantity, stored.grams) is not distinct from (plan.quantity, plan.grams)),
      'old_count', count(*) filter (where sold_on <= (select private.business_today()) - 365),
      'problems', coalesce(jsonb_agg(jsonb_build_object('line', line, 'message', problem, 'row_count', row_count)
        order by line) filter (where problem is not null), '[]'))
    from private.plan_sales(p_rows) plan
    left join public.past_sales stored using (customer_id, product_code, uom, sold_on)
  );
end
$$;

-- A day's total replaces the stored one, so a file can be loaded again. Returns what the preview says.
create function private.import_sales(p_rows jsonb, p_skip_problems boolean) returns jsonb
language plpgsql security definer set search_path = ''
as $$
declare
  v_preview jsonb;
begin
  perform private.check_import_rows(p_rows, 20000, 'customers');
  -- The foreign keys would take these in any order.
  perform from public.customers
  where upper(customer_code) in (select upper(customer_code) from private.sale_rows(p_rows)) order by id for key share;
  perform private.lock_catalogue();
  v_preview := private.preview_sales_import(p_rows);
  perform private.refuse_problems(v_preview -> 'problems') where p_skip_problems is not true;

  insert into public.past_sales as stored (customer_id, product_code, uom, sold_on, quantity, grams)
  select customer_id, product_code, uom, sold_on, quantity, grams from private.plan_sales(p_rows) where problem is null
  on conflict (customer_id, product_code, uom, sold_on) do update set (quantity, grams) = (excluded.quantity, excluded.grams)
  where (stored.quantity, stored.grams) is distinct from (excluded.quantity, excluded.grams);
  if found then
    perform private.audit('past-sales-imported', null, null,
      jsonb_build_object('added', v_preview -> 'new_count', 'changed', v_preview -> 'changed_count'));
  end if;
  return v_preview;
end
$$;

-- The way back from a wrong file.
create function private.clear_past_sales() returns void
language plpgsql security definer set search_path = ''
as $$
declare
  v_count bigint;
begin
  perform private.require_can_for_all('customers');
  perform private.lock_catalogue();
  delete from public.past_sales where true;
  get diagnostics v_count = row_count;
  perform private.audit('past-sales-cleared', null, jsonb_build_object('sales', v_count), null) where v_count > 0;
end
$$;

-- Access

create function public.preview_sales_import(rows jsonb) returns jsonb
language sql set search_path = '' set statement_timeout = '60s'
as $$ select private.preview_sales_import(rows) $$;

create function public.import_sales(
  rows jsonb, skip_problems boolean default false, request_id uuid default null
) returns jsonb
language sql set search_path = '' set statement_timeout = '60s'
as $$
  select case when private.is_new_request(request_id, 'import_sales', row(rows, skip_problems))
    then private.keep_result(request_id, private.import_sales(rows, skip_problems))
    else private.kept_result(request_id)::jsonb end
$$;

create function public.clear_past_sales(request_id uuid default null) returns void
language sql set search_path = '' set statement_timeout = '60s'
as $$ select private.clear_past_sales() where private.is_new_request(request_id, 'clear_past_sales', row()) $$;

alter table public.past_sales enable row level security;

create policy "own or staff read" on public.past_sales for select to authenticated
using (
  customer_id = (select private.my_customer_id()) or (select private.can_for_all('see-orders'))
  or customer_id = any ((select private.my_accounts())::uuid[])
);

grant select on public.past_sales to authenticated;
grant execute on function public.preview_sales_import, private.preview_sales_import, public.import_sales,
  private.import_sales, public.clear_past_sales, private.clear_past_sales to authenticated;
