// Part of the access table in table.ts: billing contacts, statements for all, reminders, collections,
// adjustments, and looking up online payments.
import { backend } from '../support/backend.ts';
import { ok } from '../support/harness.ts';
import { orderOf } from '../support/scenes.ts';
import { ACCOUNTS, BOOK_READERS, either, OFFICE } from './callers.ts';

const MONTH = '2001-01-01';
const byCustomer = (s) => ({ customer_id: s.customer.id });
const rebate = (s) => ({ ...byCustomer(s), kind: 'rebate', amount_sen: 1, reason: 'Access test' });

export async function addChasingRows(staff, { id: customer_id }) {
  const changes = { billing_emails: ['payables@test.example'] };
  await ok(staff.api.rpc('change_billing', { customer_id, changes }));
  await ok(staff.api.rpc('add_collection_note', { customer_id, note: 'Called' }));
  await backend.insert('public.statement_mailings', { customer_id, month: MONTH, recipients: [] });
  await backend.insert('public.reminders', {
    customer_id,
    sent_on: MONTH,
    recipients: [],
    orders: [],
    amount_sen: 1,
  });
  await backend.sql('insert into public.statement_runs values ($1, true) on conflict do nothing', [
    MONTH,
  ]);
}

export const RELATIONS = {
  billing_preferences: { row: byCustomer, read: BOOK_READERS },
  billing_view: { row: byCustomer, read: BOOK_READERS },
  collection_notes: { row: byCustomer, read: OFFICE },
  // The demo's late payers. chasing/collections.test.ts has a customer look for its own row.
  collections_view: { row: () => ({}), read: OFFICE },
  online_payments_view: { row: byCustomer, read: OFFICE },
  reminders: { row: byCustomer, read: OFFICE },
  statement_mailings: { row: byCustomer, read: OFFICE },
  statement_runs: { row: () => ({ month: MONTH }), read: either(OFFICE, 'rep') },
};

async function thisMonth(s) {
  const { year, month } = await orderOf(s.customer, s.order);
  return { year, month };
}

const hasCustomers = ({ customers }) => customers.length > 0;

export const FUNCTIONS = {
  add_collection_note: { args: (s) => ({ ...byCustomer(s), note: 'Called' }), call: OFFICE },
  change_billing: {
    args: (s) => ({ ...byCustomer(s), changes: { billing_emails: ['a@test.example'] } }),
    call: BOOK_READERS,
  },
  get_ageing_report: { args: () => ({}), call: OFFICE, tells: hasCustomers },
  get_printed_statements: {
    args: async (s) => ({ ...(await thisMonth(s)), customer_ids: [s.customer.id] }),
    call: OFFICE,
    tells: (statements) => statements.length > 0,
  },
  list_statements: { args: thisMonth, call: OFFICE, tells: hasCustomers },
  mail_statements: { args: () => ({ year: 2001, month: 1 }), call: ACCOUNTS },
  recheck_payment: {
    args: (s) =>
      ok(s.staff.api.from('payments').select('payment_id').eq('number', s.payment).single()),
    call: ACCOUNTS,
  },
  record_adjustment: { args: rebate, call: ACCOUNTS },
  reverse_adjustment: {
    args: async (s) => ({
      entry_id: await ok(s.staff.api.rpc('record_adjustment', rebate(s))),
      reason: 'Access test',
    }),
    call: ACCOUNTS,
  },
};
