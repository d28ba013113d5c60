// Who can do what to the customer's things. Whatever is not listed here must be refused, and
// whatever the database exposes must be listed. `s` is the scene that scene.ts sets.
import { ok } from '../support/harness.ts';

// In the order of the scene's callers. `other` is another approved customer.
const EVERYONE = ['visitor', 'applicant', 'customer', 'other', 'staff'];
const BROWSERS = ['customer', 'other', 'staff'];
const SHOPPERS = ['customer', 'other'];
const OWNER_AND_STAFF = ['customer', 'staff'];
const OWNER = ['customer'];
const STAFF = ['staff'];

const any = () => ({});
const byId = (s) => ({ id: s.customer.id });
const byCustomer = (s) => ({ customer_id: s.customer.id });
const byOrder = (s) => ({ order_number: s.order });
const byCart = (s) => ({ cart_id: s.cart });
const byProduct = (s) => ({ product_code: s.product.code });
const byCode = (s) => ({ code: s.product.code });

/** Tables and views. `row` matches the rows to try; `read`, `insert`, `update`, `delete` say who can. */
export const RELATIONS = {
  agents: { row: any, read: STAFF },
  allocations: { row: byCustomer, read: OWNER_AND_STAFF },
  audit_entries: { row: byCustomer, read: STAFF },
  brands: { row: any, read: BROWSERS },
  cart_items: { row: byCart, read: OWNER },
  cart_items_view: { row: byCart, read: OWNER },
  carts: { row: byCustomer, read: OWNER },
  control_accounts: { row: any, read: STAFF },
  credit_note_lines: { row: byOrder, read: OWNER_AND_STAFF },
  customers: { row: byId, read: OWNER_AND_STAFF },
  favourites: { row: byProduct, read: OWNER, insert: OWNER, delete: OWNER },
  fulfilment_events: { row: byOrder, read: OWNER_AND_STAFF },
  holidays: { row: any, read: EVERYONE },
  ledger_entries: { row: byCustomer, read: OWNER_AND_STAFF },
  office_settings: { row: any, read: STAFF },
  order_lines: { row: byOrder, read: OWNER_AND_STAFF },
  order_months_view: { row: byCustomer, read: OWNER_AND_STAFF },
  orders: { row: byOrder, read: OWNER_AND_STAFF },
  orders_view: { row: byOrder, read: OWNER_AND_STAFF },
  price_tags: { row: any, read: STAFF },
  product_pictures: { row: byProduct, read: BROWSERS },
  product_prices: { row: () => ({ price_tag: 'P_7Days' }), read: OWNER_AND_STAFF },
  product_sizes: { row: byProduct, read: BROWSERS },
  products: { row: byCode, read: BROWSERS },
  products_view: { row: byCode, read: SHOPPERS },
  profiles: { row: byId, read: OWNER_AND_STAFF, update: OWNER },
  profiles_view: { row: byId, read: OWNER_AND_STAFF },
  shipping_addresses: { row: byCustomer, read: OWNER_AND_STAFF },
  shipping_addresses_view: { row: byCustomer, read: OWNER_AND_STAFF },
  shop_settings: { row: any, read: EVERYONE },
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

/**
 * Functions. `args` makes valid arguments afresh for each caller, and `call` says who succeeds.
 * Where outsiders get an empty answer rather than a refusal, `tells` recognises a real one.
 */
export const FUNCTIONS = {
  add_to_cart: { args: (s) => ({ items: [oneItem(s)] }), call: SHOPPERS },
  cancel_order: { args: newOrder, call: STAFF },
  change_cart_item: { args: ownLine, call: OWNER },
  credit_status: {
    args: byCustomer,
    call: OWNER_AND_STAFF,
    tells: (credit) => Object.values(credit).some(Boolean),
  },
  issue_credit_note: { args: (s) => ({ ...byOrder(s), reason, amount_sen: 1 }), call: STAFF },
  place_order: { args: ownCart, call: OWNER },
  quote_checkout: { args: any, call: SHOPPERS },
  record_receipt: { args: cash, call: STAFF },
  record_refund: { args: spareCash, call: STAFF },
  reverse_receipt: { args: newReceipt, call: STAFF },
  search_products: { args: any, call: BROWSERS, tells: (rows) => rows.length > 0 },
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
};
