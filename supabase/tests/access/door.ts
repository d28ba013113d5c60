// Part of the access table in table.ts: the driver's stops, their proofs and the takings.
import { backend } from '../support/backend.ts';
import { putOnRun } from '../support/put-on-run.ts';
import { ok, unique } from '../support/harness.ts';
import { ACCOUNTS, either, OFFICE, ORDER_READERS, OWNER, SEE_ORDERS } from './callers.ts';

const DRIVER = ['driver'];

/** The driver has the scene's order to deliver, and has delivered its packed one, which is in conflict. */
export async function addDoorRows(scene) {
  const { user } = await ok(scene.callers.driver.auth.getUser());
  const run = await putOnRun(backend.sql, user, [scene.order]);
  const [{ id }] = await backend.sql(
    `insert into public.stops (order_number, customer_id, run_id, run_name, run_day, driver_id, driver_name, outcome,
       happened_at, is_accepted, payment_method, payment_sen)
     values ($1, $2, $3, 'Access', current_date, $4, 'Ravi', 'delivered', now(), true, 'cash', 500) returning id::integer`,
    [scene.packedOrder, scene.customer.id, run, user.id],
  );
  await backend.insert('public.stop_conflicts', { stop_id: id, problem: 'It had been paid.' });
  await ok(scene.staff.api.rpc('count_takings', { run_id: run, cash_sen: 500 }));
  scene.door = { run, stop: id, driverId: user.id };
}

const byRun = (s) => ({ run_id: s.door.run });
const byStop = (s) => ({ stop_id: s.door.stop });

export const RELATIONS = {
  proofs_view: { row: (s) => ({ id: s.door.stop }), read: ORDER_READERS },
  run_counts: { row: byRun, read: OFFICE },
  stop_conflicts: { row: byStop, read: SEE_ORDERS },
  stop_conflicts_view: { row: byStop, read: SEE_ORDERS },
  stops: { row: (s) => ({ id: s.door.stop }), read: either(ORDER_READERS, DRIVER) },
  takings_view: { row: byRun, read: OFFICE },
};

export const FUNCTIONS = {
  count_takings: { args: (s) => ({ ...byRun(s), cash_sen: 500 }), call: ACCOUNTS },
  delivery_standing: {
    args: (s) => ({ order_number: s.order }),
    call: ORDER_READERS,
    tells: Boolean,
  },
  fetch_my_runs: { args: () => ({}), call: either(OWNER, DRIVER) },
  get_takings: { args: byRun, call: ACCOUNTS },
  record_stop: {
    args: (s) => ({
      stop: { ...byRun(s), order_number: s.order, outcome: 'failed', reason: unique('Closed ') },
    }),
    call: DRIVER,
  },
  resolve_stop_conflict: {
    args: (s) => ({ ...byStop(s), reason: 'Checked', payment: 'left' }),
    call: ACCOUNTS,
  },
  start_run: { args: byRun, call: DRIVER },
};

// These files are on no stop. door/privacy.test.ts covers those that are.
export const BUCKETS = {
  'delivery-proofs': { folder: (s) => s.door.driverId, read: DRIVER, list: DRIVER, insert: DRIVER },
};
