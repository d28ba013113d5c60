// Part of the access table in table.ts: standing orders.
import { backend } from '../support/backend.ts';
import { ok } from '../support/harness.ts';
import { either, LOGINS, NOBODY, OFFICE, SALES } from './callers.ts';

/** Paused, so that no test's job orders it. */
export async function addStandingRows(s) {
  const [{ until, day, later }] = await backend.sql(
    `select (today + 300)::text as until, day::text, (day + 7)::text as later
     from private.business_today() as today, private.add_working_days(today, 10) as day`,
  );
  const fields = {
    weekdays: [new Date(day).getUTCDay() || 7],
    items: [{ ...s.product, quantity: 1 }],
    paused_until: until,
  };
  const id = await ok(s.customer.api.rpc('save_standing_order', { standing_order: fields }));
  await ok(s.customer.api.rpc('skip_standing_day', { id, day }));
  s.standing = { id, later };
}

const READERS = either(LOGINS, OFFICE);
const EDITORS = either(LOGINS, SALES);
const byId = (s) => ({ id: s.standing.id });

export const RELATIONS = {
  standing_orders: { row: byId, read: READERS },
  standing_orders_view: { row: byId, read: READERS },
  standing_days: { row: (s) => ({ standing_order_id: s.standing.id }), read: READERS },
};

export const FUNCTIONS = {
  due_standing_orders: { args: () => ({}), call: NOBODY },
  end_standing_order: { args: byId, call: EDITORS },
  place_standing_order: { args: byId, call: NOBODY },
  quote_standing_order: { args: (s) => ({ standing_order: byId(s) }), call: EDITORS },
  save_standing_order: {
    args: (s) => ({ standing_order: { ...byId(s), note: 'Access test' } }),
    call: EDITORS,
  },
  skip_standing_day: { args: (s) => ({ ...byId(s), day: s.standing.later }), call: EDITORS },
};
