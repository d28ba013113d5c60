// Part of the access table in table.ts: what is printed and mailed.
import { BOOK_READERS, NOBODY, OFFICE, ORDER_READERS } from './callers.ts';
import { orderOf } from '../support/scenes.ts';

const byOrder = (s) => ({ order_number: s.order });

async function statementMonth(s) {
  const { year, month } = await orderOf(s.customer, s.order);
  return { customer_id: s.customer.id, year, month };
}

export const RELATIONS = {
  printed_credit_notes_view: { row: byOrder, read: BOOK_READERS },
  printed_invoices_view: { row: byOrder, read: ORDER_READERS },
};

export const FUNCTIONS = {
  get_printed_statement: { args: statementMonth, call: BOOK_READERS, tells: Boolean },
  mail_documents: { args: () => ({ id: 0 }), call: NOBODY },
  mail_statement: { args: statementMonth, call: OFFICE },
};
