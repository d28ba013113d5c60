// Part of the access table in table.ts: the packers' screens.
import { SEE_ORDERS, WAREHOUSE } from './callers.ts';

const entry = {
  quantity: 0,
  weights: [1800],
  share_grams: 1000,
  batch: 'B1',
  expires_on: '2027-01-31',
  is_done: false,
};

export const RELATIONS = {
  batches_view: { row: (s) => ({ order_number: s.packedOrder }), read: SEE_ORDERS },
  substitutes_view: { row: (s) => ({ customer_id: s.customer.id }), read: WAREHOUSE },
  worksheet_entries: { row: (s) => ({ order_number: s.order }), read: WAREHOUSE },
};

export const FUNCTIONS = {
  get_worksheet: { args: (s) => ({ order_number: s.order }), call: WAREHOUSE, tells: Boolean },
  save_worksheet: {
    args: (s) => ({
      entries: [
        {
          order_number: s.order,
          line_number: 1,
          entry: { ...entry, substitute: { ...s.product, quantity: 1 } },
        },
      ],
    }),
    call: WAREHOUSE,
  },
};
