// Part of the access table in table.ts: setting up a new shop.
import { STAFF } from './callers.ts';

export const RELATIONS = {
  setup_steps_view: { row: () => ({}), read: STAFF },
};
