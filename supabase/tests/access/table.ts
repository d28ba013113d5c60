// Who can do what to the customer's things. Whatever is not listed here must be refused, and
// whatever the database exposes must be listed. `s` is the scene that scene.ts sets.
import {
  addDocument,
  answersFor,
  decide,
  outlet,
  STAFF_FORM,
  upload,
} from '../support/applications.ts';
import { ok, unique } from '../support/harness.ts';
import * as administration from './administration.ts';
import * as backOffice from './back-office.ts';
import * as customers from './customers.ts';
import * as invoicing from './invoicing.ts';
import * as packing from './packing.ts';
import * as documents from './documents.ts';
import * as priceImport from './price-import.ts';
import * as reordering from './reordering.ts';
import * as setup from './setup.ts';
import {
  EVERYONE,
  BROWSERS,
  SHOPPERS,
  OWNER_AND_STAFF,
  OWNER,
  APPLICANT,
  STAFF,
  NOBODY,
} from './callers.ts';

const any = () => ({});
const byId = (s) => ({ id: s.customer.id });
const byCustomer = (s) => ({ customer_id: s.customer.id });
const byUser = (s) => ({ user_id: s.customer.id });
const byOrder = (s) => ({ order_number: s.order });
const byCart = (s) => ({ cart_id: s.cart });
const byProduct = (s) => ({ product_code: s.product.code });
const byCode = (s) => ({ code: s.product.code });

// The owner's writes then meet the lock on submitted forms, which applications/locking.test.ts covers.
const FORM = { row: byUser, read: OWNER_AND_STAFF, insert: OWNER, update: OWNER };

/** Tables and views. `row` matches the rows to try; `read`, `insert`, `update`, `delete` say who can. */
export const RELATIONS = {
  ...administration.RELATIONS,
  ...backOffice.RELATIONS,
  ...customers.RELATIONS,
  ...documents.RELATIONS,
  ...invoicing.RELATIONS,
  ...packing.RELATIONS,
  ...setup.RELATIONS,
  ...priceImport.RELATIONS,
  ...reordering.RELATIONS,
  address_accounts_view: { row: byId, read: OWNER_AND_STAFF },
  agents: { row: any, read: STAFF },
  allocations: { row: byCustomer, read: OWNER_AND_STAFF },
  audit_entries: { row: byCustomer, read: STAFF },
  brands: { row: any, read: BROWSERS },
  cart_items: { row: byCart, read: OWNER },
  cart_items_view: { row: byCart, read: OWNER },
  carts: { row: byCustomer, read: OWNER },
  control_accounts: { row: any, read: STAFF },
  credit_note_lines: { row: byOrder, read: OWNER_AND_STAFF },
  customer_master: { row: any, read: STAFF },
  customers: { row: byId, read: OWNER_AND_STAFF },
  favourites: { row: byProduct, read: OWNER, insert: OWNER, delete: OWNER },
  forms_applications: { row: byUser, read: OWNER_AND_STAFF },
  forms_applications_view: { row: byUser, read: OWNER_AND_STAFF },
  forms_banking_details: FORM,
  forms_billing_information: FORM,
  forms_business_registration: FORM,
  forms_data_protection: FORM,
  forms_declaration: FORM,
  forms_horeca_staff_form: { row: byUser, read: STAFF },
  forms_outlet_information: { ...FORM, delete: OWNER },
  forms_reference_information: FORM,
  forms_retail_information: FORM,
  forms_retail_staff_form: { row: byUser, read: STAFF },
  forms_terms_and_conditions: FORM,
  forms_user_documents: { row: byUser, read: OWNER_AND_STAFF },
  fulfilment_events: { row: byOrder, read: OWNER_AND_STAFF },
  holidays: { row: any, read: EVERYONE },
  ledger_entries: { row: byCustomer, read: OWNER_AND_STAFF },
  mail_outbox: { row: byCustomer, read: STAFF },
  office_settings: { row: any, read: STAFF },
  order_lines: { row: byOrder, read: OWNER_AND_STAFF },
  order_months_view: { row: byCustomer, read: OWNER_AND_STAFF },
  order_payments_view: { row: byOrder, read: OWNER_AND_STAFF },
  orders: { row: byOrder, read: OWNER_AND_STAFF },
  orders_view: { row: byOrder, read: OWNER_AND_STAFF },
  payment_alerts: { row: (s) => ({ payment_number: s.payment }), read: STAFF },
  payments: { row: byCustomer, read: OWNER_AND_STAFF },
  price_tags: { row: any, read: STAFF },
  product_pictures: { row: byProduct, read: BROWSERS },
  product_prices: { row: () => ({ price_tag: 'P_7Days' }), read: OWNER_AND_STAFF },
  product_sizes: { row: byProduct, read: BROWSERS },
  products: { row: byCode, read: BROWSERS },
  products_view: { row: byCode, read: SHOPPERS },
  profiles: { row: byId, read: OWNER_AND_STAFF, update: OWNER },
  profiles_view: { row: byId, read: OWNER_AND_STAFF },
  shared_registrations_view: { row: byCustomer, read: STAFF },
  shipping_addresses: { row: byCustomer, read: OWNER_AND_STAFF },
  shipping_addresses_view: { row: byCustomer, read: OWNER_AND_STAFF },
  shop_settings: { row: any, read: EVERYONE },
  statement_of_accounts_by_month_view: { row: byCustomer, read: OWNER_AND_STAFF },
  statement_of_accounts_view: { row: byCustomer, read: OWNER_AND_STAFF },
  stock_groups: { row: any, read: BROWSERS },
  terms: { row: () => ({ code: 'P_7Days' }), read: OWNER_AND_STAFF },
};

