// What a fixture asks the release. The calls are kept with their answers, so a change here leaves
// earlier fixtures as they are.
import assert from 'node:assert/strict';
import { ADMIN } from './trade.ts';

/** These go by the real clock, or list what the software offers and not what a shop has stored. */
const NOT_ASKED = ['failed_mail_view', 'setup_steps_view'];

/** A later release may add rows to the first, and the second is too long for one reply. */
const ASKED_IN_PART = {
  holidays: [{ name: 'Stocktake' }],
  product_prices: [{ price_tag: 'P_Agent' }, { price_tag: 'P_30Days' }, { price_tag: 'P_C.O.D' }],
};

/** Work in hand may be stored in a new way. What counts is that it is finished as before. */
const NOT_KEPT = {
  payments: ['draft', 'next_query_at'],
  mail_outbox: ['details', 'next_attempt_at'],
};

const OWN_ROWS = [
  'profiles_view',
  'cart_items_view',
  'statement_of_accounts_view',
  'forms_user_documents',
  'payments',
];

async function answered(calls, call) {
  const answer = await calls.call(call);
  if (call.from) {
    assert(answer.length < 1000, `${call.from} is cut off.`);
    for (const row of answer) for (const name of NOT_KEPT[call.from] ?? []) delete row[name];
  }
  return { ...call, answer };
}

/** All that staff can read, and each login's own account, statements and documents. */
export async function recordStoredData({ shop, calls, passwords }, { saver, phrase }) {
  const recorded = [];
  const ask = async (call) => recorded[recorded.push(await answered(calls, call)) - 1].answer;
  const relations = await shop.database.query(`
    select relname from pg_class where relnamespace = 'public'::regnamespace and relkind in ('r', 'v')
      and has_table_privilege('authenticated', oid, 'select') order by 1`);
  for (const { relname: from } of relations.filter(({ relname }) => !NOT_ASKED.includes(relname))) {
    for (const args of ASKED_IN_PART[from] ?? [{}]) await ask({ as: ADMIN, from, args });
  }
  await ask({ as: ADMIN, bucket: 'product-images', path: 'own.png' });

  for (const as of Object.keys(passwords).filter((email) => email !== ADMIN)) {
    const own = {};
    for (const from of OWN_ROWS) own[from] = await ask({ as, from });
    if (own.profiles_view[0].status === 'approved') await ask({ as, rpc: 'credit_status' });
    for (const { year_issued: year, month_issued: month } of own.statement_of_accounts_view) {
      await ask({ as, rpc: 'get_statement', args: { year, month } });
    }
    for (const { form_url: path } of own.forms_user_documents)
      await ask({ as, bucket: 'user-documents', path });
  }
  await ask({ as: saver, rpc: 'search_products', args: { query: 'karipap', sort: 'a-z' } });
  const [line] = await ask({ as: saver, rpc: 'match_order_lines', args: { lines: [phrase] } });
  assert(line.match, 'The choice was not remembered.');
  delete line.options;
  return recorded;
}

const textsIn = (value) =>
  typeof value === 'string' ? [value] : Object.values(value ?? {}).flatMap(textsIn);

/** Each unsent mail, by what any wording of it must say: its names, figures, dates and link. */
export async function recordMail({ shop, calls }) {
  const queued = await shop.database.query(
    'select kind, recipient, details from public.mail_outbox where sent_at is null order by is_bulk, id',
  );
  const sent = await calls.sendMail();
  assert.deepEqual(
    sent.map(({ to }) => to),
    queued.map(({ recipient }) => recipient),
  );
  return sent.map(({ to, text }, index) => {
    const { kind, details } = queued[index];
    const names = textsIn(details).filter(
      (name) => /[A-Z\P{ASCII}]/u.test(name) && text.includes(name),
    );
    return {
      kind,
      to,
      facts: [...new Set([...names, ...text.match(/\/\S+|[\w-]*\d[\w/.,-]*\w/g)])],
    };
  });
}

/** How the release finishes what was under way, and where its numbers go on from. */
export async function recordCarryingOn({ calls }, unfinished) {
  const { owner, saver, invitee, token, openCart, receipt, late } = unfinished;
  const recorded = [];
  const ask = async (call) => recorded[recorded.push(await answered(calls, call)) - 1].answer;

  const [{ payment_id }] = await calls.call({
    as: owner,
    from: 'payments',
    args: { status: 'pending' },
  });
  await calls.settlePayments();
  const [paid] = await ask({ as: owner, from: 'payments', args: { payment_id } });
  assert(paid.made_order, 'The pending payment made no order.');

  await ask({ as: invitee, rpc: 'accept_invitation', args: { token } });
  const cart = { cart_id: openCart, shipping_address_id: null };
  const placed = await ask({ as: saver, edge: 'order', args: cart });
  for (const [as, order_number] of [
    [owner, paid.orders[0]],
    [invitee, placed.order_number],
  ]) {
    await ask({ as, from: 'orders_view', args: { order_number } });
    await ask({ as, from: 'order_lines', args: { order_number } });
    await ask({ as, rpc: 'credit_status' });
  }

  await ask({ as: ADMIN, rpc: 'record_receipt', args: receipt });
  const credit = { order_number: late, reason: 'Short', amount_sen: 150 };
  await ask({ as: ADMIN, rpc: 'issue_credit_note', args: credit });
  const id = await ask({ as: ADMIN, rpc: 'export_to_accounting' });
  await ask({ as: ADMIN, from: 'accounting_batches', args: { id } });
  await ask({ as: ADMIN, from: 'receivables_view' });
  return recorded;
}
