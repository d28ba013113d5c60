import type { Sql } from '../backend/database.ts';
import { actAs } from '../backend/logins.ts';
import type { DemoIds } from './customers.ts';

const STAFF = { sales: 'Ravi', accounts: 'Mei Ling', warehouse: 'Azman', driver: 'Kumar' };

/** A member of staff in each role, and a buyer whose order waits for the chain's manager. */
export async function seedPeople(sql: Sql, ids: DemoIds): Promise<void> {
  for (const [role, name] of Object.entries(STAFF)) {
    await sql.query('update public.profiles set roles = array[$2], first_name = $3 where id = $1', [
      ids[role as keyof typeof STAFF],
      role,
      name,
    ]);
  }
  await sql.query(
    `update public.profiles
     set first_name = 'Farid', customer_id = $2, customer_role = 'buyer', order_limit_sen = 30000,
       outlet_ids = array(select address_id from public.shipping_addresses where customer_id = $2 and outlet_name = 'Cheras')
     where id = $1`,
    [ids.chef, ids.chain],
  );
  await actAs(sql, ids.chef);
  await sql.query(
    `select public.request_approval((public.add_to_cart($1::jsonb) ->> 'cart_id')::uuid, outlet_ids[1],
       note => 'For a wedding booking.')
     from public.profiles where id = auth.uid()`,
    [
      JSON.stringify([
        { code: 'WT-01', uom: 'PCS', quantity: 30 },
        { code: 'DG-01', uom: 'PKT', quantity: 6 },
      ]),
    ],
  );
}
