// Part of the access table in table.ts: zones and the board.
import { backend } from '../support/backend.ts';
import { ok, unique } from '../support/harness.ts';
import { BROWSERS, either, MANAGER, OWNER, SALES, SEE_ORDERS, WAREHOUSE } from './callers.ts';

const PLANNERS = either(SALES, WAREHOUSE);
const HOLIDAY = '2098-01-02';

const newZone = (s) =>
  ok(s.staff.api.rpc('save_zone', { changes: { name: unique('Zone '), weekdays: [1] } }));

/** One for every scene, as the shop limits their number. */
async function zoneRow() {
  const name = 'Access test';
  await backend.sql(
    `insert into public.delivery_zones (name, weekdays) select $1, '{1}'
     where not exists (select from public.delivery_zones where name = $1)`,
    [name],
  );
}

async function newRun(day = null) {
  const [{ id }] = await backend.sql(
    'insert into public.runs (day, name) values (coalesce($1::date, private.business_today()), $2) returning id::integer',
    [day, unique('Lorry ')],
  );
  return id;
}

/** A delivery of the customer's that stands, without a cart or an invoice. */
async function delivery(s, day = null) {
  const [{ number }] = await backend.sql(
    `with copied as (
       insert into public.orders (customer_id, origin, processing_date, delivery_date, shipping_address_id, ship_to, buyer, seller, total_sen, invoice_at)
       select customer_id, origin, processing_date, coalesce($3::date, private.business_today()), $2, '{"outlet_name": "Outlet"}', buyer, seller, 1, 'packing'
       from public.orders where order_number = $1 returning order_number)
     insert into public.fulfilment_events (order_number, status) select order_number, 'received' from copied
     returning order_number::integer as number`,
    [s.order, s.customer.addressId, day],
  );
  return number;
}

async function runWithStop(s) {
  const row = { order_number: await delivery(s), run_id: await newRun() };
  await backend.insert('public.run_orders', row);
  return row;
}

export async function addBoardRows(s) {
  await zoneRow();
  await backend.sql(
    "insert into public.holidays values ($1, 'Access test') on conflict do nothing",
    [HOLIDAY],
  );
  s.holidayOrder = await delivery(s, HOLIDAY);
  s.run = await newRun(HOLIDAY);
  await backend.insert('public.run_orders', { order_number: s.holidayOrder, run_id: s.run });
}

const zone = { row: () => ({ name: 'Access test' }), read: BROWSERS };
const booked = (s) => ({ order_number: s.holidayOrder });

export const RELATIONS = {
  delivery_zones: zone,
  delivery_zones_view: zone,
  holiday_orders_view: { row: booked, read: OWNER },
  run_orders: { row: booked, read: SEE_ORDERS },
  runs: { row: (s) => ({ id: s.run }), read: SEE_ORDERS },
};

export const FUNCTIONS = {
  arrange_stops: {
    args: async (s) => ({
      run_id: (await runWithStop(s)).run_id,
      address_ids: [s.customer.addressId],
    }),
    call: PLANNERS,
  },
  delete_run: { args: async () => ({ id: await newRun() }), call: PLANNERS },
  delete_zone: { args: async (s) => ({ id: await newZone(s) }), call: OWNER },
  get_board: { args: (s) => ({ run_id: s.run }), call: SEE_ORDERS },
  move_to_day: {
    args: async (s) => ({ orders: [await delivery(s)], reason: 'Access test' }),
    call: PLANNERS,
  },
  put_on_run: {
    args: async (s) => ({ orders: [await delivery(s)], run_id: await newRun() }),
    call: PLANNERS,
  },
  save_address_delivery: {
    args: (s) => ({
      address_id: s.customer.addressId,
      changes: { receiving_hours: unique('Mornings '), delivery_instructions: 'Back lane' },
    }),
    call: either(MANAGER, SALES),
  },
  save_run: { args: (s) => ({ id: s.run, changes: { name: unique('Lorry ') } }), call: PLANNERS },
  save_zone: {
    args: () => ({ changes: { name: unique('Zone '), postcodes: '', weekdays: [1] } }),
    call: OWNER,
  },
};
