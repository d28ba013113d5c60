import type { Sql } from '../backend/database.ts';
import { actAs } from '../backend/logins.ts';
import type { DemoIds } from './customers.ts';

/** A claim that the chain phoned in, as the demo leaves online claims off. */
export async function seedClaims(sql: Sql, ids: DemoIds): Promise<void> {
  await actAs(sql, ids.admin);
  await sql.query(
    `select public.open_claim(order_number, jsonb_build_array(jsonb_build_object(
       'line_number', line_number, 'quantity', 1, 'grams', least(claimable, 900), 'reason', 'Thawed or too warm')), $2)
     from (
       select line.* from public.claimable_lines_view line join public.orders_view o using (order_number)
       where o.customer_id = $1 and o.fulfilment_status = 'completed' and claimable > 0
       order by order_number desc, is_weighed desc, line_number limit 1
     ) latest`,
    [
      ids.chain,
      'The kitchen rang: it read 9 °C when the box was opened. They have kept it for us.',
    ],
  );
}
