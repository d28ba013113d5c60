import { hashSync } from 'bcryptjs';
import type { Sql } from '../backend/database.ts';
import { createLogin } from '../backend/logins.ts';
import { DEMO_ACCOUNTS, DEMO_PASSWORD, demoEmail, type DemoAccount } from './accounts.ts';
import { insertRows } from './rows.ts';

export type DemoIds = Record<DemoAccount, string>;

export async function seedCustomers(sql: Sql): Promise<DemoIds> {
  const hash = hashSync(DEMO_PASSWORD, 10);
  const ids = {} as DemoIds;
  for (const { name } of DEMO_ACCOUNTS) ids[name] = await createLogin(sql, demoEmail(name), hash);
  await sql.query('update public.profiles set is_admin = true where id = $1', [ids.admin]);
  const rows = [
    [
      'horeca',
      'approved',
      'horeca',
      'Restoran Seri Contoh Sdn Bhd',
      'P_30Days',
      'P_30Days',
      800000,
    ],
    ['weekly', 'approved', 'horeca', 'Kafe Pagi Contoh', 'P_7Days', 'P_7Days', 100000],
    [
      'overdue',
      'approved',
      'horeca',
      'Katering Teladan Enterprise',
      'P_14Days',
      'P_14Days',
      300000,
    ],
    ['retail', 'approved', 'retail', 'Pasar Mini Contoh', 'P_C.O.D', 'P_Cash', 0],
    ['pending', 'pending-review', 'horeca', 'Hotel Teladan Berhad', null, null, 0],
    ['rejected', 'rejected', 'retail', 'Kedai Runcit Contoh', null, null, 0],
  ] as const;
  for (const [name, status, category, business_name, price_tag, term, limit] of rows) {
    const id = ids[name];
    await insertRows(sql, 'public.customers', [
      {
        id,
        status,
        category,
        business_name,
        price_tag,
        term,
        approved_credit_limit_sen: limit,
        approved_credit_overdue_limit_sen: limit,
        registration_number: '202101000002',
        tin_number: 'C22222222220',
        billing_address: '2 Jalan Contoh, 59100 Kuala Lumpur, Malaysia',
      },
    ]);
    await sql.query('update public.profiles set customer_id = id where id = $1', [id]);
    if (category !== 'horeca' || status !== 'approved') continue;
    const address = (outlet_name: string, is_deliverable: boolean | null) => ({
      customer_id: id,
      outlet_name,
      is_deliverable,
      address_line_1: '2 Jalan Contoh',
      postal_code: '59100',
      city: 'Kuala Lumpur',
      state: 'Wilayah Persekutuan Kuala Lumpur',
      country: 'Malaysia',
      person_in_charge: 'Farah Aziz',
      phone_number: '+60120000011',
    });
    await insertRows(sql, 'public.shipping_addresses', [
      address('Bangsar', true),
      ...(name === 'horeca' ? [address('Shah Alam', true), address('Cyberjaya', null)] : []),
    ]);
  }
  return ids;
}
