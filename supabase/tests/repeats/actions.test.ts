// Every action that a person can repeat, read from the database so that a new one is tested too.
import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { FUNCTIONS_IN_DATABASE, tablesHolding } from '../limits/catalogue.ts';
import { validCall } from '../limits/valid-call.ts';
import { backend } from '../support/backend.ts';
import { ok } from '../support/harness.ts';
import { cartOf, cartWorth, customerOwing, ledgerOf, outcome } from '../support/scenes.ts';

const EXEMPT = {
  start_invoice_payment: 'The gateway takes each payment once, and nothing is paid by starting one',
  start_cart_payment: 'Likewise, and a cart that credit pays for is ordered once',
  start_price_import: 'Changes nothing in the shop',
  stage_price_rows: 'Changes nothing in the shop, and passes over lines that it has',
  preview_price_import: 'Only reads',
  preview_bank_statement: 'Only reads, under the lock that loading takes',
  propose_bank_matches: 'Posts nothing, and each call goes on where the last stopped',
  preview_customer_import: 'Only reads',
  preview_invoice_import: 'Only reads',
  preview_sales_import: 'Only reads',
  preview_price_change: 'Only reads',
  preview_special_prices: 'Only reads',
  preview_stock_import: 'Only reads',
  remember_columns: 'Changes nothing in the shop, and the latest choice wins',
  quote_desk_order: 'Only reads, under the lock that ordering takes',
  quote_order_change: 'Only reads, under the lock that a change takes',
  quote_packing: 'Only reads, under the lock that packing takes',
  redeem_sign_in_code: 'Works once by design, and its result is a password, which is not kept',
  fetch_my_runs: 'Only reads, and notes which stops the phone was given',
  export_price_list: 'Only reads, and notes that it did',
};
// Which says whether to ask first, and is no part of what is asked for.
const NOT_COMPARED = ['request_id', 'refuse_duplicate', 'is_another'];

const WRITERS = FUNCTIONS_IN_DATABASE.filter((one) => one.isForUsers && !one.isReadOnly);
const ACTIONS = WRITERS.filter(({ fields }) => fields.some(({ name }) => name === 'request_id'));

const once = () => ({ request_id: crypto.randomUUID() });

/** The latest row that any table of the shop has had added or changed. */
async function lastWrite() {
  const tables = await backend.sql(`select oid::regclass::text as name from pg_class
    where relkind = 'r' and relnamespace::regnamespace::text in ('public', 'private')`);
  const each = tables.map(
    ({ name }) => `select max(xmin::text::bigint) as id, count(*) from ${name}`,
  );
  return backend.sql(
    `select max(id)::text, sum(count)::text from (${each.join(' union all ')}) each`,
  );
}

test('every function that writes takes a request id', () => {
  const others = WRITERS.filter((one) => !ACTIONS.includes(one)).map(({ name }) => name);
  expect(others.sort()).toEqual(Object.keys(EXEMPT).sort());
});

