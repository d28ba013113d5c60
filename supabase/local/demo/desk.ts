import type { Sql } from '../backend/database.ts';
import { actAs } from '../backend/logins.ts';
import type { DemoIds } from './customers.ts';

const CANTEEN = {
  category: 'horeca',
  business_name: 'Kantin Sekolah Tamsil',
  customer_code: '300-K0007',
  phone_number: '+60350000077',
  price_tag: 'P_14Days',
  term: 'P_14Days',
  approved_credit_limit_sen: 60_000,
  approved_credit_overdue_limit_sen: 60_000,
};

const PHONED = [
  { code: 'WT-07', uom: 'PCS', quantity: 8, note: 'Fillet, skin on' },
  { code: 'DG-01', uom: 'PKT', quantity: 10 },
  { code: 'DG-01', uom: 'PKT', quantity: 1, is_free: true },
  { description: 'Banana leaves', uom: 'BUNDLE', quantity: 3, price_sen: 450 },
];

/** A customer who only ever phones: one order with special lines, and one that is held over its limit. */
export async function seedDesk(sql: Sql, ids: DemoIds): Promise<void> {
  await actAs(sql, ids.admin);
  const [canteen] = await sql.query<{ id: string }>(
    'select public.create_customer($1::jsonb) as id',
    [JSON.stringify(CANTEEN)],
  );
  const key = (items: object[]): Promise<unknown> =>
    sql.query('select public.place_desk_order($1::jsonb)', [
      JSON.stringify({ customer_id: canteen?.id, items }),
    ]);
  await key(PHONED);
  // The demo otherwise keeps the usual setting, which refuses such an order.
  await sql.script('update public.shop_settings set holds_orders = true');
  await key([{ code: 'WT-01', uom: 'PCS', quantity: 30 }]);
  await sql.script('update public.shop_settings set holds_orders = false');
}
