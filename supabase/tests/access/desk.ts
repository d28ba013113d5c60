// Part of the access table in table.ts: the order desk and held orders.
import { ACCOUNTS, BOOK_READERS, MANAGER, ORDER_READERS, SALES } from './callers.ts';

const held = (s) => ({ order_number: s.heldOrder });

export const RELATIONS = {
  held_orders_view: { row: held, read: BOOK_READERS },
  late_releases: { row: (s) => ({ order_number: s.packedOrder }), read: ORDER_READERS },
};

const keyed = (s) => ({
  desk_order: {
    customer_id: s.customer.id,
    po_reference: 'PO-1',
    note: 'Side door',
    items: [
      { ...s.product, quantity: 1, note: 'Ripe', price_sen: 900, reason: 'Access test' },
      { description: 'Banana leaf', uom: 'BDL', quantity: 1, price_sen: 100 },
    ],
  },
});

export const FUNCTIONS = {
  decline_held_order: { args: (s) => ({ ...held(s), reason: 'Access test' }), call: ACCOUNTS },
  note_cart_item: { args: (s) => ({ ...s.product, note: 'Ripe' }), call: MANAGER },
  open_walk_in_account: { args: () => ({}), call: SALES },
  place_desk_order: { args: keyed, call: SALES },
  quote_desk_order: { args: keyed, call: SALES },
  release_order: { args: held, call: ACCOUNTS },
  search_desk_items: {
    args: (s) => ({ customer_id: s.customer.id, query: s.product.code }),
    call: SALES,
    tells: (sizes) => sizes.length > 0,
  },
};
