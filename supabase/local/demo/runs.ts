import type { Sql } from '../backend/database.ts';
import { actAs } from '../backend/logins.ts';
import type { DemoIds } from './customers.ts';

// Only the chain and the grill are in these, so the other accounts are offered every day.
const ZONES = [
  {
    name: 'KL North',
    postcodes: '50480, 52000-52200',
    weekdays: [1, 2, 3, 4, 5, 6],
    cut_off_time: '16:00',
  },
  {
    name: 'Cheras and Subang',
    postcodes: '47500-47650, 56000-56100',
    weekdays: [2, 4, 6],
    minimum_order_sen: 10_000,
    delivery_fee_sen: 1500,
    free_from_sen: 25_000,
  },
];

const DETAILS = {
  Cheras: { receiving_hours: '7 to 10 am', delivery_instructions: 'Back lane. Ring twice.' },
  Kepong: { receiving_hours: '8 to 11 am', asks_temperature: true },
};

export async function seedZones(sql: Sql, ids: DemoIds): Promise<void> {
  await actAs(sql, ids.admin);
  for (const zone of ZONES)
    await sql.query('select public.save_zone($1::jsonb)', [JSON.stringify(zone)]);
  await sql.query(
    `select public.save_address_delivery(address_id, $2::jsonb -> outlet_name)
     from public.shipping_addresses where customer_id = $1 and $2::jsonb -> outlet_name is not null`,
    [ids.chain, JSON.stringify(DETAILS)],
  );
}

/** Whichever day the demo starts on, the zones' open orders are today's work. The driver has the northern run. */
export async function seedRuns(sql: Sql, ids: DemoIds): Promise<void> {
  await actAs(sql, ids.admin);
  const open = await sql.query<{ number: string; status: string }>(
    `select order_number::text as number, fulfilment_status as status from public.orders_view
     where customer_id in ($1, $2) and ship_to is not null
       and fulfilment_status in ('received', 'packed', 'out-for-delivery') order by order_number`,
    [ids.chain, ids.grill],
  );
  for (const { number, status } of open) {
    // Nothing falls into a run that has left.
    if (status === 'out-for-delivery')
      await sql.query("select public.move_orders(array[$1::bigint], 'packed', true)", [number]);
    await sql.query('select public.move_to_day(array[$1::bigint], private.business_today())', [
      number,
    ]);
    await sql.query(
      'select private.fall_into_run(o) from public.orders o where order_number = $1',
      [number],
    );
  }
  await sql.script(
    'delete from public.runs where id not in (select run_id from public.run_orders)',
  );
  await sql.query(
    `select public.save_run(jsonb_build_object('driver_id', $1::uuid), id)
     from public.runs where name = 'KL North' and day = private.business_today()`,
    [ids.driver],
  );
  for (const { number, status } of open) {
    if (status === 'out-for-delivery')
      await sql.query("select public.move_orders(array[$1::bigint], 'dispatched')", [number]);
  }
}
