// Part of the access table in table.ts: the quick ways to order.
import { BROWSERS, either, LOGINS, OFFICE, ORDER_READERS, SHOPPERS } from './callers.ts';

const hasRows = (rows) => rows.length > 0;
const lines = () => ({ lines: [{ query: 'roti' }] });
const byOrder = (s) => ({ order_number: s.order });

export const RELATIONS = {
  order_choices_view: {
    row: (s) => ({ customer_id: s.customer.id }),
    read: either(LOGINS, OFFICE),
  },
};

export const FUNCTIONS = {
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
