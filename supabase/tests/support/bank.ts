import { staff } from './accounts.ts';
import { backend } from './backend.ts';
import { ok, unique } from './harness.ts';

/** A bank account, and a clerk who works on it. A line is `[date, amount_sen, text, balance_sen]`. */
export async function newBank(fields = {}, { api } = staff) {
  const id = await ok(
    api.rpc('save_bank_account', { account: { name: unique('Bank '), ...fields } }),
  );
  const load = (lines, more = {}) =>
    api.rpc('load_bank_statement', {
      bank_account_id: id,
      lines: lines.map(([date, amount_sen, text, balance_sen]) => ({
        date,
        amount_sen,
        text,
        balance_sen,
      })),
      ...more,
    });
  async function lines() {
    while (await ok(api.rpc('propose_bank_matches')));
    return ok(api.from('bank_lines_view').select().eq('bank_account_id', id).order('id'));
  }
  return {
    id,
    load,
    lines,
    /** Loads these, and gives them back with their proposals. */
    async receive(...added) {
      await ok(load(added));
      return (await lines()).slice(-added.length);
    },
    match: (line, parts, more = {}) =>
      api.rpc('match_bank_line', { id: line.id, parts: [parts].flat(), ...more }),
    confirm: (...sure) => api.rpc('confirm_bank_lines', { ids: sure.map((line) => line.id) }),
    undo: (line) => api.rpc('reopen_bank_line', { id: line.id }),
  };
}

/** A customer with these open invoices, each `[number, date, due_sen]`. */
export async function debtor(business_name, invoices, fields = {}) {
  const customer_code = unique('C').slice(0, 10).toUpperCase();
  const customer = await backend.newCustomer({ business_name, customer_code, ...fields });
  const rows = invoices.map(([invoice_number, invoice_date, due_sen], index) => ({
    line: index + 2,
    customer_code: fields.customer_code ?? customer_code,
    invoice_number,
    invoice_date,
    due_sen,
  }));
  if (rows.length) await ok(staff.api.rpc('import_invoices', { rows }));
  const owed = () =>
    ok(
      customer.api
        .from('orders_view')
        .select('order_number, due_sen')
        .order('invoice_date')
        .order('invoice_number'),
    );
  const orders = (await owed()).map(({ order_number }) => order_number);
  return { ...customer, orders, dues: async () => (await owed()).map(({ due_sen }) => due_sen) };
}

export const numbersIn = ({ proposal }) =>
  proposal.invoices?.map((one) => one.invoice_number) ?? [];
