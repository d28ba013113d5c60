import { onTestFinished } from 'vitest';
import { backend } from './backend.ts';
import { ok } from './harness.ts';

/** Stops the business clock at a Malaysian time until the test ends. */
export async function at(time) {
  onTestFinished(() => backend.setClock(null));
  await backend.setClock(time);
}

/** Sets fields, as the database's owner, on the rows that match. */
export async function change(table, where, fields) {
  const columns = Object.keys(fields).join(', ');
  await backend.sql(
    `update public.${table} t
     set (${columns}) = (select ${columns} from jsonb_populate_record(null::public.${table}, $1::jsonb))
     where to_jsonb(t) @> $2::jsonb`,
    [JSON.stringify(fields), JSON.stringify(where)],
  );
}

/** Changes a one-row settings table until the test ends. */
export async function withSettings(fields, table = 'shop_settings') {
  const [before] = await backend.sql(
    `select ${Object.keys(fields).join(', ')} from public.${table}`,
  );
  onTestFinished(() => change(table, {}, before));
  await change(table, {}, fields);
}

/** Adds holidays until the test ends. Use years that the migrations list none for. */
export async function withHolidays(...days) {
  onTestFinished(async () => {
    await backend.sql("delete from public.holidays where name = 'Test holiday'");
  });
  await backend.insert('public.holidays', ...days.map((day) => ({ day, name: 'Test holiday' })));
}

/** Puts a new product of this price in the customer's cart and returns the cart's id. */
export async function cartWorth(customer, priceSen, quantity = 1) {
  return customer.addToCart({ ...(await backend.newProduct(priceSen)), quantity });
}

/** A further login of an existing customer. */
export async function newColleague(customer) {
  const user = await backend.newApplicant();
  await change('profiles', { id: user.id }, { customer_id: customer.id });
  return user;
}

export const ordersOf = (user) => ok(user.api.from('orders_view').select().order('order_number'));

export const orderOf = (user, number) =>
  ok(user.api.from('orders_view').select().eq('order_number', number).single());

export const linesOf = (user, number) =>
  ok(user.api.from('order_lines').select().eq('order_number', number).order('line_number'));

export const cartOf = (user) => ok(user.api.from('cart_items_view').select().order('position'));

export const creditOf = (user) => ok(user.api.rpc('credit_status'));

export const ledgerOf = (user) => ok(user.api.from('ledger_entries').select().order('id'));

/** What is still owed on each of the customer's invoices, oldest first. */
export const duesOf = async (user) => (await ordersOf(user)).map((order) => order.due_sen);

/** "409 credit_limit" from a function's or supabase-js's reply, or just the status of a success. */
export function outcome({ status, body, error }) {
  return [status, body?.error?.code ?? error?.hint ?? error?.code].filter(Boolean).join(' ');
}

/** A member of staff who posts to one customer's ledger. */
export async function bookkeeperFor(customer) {
  const { api } = await backend.newStaff();
  const money = (amount_sen) => ({ customer_id: customer.id, amount_sen, method: 'cash' });
  const reason = 'Agreed by phone';
  return {
    api,
    receive: (sen, more = {}) => api.rpc('record_receipt', { ...money(sen), ...more }),
    refund: (sen, more = {}) => api.rpc('record_refund', { ...money(sen), ...more }),
    reverse: (entry_id, more = {}) => api.rpc('reverse_receipt', { entry_id, reason, ...more }),
    credit: (order_number, more) => api.rpc('issue_credit_note', { order_number, reason, ...more }),
    cancel: (order_number, more = {}) => api.rpc('cancel_order', { order_number, reason, ...more }),
  };
}

/** A customer with an unpaid invoice for each amount, and its bookkeeper. */
export async function customerOwing(...amountsSen) {
  const customer = await backend.newCustomer();
  const orders = [];
  for (const sen of amountsSen) orders.push(await customer.orderWorth(sen));
  return { customer, orders, staff: await bookkeeperFor(customer) };
}
