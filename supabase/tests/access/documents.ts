// Part of the access table in table.ts: what is printed and mailed.
import { NOBODY, OWNER_AND_STAFF, STAFF } from './callers.ts';
import { orderOf } from '../support/scenes.ts';

const byOrder = (s) => ({ order_number: s.order });

async function statementMonth(s) {
  const { year, month } = await orderOf(s.customer, s.order);
  return { customer_id: s.customer.id, year, month };
}

export const RELATIONS = {
  printed_credit_notes_view: { row: byOrder, read: OWNER_AND_STAFF },
  printed_invoices_view: { row: byOrder, read: OWNER_AND_STAFF },
};

export const FUNCTIONS = {
  get_printed_statement: { args: statementMonth, call: OWNER_AND_STAFF, tells: Boolean },
  mail_documents: { args: () => ({ id: 0 }), call: NOBODY },
  mail_statement: { args: statementMonth, call: STAFF },
};