const reason = 'Access test';
const oneItem = (s) => ({ ...s.product, quantity: 1 });
const cash = (s) => ({ ...byCustomer(s), amount_sen: 1, method: 'cash' });
const ownCart = async (s) => ({ cart_id: await s.customer.addToCart(oneItem(s)) });
const ownLine = (s) => ownCart(s).then(() => oneItem(s));
const newOrder = async (s) => ({ order_number: await s.customer.orderWorth(100), reason });
const newReceipt = async (s) => ({ entry_id: await ok(s.books.receive(1)), reason });
const spareCash = (s) => ok(s.books.receive(100_000)).then(() => cash(s));
const newRefund = async (s) => ({
  entry_id: await spareCash(s).then(() => ok(s.books.refund(1))),
  reason,
});
const ownOrders = (s) => ({ orders: [s.order] });
const ownAddress = (s) => ({ address_id: s.customer.addressId });
const ownFile = async (s) => ({ path: await upload(s.customer), file_name: unique('Scan ') });
const ownDocument = async (s) => ({ form_id: (await addDocument(s.customer)).form_id });
const approval = (s) => ({
  user_id: s.applicant.id,
  status: 'approved',
  version: 2,
  staff_form: STAFF_FORM,
});

async function filledIn({ applicant: { api } }) {
  await ok(api.rpc('start_application', { category: 'retail' }));
  await ok(
    api.from('forms_retail_information').insert(answersFor('retail').forms_retail_information),
  );
}
const submitted = (s) => filledIn(s).then(() => ok(s.applicant.api.rpc('submit_application')));
const rejected = (s) => submitted(s).then(() => ok(decide(s.staff, s.applicant, 'rejected')));
const NOT_OPEN = ['no_application', 'application_locked'];

/**
 * Functions. `args` makes valid arguments afresh for each caller, and `call` says who succeeds.
 * Where outsiders get an empty answer rather than a refusal, `tells` recognises a real one.
 * `prepare` runs once beforehand. `refusals` are the codes that turn away a caller in the wrong state.
 */
