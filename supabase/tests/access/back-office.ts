// Part of the access table in table.ts: orders, money and oversight.
import { staff } from '../support/accounts.ts';
import { ok, unique } from '../support/harness.ts';
import { importInvoices, newAccount } from '../support/trade.ts';
import { OWNER_AND_STAFF, STAFF } from './callers.ts';

const any = () => ({});

async function importedCredit() {
  const customer = await newAccount();
  await ok(importInvoices(customer, [unique('CN-'), '2026-01-05', -100]));
  const { id } = await ok(
    staff.api.from('ledger_entries').select().eq('customer_id', customer.id).single(),
  );
  return { entry_id: id, reason: 'Mistake' };
}

export const RELATIONS = {
  accounting_batches: { row: any, read: STAFF },
  delivery_days_view: { row: any, read: STAFF },
  failed_mail_view: { row: any, read: STAFF },
  invoice_balances_view: { row: (s) => ({ order_number: s.order }), read: OWNER_AND_STAFF },
  order_lines_view: { row: (s) => ({ order_number: s.order }), read: OWNER_AND_STAFF },
  receivables_total_view: { row: any, read: STAFF },
  receivables_view: { row: (s) => ({ customer_id: s.customer.id }), read: STAFF },
};

export const FUNCTIONS = {
  export_to_accounting: { prepare: (s) => s.customer.orderWorth(100), args: any, call: STAFF },
  get_dashboard: { args: any, call: STAFF },
  get_pick_list: { args: () => ({ day: '2027-01-04' }), call: STAFF, tells: Boolean },
  move_orders: { args: (s) => ({ orders: [s.order], status: 'packed' }), call: STAFF },
  preview_export: { args: any, call: STAFF },
  resolve_payment_alert: { args: () => ({ id: 0 }), call: STAFF },
  retry_mail: { args: () => ({ id: 0 }), call: STAFF },
  withdraw_imported_credit: { args: importedCredit, call: STAFF },
};
