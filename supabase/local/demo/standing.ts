import type { Sql } from '../backend/database.ts';
import { actAs } from '../backend/logins.ts';
import type { DemoIds } from './customers.ts';

const ITEMS = [
  { code: 'WT-01', uom: 'PCS', quantity: 12 },
  { code: 'WT-04', uom: 'KG', grams: 3000 },
  { code: 'DG-01', uom: 'PKT', quantity: 4 },
];

/** Two of the chain's outlets. One skips its first day and one is paused, so a first start orders nothing. */
export async function seedStandingOrders(sql: Sql, ids: DemoIds): Promise<void> {
  await actAs(sql, ids.chain);
  await sql.query(
    `select public.save_standing_order(jsonb_build_object('shipping_address_id', address_id, 'items', $2::jsonb,
       'po_reference', 'STANDING-' || place, 'paused_until', case when place = 2 then private.business_today() + 14 end,
       'weekdays', array(
         select day from generate_series(1, 7) as day where private.weekday_closure(day, address_id) is null limit 2)))
     from (
       select address_id, row_number() over (order by outlet_name) as place from public.shipping_addresses
       where customer_id = $1 and is_deliverable and not is_main_business_address
     ) outlets where place <= 2`,
    [ids.chain, JSON.stringify(ITEMS)],
  );
  await sql.script(
    'select public.skip_standing_day(id, next_day) from public.standing_orders where paused_until is null',
  );
}
