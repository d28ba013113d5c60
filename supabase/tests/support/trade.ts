// Customers that staff bring in: created, imported, invited and ordered for.
import { staff } from './accounts.ts';
import { backend } from './backend.ts';
import { ok, unique } from './harness.ts';

export const NEW_CUSTOMER = {
  category: 'horeca',
  price_tag: 'P_7Days',
  term: 'P_7Days',
  approved_credit_limit_sen: 100_000,
  approved_credit_overdue_limit_sen: 100_000,
};

/** A customer with no login, made as staff make one. */
export async function newAccount(fields = {}) {
  const customer = {
    ...NEW_CUSTOMER,
    business_name: unique('Kafe '),
    customer_code: unique('C-').toUpperCase(),
    ...fields,
  };
  const id = await ok(staff.api.rpc('create_customer', { customer }));
  return { id, code: customer.customer_code, name: customer.business_name };
}

export const accountOf = ({ id }) =>
  ok(staff.api.from('customers_view').select().eq('id', id).single());

export const invite = (customer_id, email?) =>
  ok(staff.api.rpc('invite_to_customer', { customer_id, email }));

/** A new login that has accepted an invitation to the customer. */
export async function invitedTo(customer) {
  const user = await backend.newApplicant();
  await ok(user.api.rpc('accept_invitation', { token: await invite(customer.id) }));
  return user;
}

/** Staff's own cart for the customer, with one new product of this price added. */
export async function staffCartWorth(customer, priceSen) {
  const items = [{ ...(await backend.newProduct(priceSen)), quantity: 1 }];
  return (await ok(staff.api.rpc('add_to_cart', { customer_id: customer.id, items }))).cart_id;
}

/** Rows of [number, date, balance, other fields], numbered as the lines of a file. */
export const invoiceRows = (customer, ...rows) =>
  rows.map(([invoice_number, invoice_date, due_sen, more], index) => ({
    line: index + 2,
    customer_code: customer.code,
    invoice_number,
    invoice_date,
    due_sen,
    ...more,
  }));

export const importInvoices = (customer, ...rows) =>
  staff.api.rpc('import_invoices', { rows: invoiceRows(customer, ...rows) });
