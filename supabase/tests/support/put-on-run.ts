import { unique } from './harness.ts';

/** Makes a run for today, with these orders on it, and returns its id. */
export async function putOnRun(sql, driver, orders, name = unique('Run ')) {
  const [{ id }] = await sql(
    `with run as (
       insert into public.runs (day, name, driver_id) values (private.business_today(), $1, $2) returning id
     ), placed as (
       insert into public.run_orders (order_number, run_id) select number, id from run, unnest($3::text::bigint[]) as number
       on conflict (order_number) do update set run_id = excluded.run_id, returned_reason = null
     )
     select id::integer from run`,
    [name, driver.id, `{${orders.join()}}`],
  );
  return id;
}
