// Part of the list in editors.ts.
import { staff } from '../support/accounts.ts';
import { backend } from '../support/backend.ts';
import { ok, unique } from '../support/harness.ts';
import { newZone, saveZone } from '../support/runs.ts';

const rowOf = (relation, key) => () => ok(staff.api.from(relation).select().match(key).single());

export const BOARD_EDITORS = {
  async save_address_delivery() {
    const { addressId: address_id } = await backend.newCustomer();
    return {
      table: 'shipping_addresses',
      field: ['receiving_hours', 'Mornings', 'After 2 pm'],
      other: ['delivery_instructions', 'Back lane'],
      read: rowOf('shipping_addresses_view', { address_id }),
      save: (changes, expected) =>
        staff.api.rpc('save_address_delivery', { address_id, changes, expected }),
    };
  },
  async save_run() {
    const [{ id }] = await backend.sql(
      "insert into public.runs (day, name) values ('2002-02-02', $1) returning id::integer",
      [unique('Lorry ')],
    );
    return {
      table: 'runs',
      field: ['name', unique('Van '), unique('Van ')],
      other: ['driver_id', staff.id],
      read: rowOf('runs', { id }),
      save: (changes, expected) => staff.api.rpc('save_run', { id, changes, expected }),
    };
  },
  async save_zone() {
    const { id } = await newZone();
    return {
      table: 'delivery_zones',
      field: ['delivery_fee_sen', 500, 700],
      other: ['minimum_order_sen', 5000],
      read: rowOf('delivery_zones_view', { id }),
      save: (changes, expected) => saveZone(changes, id, expected),
    };
  },
};
