// Part of the access table in table.ts: the quick ways to order.
import { unique } from '../support/harness.ts';
import {
  BROWSERS,
  either,
  LOGINS,
  OFFICE,
  ORDER_READERS,
  PRICERS,
  SEE_PRODUCTS,
  SHOPPERS,
} from './callers.ts';

const hasRows = (rows) => rows.length > 0;
const lines = () => ({ lines: [{ query: 'roti' }] });
const byOrder = (s) => ({ order_number: s.order });

export const RELATIONS = {
  product_names: { row: (s) => ({ product_code: s.product.code }), read: SEE_PRODUCTS },
  unread_words_view: { row: () => ({ words: 'barang biasa' }), read: PRICERS },
  order_choices_view: {
    row: (s) => ({ customer_id: s.customer.id }),
    read: either(LOGINS, OFFICE),
  },
};

export const FUNCTIONS = {
  add_product_name: {
    args: (s) => ({ code: s.product.code, name: unique('nama ') }),
    call: PRICERS,
  },
  remove_product_name: { args: (s) => ({ code: s.product.code, name: 'nama' }), call: PRICERS },
  find_order_products: { args: () => ({ lines: [{ searches: ['roti'] }] }), call: SHOPPERS },
  note_unread_words: { args: () => ({ words: ['barang biasa'] }), call: SHOPPERS },
  delivery_days: { args: () => ({}), call: BROWSERS, tells: hasRows },
  forget_order_choice: { args: () => ({ phrase: 'roti / ' }), call: SHOPPERS },
  match_order_lines: { args: lines, call: SHOPPERS },
  order_again: { args: byOrder, call: LOGINS },
  order_change_window: { args: byOrder, call: ORDER_READERS, tells: hasRows },
  order_guide: { args: () => ({}), call: LOGINS, tells: hasRows },
  price_items: { args: (s) => ({ items: [{ ...s.product, quantity: 2 }] }), call: SHOPPERS },
  remember_order_choices: { args: lines, call: SHOPPERS },
  withdraw_order: {
    args: async (s) => ({ order_number: await s.customer.orderWorth(100) }),
    call: LOGINS,
  },
};
