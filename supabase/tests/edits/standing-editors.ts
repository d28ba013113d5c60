// Part of the list in editors.ts.
import { standingFor } from '../standing/scenes.ts';
import { backend } from '../support/backend.ts';
import { ok } from '../support/harness.ts';

export const STANDING_EDITORS = {
  async save_standing_order() {
    const customer = await backend.newCustomer();
    const { id } = await standingFor(customer, { weekdays: [2] });
    return {
      table: 'standing_orders',
      field: ['note', 'Back door', 'Front door'],
      other: ['po_reference', 'PO-7'],
      read: () => ok(customer.api.from('standing_orders_view').select().single()),
      save: (changes, expected) =>
        customer.api.rpc('save_standing_order', { standing_order: { id, ...changes }, expected }),
      restore: () => ok(customer.api.rpc('end_standing_order', { id })),
    };
  },
};
