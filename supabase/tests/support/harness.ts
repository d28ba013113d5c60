import { randomBytes } from 'node:crypto';
import { createClient } from '@supabase/supabase-js';
import { hashSync } from 'bcryptjs';
import { setBusinessClock } from '../../local/backend/clock.ts';
import { createLogin } from '../../local/backend/logins.ts';
import { DEMO_PASSWORD } from '../../local/demo/accounts.ts';
import { insertRows } from '../../local/demo/rows.ts';
import { PUBLISHABLE_KEY } from '../../local/project.ts';
import type { Shop } from '../../local/shop.ts';

export const PASSWORD = DEMO_PASSWORD;
const QUICK_HASH = hashSync(PASSWORD, 4);

export const unique = (prefix: string) => `${prefix}${randomBytes(5).toString('hex')}`;

/** The data of a supabase-js reply that must have succeeded. */
export async function ok(request) {
  const { data, error } = await request;
  if (error) throw new Error(`${error.code ?? ''} ${error.message}`);
  return data;
}

/** Sets scenes in SQL, as the database's owner. What is under test goes through supabase-js. */
export function harnessFor(shop: Shop) {
  const sql = (text, parameters?) => shop.database.query(text, parameters);
  const insert = (table, ...rows) => insertRows(shop.database, table, rows);
  const clientWith = (key) =>
    createClient(shop.url, key, { auth: { persistSession: false, autoRefreshToken: false } });

  /** Calls an edge function and returns its status and JSON. */
  async function callFunction(name, token, body) {
    const response = await fetch(`${shop.url}/functions/v1/${name}`, {
      method: 'POST',
      headers: token ? { authorization: `Bearer ${token}` } : {},
      body: typeof body === 'string' ? body : JSON.stringify(body),
    });
    return { status: response.status, body: await response.json() };
  }

  async function logIn(email) {
    const api = clientWith(PUBLISHABLE_KEY);
    const { session } = await ok(api.auth.signInWithPassword({ email, password: PASSWORD }));
    const token = session.access_token;
    const addToCart = async (...items) => (await ok(api.rpc('add_to_cart', { items }))).cart_id;
    const order = (body) => callFunction('order', token, { shipping_address_id: null, ...body });
    return { id: session.user.id, email, api, token, addToCart, order };
  }

  async function newApplicant() {
    const email = `${unique('user-')}@test.example`;
    await createLogin(shop.database, email, QUICK_HASH);
    return logIn(email);
  }

  /** A new login whose profile has these columns. */
  async function newLogin(fields) {
    const user = await newApplicant();
    const columns = Object.keys(fields).join(', ');
    await sql(
      `update public.profiles set (${columns}) = (
         select ${columns} from jsonb_populate_record(null::public.profiles, $2::jsonb)) where id = $1`,
      [user.id, JSON.stringify(fields)],
    );
    return user;
  }

  /** An owner unless roles are given, made in the way that every release knows. */
  const newStaff = (roles?, fields = {}) =>
    newLogin(roles ? { roles: [roles].flat(), ...fields } : { is_admin: true });

  /** A colleague who may order anything for any outlet, unless `outlet_ids` or `order_limit_sen` say less. */
  const newBuyer = (customer, fields = {}) =>
    newLogin({ customer_id: customer.id, customer_role: 'buyer', ...fields });

  async function newAddress(customerId, fields = {}) {
    const address_id = crypto.randomUUID();
    await insert('public.shipping_addresses', {
      address_id,
      customer_id: customerId,
      outlet_name: unique('Outlet '),
      address_line_1: '2 Jalan Ujian',
      postal_code: '59100',
      city: 'Kuala Lumpur',
      state: 'Wilayah Persekutuan Kuala Lumpur',
      country: 'Malaysia',
      person_in_charge: 'Aminah',
      phone_number: '+60123456789',
      is_deliverable: true,
      ...fields,
    });
    return address_id;
  }

  /** An approved horeca customer on 7-day terms with RM5,000 of credit, unless told otherwise. */
  async function newCustomer(fields = {}) {
    const user = await newApplicant();
    await insert('public.customers', {
      id: user.id,
      status: 'approved',
      category: 'horeca',
      business_name: unique('Kafe '),
      price_tag: 'P_7Days',
      term: 'P_7Days',
      approved_credit_overdue_limit_sen: 500_000,
      ...fields,
    });
    await sql('update public.profiles set customer_id = id where id = $1', [user.id]);

    /** Orders one item of this price on credit and returns the order's number. */
    async function orderWorth(priceSen) {
      const cart_id = await user.addToCart({ ...(await newProduct(priceSen)), quantity: 1 });
      const { status, body } = await user.order({ cart_id });
      if (status !== 200) throw new Error(body.error.message);
      return body.order_number;
    }
    return { ...user, orderWorth, addressId: await newAddress(user.id) };
  }

  /** A product in one size, at one price for every tag. */
  async function newProduct(priceSen, fields = {}) {
    const code = unique('T-');
    await insert('public.products', { code, description: `Test item ${code}`, ...fields });
    await insert('public.product_sizes', { product_code: code, uom: 'PKT' });
    await sql(
      "insert into public.product_prices select $1, 'PKT', code, $2::bigint from public.price_tags",
      [code, priceSen],
    );
    return { code, uom: 'PKT' };
  }

  const mailbox = async () => (await fetch(`${shop.url}/local/mail.json`)).json();

  return {
    url: shop.url,
    database: shop.database,
    sql,
    insert,
    callFunction,
    functionEnv: shop.functionEnv,
    runJob: (name) => callFunction(name, shop.functionEnv.JOBS_SECRET, {}),
    logIn,
    newApplicant,
    newLogin,
    newStaff,
    newBuyer,
    newCustomer,
    newAddress,
    newProduct,
    mailTo: async (address) => (await mailbox()).filter(({ to }) => to === address),
    /** Auth waits a while before mailing an unverified address again. */
    skipMailPause: (email) =>
      sql(
        "update auth.users set confirmation_sent_at = now() - interval '2 minutes' where email = $1",
        [email],
      ),
    visitor: () => clientWith(PUBLISHABLE_KEY),
    serviceRole: () => clientWith(shop.secretKey),
    /** Stops the business clock at a Malaysian time such as "2027-01-04 14:59", or with null restarts it. */
    setClock: (time) =>
      setBusinessClock(shop.database, time && new Date(`${time.replace(' ', 'T')}+08:00`)),
  };
}
