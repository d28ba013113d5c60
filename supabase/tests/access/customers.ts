// Part of the access table in table.ts: customers, their logins and the imports.
import { outlet } from '../support/applications.ts';
import { ok, unique } from '../support/harness.ts';
import { invite, NEW_CUSTOMER } from '../support/trade.ts';
import { APPLICANT, EVERYONE, OWNER_AND_STAFF, STAFF } from './callers.ts';

const byCustomer = (s) => ({ customer_id: s.customer.id });
const newToken = async (s) => ({ token: await invite(s.customer.id) });
const customerRows = () => ({
  rows: [
    { line: 2, code: unique('C'), company_name: 'Kafe', term: 'P_Cash', price_tag: 'P_Agent' },
  ],
});
const invoiceRows = async (s) => {
  const customer_code = unique('C');
  const details = { customer_code };
  await ok(s.staff.api.rpc('change_customer_details', { ...byCustomer(s), details }));
  const settled = { invoice_number: 'IV-1', invoice_date: '2026-01-05', due_sen: 0 };
  return { rows: [{ line: 2, customer_code, ...settled }] };
};

export const RELATIONS = {
  customers_view: { row: (s) => ({ id: s.customer.id }), read: STAFF },
  invitations: { row: byCustomer, read: STAFF },
  invitations_view: { row: byCustomer, read: STAFF },
};

export const FUNCTIONS = {
  accept_invitation: {
    args: newToken,
    call: APPLICANT,
    refusals: ['already_a_login', 'has_account'],
  },
  change_customer_details: {
    args: (s) => ({ ...byCustomer(s), details: { phone_number: '+60123456789' } }),
    call: STAFF,
  },
  create_customer: {
    args: () => ({ customer: { ...NEW_CUSTOMER, business_name: unique('Kafe ') } }),
    call: STAFF,
  },
  import_customers: { args: customerRows, call: STAFF },
  import_invoices: { args: invoiceRows, call: STAFF },
  invite_to_customer: { args: byCustomer, call: STAFF },
  preview_customer_import: { args: customerRows, call: STAFF },
  preview_invoice_import: { args: invoiceRows, call: STAFF },
  read_invitation: { args: newToken, call: EVERYONE, tells: ({ status }) => status === 'open' },
  remove_login: { args: (s) => ({ user_id: s.customer.id }), call: STAFF },
  set_customer_hold: {
    args: (s) => ({ ...byCustomer(s), is_on_hold: true, reason: 'Cheque bounced' }),
    call: STAFF,
  },
  withdraw_invitation: {
    args: (s) =>
      ok(s.staff.api.from('invitations').select('id').match(byCustomer(s)).limit(1).single()),
    call: STAFF,
  },
};

const oneItem = (s) => ({ ...s.product, quantity: 1 });
const lines = (s) => ({ ...byCustomer(s), lines: [{ query: 'roti' }] });

async function staffCart(s) {
  return ok(s.staff.api.rpc('add_to_cart', { ...byCustomer(s), items: [oneItem(s)] }));
}

/** Functions called for the customer by name, which nobody else but staff may do. */
export const FOR_THE_CUSTOMER = {
  add_to_cart: { args: (s) => ({ ...byCustomer(s), items: [oneItem(s)] }), call: OWNER_AND_STAFF },
  change_cart_item: {
    args: (s) => staffCart(s).then(() => ({ ...byCustomer(s), ...oneItem(s) })),
    call: OWNER_AND_STAFF,
  },
  delete_address: {
    args: async (s) => ({
      ...byCustomer(s),
      address_id: await ok(
        s.customer.api.rpc('save_address', { address: outlet(unique('Outlet ')) }),
      ),
    }),
    call: OWNER_AND_STAFF,
  },
  match_order_lines: { args: lines, call: OWNER_AND_STAFF },
  order_guide: { args: byCustomer, call: OWNER_AND_STAFF, tells: (rows) => rows.length > 0 },
  // The cart that staff filled is theirs alone to order.
  place_order: { args: staffCart, call: STAFF },
  quote_checkout: { args: byCustomer, call: OWNER_AND_STAFF },
  remember_order_choices: { args: lines, call: OWNER_AND_STAFF },
  save_address: {
    args: (s) => ({ ...byCustomer(s), address: outlet(unique('Outlet ')) }),
    call: OWNER_AND_STAFF,
  },
};
