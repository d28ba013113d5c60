// Part of the access table in table.ts: setting up a new shop.
import { backend } from '../support/backend.ts';
import { ok } from '../support/harness.ts';
import { either, LOGINS, ORDER_READERS, OWNER, PRICERS, SALES } from './callers.ts';

const any = () => ({});
const byCustomer = (s) => ({ customer_id: s.customer.id });
const columns = (kind) => ({ kind, headings: ['Barang'], mapping: { code: 0 } });
const sales = (s) => ({
  rows: [{ line: 2, customer_code: 'NOBODY', date: '2026-01-05', ...s.product, quantity: 1 }],
});

export async function addSetUpRows(staff, customer, { code, uom }) {
  const sale = { customer_id: customer.id, product_code: code, uom, quantity: 1 };
  await backend.insert('public.past_sales', { ...sale, sold_on: '2020-01-06' });
  await ok(customer.api.rpc('remember_columns', columns('order')));
  await ok(staff.api.rpc('skip_setup_step', { step: 'logo' }));
}

export const RELATIONS = {
  column_choices: { row: byCustomer, read: LOGINS },
  customer_invitations_view: { row: (s) => ({ id: s.customer.id }), read: SALES },
  invitation_progress_view: { row: any, read: SALES },
  past_sales: { row: byCustomer, read: ORDER_READERS },
  setup_steps_view: { row: any, read: OWNER },
  skipped_setup_steps: { row: any, read: OWNER },
};

export const FUNCTIONS = {
  clear_past_sales: { args: any, call: SALES },
  import_sales: { args: (s) => ({ ...sales(s), skip_problems: true }), call: SALES },
  invite_customers: {
    args: (s) => ({ customer_ids: [s.customer.id] }),
    call: either(SALES, 'rep'),
  },
  preview_sales_import: { args: sales, call: SALES },
  remember_columns: { args: () => columns('catalogue'), call: PRICERS },
  skip_setup_step: { args: () => ({ step: 'logo' }), call: OWNER },
};
