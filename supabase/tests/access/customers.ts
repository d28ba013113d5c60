// Part of the access table in table.ts: customers, their logins and the imports.
import { outlet } from '../support/applications.ts';
import { ok, unique } from '../support/harness.ts';
import { invite, NEW_CUSTOMER } from '../support/trade.ts';
import {
  ACCOUNTS,
  APPLICANT,
  either,
  EVERYONE,
  LOGINS,
  MANAGER,
  OFFICE,
  ORDER_READERS,
  OWNER,
  SALES,
} from './callers.ts';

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
  customers_view: { row: (s) => ({ id: s.customer.id }), read: OFFICE },
  invitations: { row: byCustomer, read: either(MANAGER, SALES) },
  invitations_view: { row: byCustomer, read: either(MANAGER, SALES) },
};

export const FUNCTIONS = {
  accept_invitation: {
    args: newToken,
    call: APPLICANT,
    refusals: ['already_a_login', 'has_account'],
  },
  change_customer_details: {
    args: (s) => ({ ...byCustomer(s), details: { phone_number: '+60123456789' } }),
    call: SALES,
  },
  create_customer: {
    // Giving credit takes the role for it, as people/staff-roles.test.ts shows.
    args: () => ({
      customer: {
        ...NEW_CUSTOMER,
        business_name: unique('Kafe '),
        approved_credit_limit_sen: 0,
        approved_credit_overdue_limit_sen: 0,
      },
    }),
    call: SALES,
  },
  import_customers: { args: customerRows, call: SALES },
  import_invoices: { args: invoiceRows, call: ACCOUNTS },
  invite_to_customer: {
    args: (s) => ({ ...byCustomer(s), email: 'new@test.example' }),
    call: either(MANAGER, SALES),
  },
  preview_customer_import: { args: customerRows, call: SALES },
  preview_invoice_import: { args: invoiceRows, call: ACCOUNTS },
  read_invitation: { args: newToken, call: EVERYONE, tells: ({ status }) => status === 'open' },
  remove_login: { args: (s) => ({ user_id: s.buyer.id }), call: either(MANAGER, SALES) },
  set_customer_hold: {
    args: (s) => ({ ...byCustomer(s), is_on_hold: true, reason: 'Cheque bounced' }),
    call: ACCOUNTS,
  },
  withdraw_invitation: {
    args: (s) =>
      ok(s.staff.api.from('invitations').select('id').match(byCustomer(s)).limit(1).single()),
    call: either(MANAGER, SALES),
  },
};

const oneItem = (s) => ({ ...s.product, quantity: 1 });
const lines = (s) => ({ ...byCustomer(s), lines: [{ query: 'roti' }] });

async function staffCart(s) {
  const fill = (api) => ok(api.rpc('add_to_cart', { ...byCustomer(s), items: [oneItem(s)] }));
  await fill(s.callers.sales);
  return fill(s.staff.api);
}

/** Functions called for the customer by name, which nobody else but staff may do. */
export const FOR_THE_CUSTOMER = {
  add_to_cart: {
    args: (s) => ({ ...byCustomer(s), items: [oneItem(s)] }),
    call: either(LOGINS, SALES),
  },
  change_cart_item: {
    args: (s) => staffCart(s).then(() => ({ ...byCustomer(s), ...oneItem(s) })),
    call: either(SALES, MANAGER),
  },
  delete_address: {
    args: async (s) => ({
      ...byCustomer(s),
      address_id: await ok(
        s.customer.api.rpc('save_address', { address: outlet(unique('Outlet ')) }),
      ),
    }),
    call: either(MANAGER, SALES),
  },
  match_order_lines: { args: lines, call: either(LOGINS, SALES) },
  order_guide: { args: byCustomer, call: ORDER_READERS, tells: (rows) => rows.length > 0 },
  // The cart that the owner filled is theirs alone to order.
  place_order: { args: staffCart, call: OWNER },
  quote_checkout: { args: byCustomer, call: either(LOGINS, SALES) },
  remember_order_choices: { args: lines, call: either(LOGINS, SALES) },
  save_address: {
    args: (s) => ({ ...byCustomer(s), address: outlet(unique('Outlet ')) }),
    call: either(MANAGER, SALES),
  },
};