export const FUNCTIONS = {
  ...administration.FUNCTIONS,
  ...backOffice.FUNCTIONS,
  ...customers.FUNCTIONS,
  ...documents.FUNCTIONS,
  ...invoicing.FUNCTIONS,
  ...packing.FUNCTIONS,
  ...priceImport.FUNCTIONS,
  ...reordering.FUNCTIONS,
  add_document: { args: ownFile, call: OWNER, refusals: ['application_locked'] },
  add_to_cart: { args: (s) => ({ items: [oneItem(s)] }), call: SHOPPERS },
  cancel_order: { args: newOrder, call: STAFF },
  change_application_form: {
    prepare: filledIn,
    args: () => ({ form: 'forms_retail_information', changes: { city: 'Klang' } }),
    call: APPLICANT,
    refusals: NOT_OPEN,
  },
  change_profile: {
    args: () => ({ changes: { first_name: 'Aminah' } }),
    call: ['applicant', ...BROWSERS],
  },
  change_cart_item: { args: ownLine, call: OWNER },
  change_customer_terms: { args: (s) => ({ ...byCustomer(s), terms: STAFF_FORM }), call: STAFF },
  claim_file_removals: { args: any, call: NOBODY },
  claim_mail: { args: any, call: NOBODY },
  claim_payment_query: { args: any, call: NOBODY },
  credit_status: {
    args: byCustomer,
    call: OWNER_AND_STAFF,
    tells: (credit) => Object.values(credit).some(Boolean),
  },
  decide_address: { args: (s) => ({ ...ownAddress(s), is_deliverable: false }), call: STAFF },
  decide_application: { prepare: submitted, args: approval, call: STAFF },
  delete_address: { args: ownAddress, call: OWNER },
  delete_user: { args: byUser, call: STAFF },
  find_payment: { args: () => ({ payment_id: 'BKL00001' }), call: NOBODY },
  finish_mail: { args: () => ({ id: 0 }), call: NOBODY },
  get_application: { args: byUser, call: OWNER_AND_STAFF, tells: Boolean },
  get_statement: {
    args: (s) => ({ ...byCustomer(s), year: 2026, month: 1 }),
    call: OWNER_AND_STAFF,
    tells: Boolean,
  },
  issue_credit_note: { args: (s) => ({ ...byOrder(s), reason, amount_sen: 1 }), call: STAFF },
  payment_warning: { args: ownOrders, call: OWNER, tells: Boolean },
  place_order: { args: ownCart, call: OWNER },
  quote_checkout: { args: any, call: SHOPPERS },
  reapply: { prepare: rejected, args: any, call: APPLICANT, refusals: ['invalid_transition'] },
  record_payment_result: { args: () => ({ payment_id: 'BKL00001', status: 'paid' }), call: NOBODY },
  record_receipt: { args: cash, call: STAFF },
  record_refund: { args: spareCash, call: STAFF },
  remove_document: { args: ownDocument, call: OWNER, refusals: ['file_locked'] },
  reverse_receipt: { args: newReceipt, call: STAFF },
  reverse_refund: { args: newRefund, call: STAFF },
  save_address: { args: (s) => ({ ...ownAddress(s), address: outlet() }), call: OWNER },
  search_products: { args: any, call: BROWSERS, tells: (rows) => rows.length > 0 },
  start_application: { args: () => ({ category: 'horeca' }), call: APPLICANT, refusals: NOT_OPEN },
  start_cart_payment: { args: ownCart, call: OWNER },
  start_invoice_payment: { args: ownOrders, call: OWNER },
  stocked_keywords: {
    args: () => ({ keywords: ['Karipap'] }),
    call: SHOPPERS,
    tells: (rows) => rows.length > 0,
  },
  submit_application: { prepare: filledIn, args: any, call: APPLICANT, refusals: NOT_OPEN },
};

/** Buckets. `folder` holds the customer's files; `read`, `list`, `insert`, `update`, `delete` say who can. */
export const BUCKETS = {
  'product-images': {
    folder: () => 'access',
    read: EVERYONE,
    list: STAFF,
    insert: STAFF,
    update: STAFF,
    delete: STAFF,
  },
  // These files are on no list. applications/documents.test.ts covers listed ones.
  'user-documents': {
    folder: (s) => s.customer.id,
    read: OWNER_AND_STAFF,
    list: OWNER_AND_STAFF,
    insert: OWNER,
    delete: OWNER,
  },
};
