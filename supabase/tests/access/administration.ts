// Part of the access table in table.ts.
import { backend } from '../support/backend.ts';
import { ok, unique } from '../support/harness.ts';
import { STAFF } from './callers.ts';

const byCode = (s) => ({ code: s.product.code });
const staffOnly = (args) => ({ args, call: STAFF });

export const RELATIONS = {
  audit_trail_view: { row: (s) => ({ customer_id: s.customer.id }), read: STAFF },
  lookups_view: { row: () => ({ code: 'P_7Days' }), read: STAFF },
  manage_products_view: { row: byCode, read: STAFF },
};

// Long past, so that it moves no order's days.
const holiday = { day: '2001-01-01', name: 'Access test' };
const agent = () => ({
  list: 'agents',
  entry: { code: unique('P_'), description: 'Access test' },
  is_new: true,
});

async function newAgent(s) {
  const added = agent();
  await ok(s.staff.api.rpc('save_lookup', added));
  return { list: 'agents', code: added.entry.code };
}
const newHoliday = (s) =>
  ok(s.staff.api.rpc('save_holiday', holiday)).then(() => ({ day: holiday.day }));

export const FUNCTIONS = {
  add_stock_group: staffOnly(() => ({ code: unique('Group ') })),
  change_product: staffOnly((s) => ({ ...byCode(s), changes: { remark1: 'Access test' } })),
  change_settings: staffOnly(() => ({ changes: {} })),
  create_product: staffOnly(() => ({
    product: { code: unique('T-'), description: 'Access test' },
  })),
  grant_staff_access: staffOnly((s) => ({ email: s.applicant.email })),
  remove_holiday: staffOnly(newHoliday),
  remove_lookup: staffOnly(newAgent),
  remove_staff_access: staffOnly(async () => ({ user_id: (await backend.newStaff()).id })),
  save_brand: staffOnly(() => ({ name: unique('Brand ') })),
  save_holiday: staffOnly(() => holiday),
  save_lookup: staffOnly(agent),
  save_product_size: staffOnly((s) => ({ ...byCode(s), uom: 'CTN' })),
  set_product_picture: staffOnly(byCode),
  set_product_prices: staffOnly((s) => ({
    ...byCode(s),
    prices: [{ uom: 'PKT', price_tag: 'P_7Days', price_sen: 1 }],
  })),
};