test('the app calls none of them but through `act`, which supplies the id', () => {
  const direct = readdirSync('src', { recursive: true })
    .filter((file) => /\.tsx?$/.test(file))
    .flatMap((file) => [
      ...readFileSync(`src/${file}`, 'utf8').matchAll(/\.rpc\(\s*'(\w+)'(?!.*request_id)/g),
    ])
    .map(([, name]) => name);
  expect(direct).toContain('get_statement');
  expect(ACTIONS.map(({ name }) => name).filter((name) => direct.includes(name))).toEqual([]);
});

test.each(ACTIONS)('a repeat of $name gives the first result and does nothing', async (action) => {
  const { args, commit } = await validCall(action);
  const { request_id } = once();
  const body = JSON.stringify({ ...args, request_id });
  const first = await commit(body);
  const written = await lastWrite();

  expect(first.status, first.text).toBeLessThan(300);
  expect(await commit(body)).toEqual(first);
  expect(await lastWrite()).toEqual(written);

  // Had the first try differed in any one argument, this would be no repeat of it.
  const compared = action.fields.filter(({ name }) => !NOT_COMPARED.includes(name));
  const [kept] = await backend.sql(
    `update private.requests set arguments = arguments || jsonb_build_object('f' || $2::text, 'other')
     where id_digest = sha256(uuid_send($1::uuid)) and action = $3
     returning (select count(*)::integer from jsonb_object_keys(arguments))`,
    [request_id, String(compared.length), action.name],
  );
  expect(kept.count).toBe(Math.max(compared.length, 1));
  expect(JSON.parse((await commit(body)).text).hint).toBe('request_reused');
});

test('adding four to the cart again leaves four, and another quantity is refused', async () => {
  const customer = await backend.newCustomer();
  const [product, id] = [await backend.newProduct(100), once()];
  const add = (quantity) =>
    customer.api.rpc('add_to_cart', { items: [{ ...product, quantity }], ...id });

  expect(outcome(await add(1000))).toBe('400 invalid_quantity');
  expect([await add(4), await add(4), await add(5)].map(outcome)).toEqual([
    '200',
    '200',
    '409 request_reused',
  ]);
  expect(await cartOf(customer)).toMatchObject([{ quantity: 4 }]);
});

test("one customer cannot read another's result by its request id", async () => {
  const [first, second] = [await backend.newCustomer(), await backend.newCustomer()];
  const request = { items: [{ ...(await backend.newProduct(100)), quantity: 1 }], ...once() };
  await ok(first.api.rpc('add_to_cart', request));
  expect(outcome(await second.api.rpc('add_to_cart', request))).toBe('409 request_reused');
});

test('an order tried again with another reference is refused, not confirmed', async () => {
  const customer = await backend.newCustomer();
  const request = { cart_id: await cartWorth(customer, 100), po_reference: 'PO-1', ...once() };
  const placed = await customer.order(request);

  expect(await customer.order(request)).toEqual(placed);
  expect(outcome(await customer.order({ ...request, po_reference: 'PO-2' }))).toBe(
    '409 request_reused',
  );
});

test('a receipt tried again with a corrected reference names the one that stands', async () => {
  const { customer, staff } = await customerOwing();
  const id = once();
  await ok(staff.receive(500, { reference: 'IBG 1', ...id }));
  const { error } = await staff.receive(500, { reference: 'IBG 7', ...id });

  const [receipt, ...others] = await ledgerOf(customer);
  expect(error.message).toContain(`already posted as ${receipt.document_number}`);
  expect([receipt.reference, others]).toEqual(['IBG 1', []]);
});

test('the same bank reference, amount and day is questioned, on any account, unless reversed', async () => {
  const [{ staff }, other] = [await customerOwing(), await customerOwing()];
  const reference = `IBG ${crypto.randomUUID()}`;
  const asking = { reference: reference.toLowerCase().replace(' ', ''), refuse_duplicate: true };
  const first = await ok(staff.receive(500, { reference }));

  expect(outcome(await other.staff.receive(500, asking))).toBe('409 duplicate_receipt');
  const punctuated = { ...asking, reference: reference.replace(' ', '/').replaceAll('-', '.') };
  expect(outcome(await staff.receive(500, punctuated))).toBe('409 duplicate_receipt');
  expect(outcome(await staff.receive(501, asking))).toBe('200');
  await ok(staff.reverse(first));
  expect(outcome(await staff.receive(500, asking))).toBe('200');
  expect(outcome(await staff.receive(500, { reference }))).toBe('200');
});

test("an invitation's token is given again, and yet is stored nowhere", async () => {
  const { customer, staff } = await customerOwing();
  const request = { customer_id: customer.id, ...once() };
  const token = await ok(staff.api.rpc('invite_to_customer', request));

  expect(await ok(staff.api.rpc('invite_to_customer', request))).toBe(token);
  expect(await ok(staff.api.rpc('read_invitation', { token }))).toMatchObject({ status: 'open' });
  expect(await tablesHolding(token)).toEqual([]);
});

test('a login that is not staff keeps only its latest 1,000 requests', async () => {
  const { id, api } = await backend.newCustomer();
  await backend.sql(
    `insert into private.requests (id_digest, user_id, action, arguments)
     select uuid_send(gen_random_uuid()), $1, 'old', '{}' from generate_series(1, 1005)`,
    [id],
  );
  await ok(api.rpc('change_cart_item', { code: 'A', uom: 'PKT', quantity: 0, ...once() }));
  const kept = await backend.sql('select action from private.requests where user_id = $1', [id]);
  expect(kept).toHaveLength(1000);
  expect(kept).toContainEqual({ action: 'change_cart_item' });
});
