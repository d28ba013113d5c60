// Part of the access table in table.ts.
import { stage } from '../price-import/importing.ts';
import { PRICERS } from './callers.ts';

const staged = (s) => stage(s.staff, [{ ...s.product, price_tag: 'P_Promo', price_sen: 100 }]);

// Staged rows are kept in the private schema, which nobody can read through the API.
export const RELATIONS = {};

export const FUNCTIONS = {
  apply_price_import: { args: staged, call: PRICERS },
  export_price_list: { args: () => ({}), call: PRICERS },
  preview_price_import: { args: staged, call: PRICERS },
  stage_price_rows: {
    args: async (s) => ({
      ...(await staged(s)),
      batch: [{ line: 3, ...s.product, description: 'Access test' }],
    }),
    call: PRICERS,
  },
  start_price_import: {
    args: () => ({ file_name: 'prices.csv', fields: [], row_count: 1 }),
    call: PRICERS,
  },
};
