import { readFileSync } from 'node:fs';
import { afterAll, expect, test } from 'vitest';
import { newReader, report, score } from '../../local/tools/reader-scoring.ts';
import { startFreshShop } from '../support/backend.ts';
import { harnessFor, ok } from '../support/harness.ts';
import { outcome } from '../support/scenes.ts';

// The labels are true of the demo catalogue alone, and other tests add to the shared one.
const shop = await startFreshShop();
const backend = harnessFor(shop);
afterAll(() => shop.stop());

const LABELLED = readFileSync(new URL('pasted-lines.txt', import.meta.url), 'utf8')
  .split('\n')
  .filter((line) => line && !line.startsWith('#'))
  .map((line) => line.split(' | '));

/** What each line is taken to mean without asking, such as "00120 CTN 3". */
async function outright(user, list) {
  const { body } = await backend.callFunction('read-order', user.token, { text: list });
  return body.lines.map(({ match, quantity, grams }) =>
    match ? `${match.code} ${match.uom} ${quantity ?? grams / 1000}` : undefined,
  );
}

test('no labelled message is matched wrongly, and nine in ten of the clear ones are matched outright', async () => {
  const messages = JSON.parse(readFileSync(new URL('demo-messages.json', import.meta.url), 'utf8'));
  const scored = await score(await newReader(shop, 'P_7Days'), messages);
  const clear = scored.filter(({ items }) => items.length > 0);
  expect(
    scored.filter(({ isWrong }) => isWrong),
    report(scored),
  ).toEqual([]);
  expect(
    clear.filter(({ isRight }) => isRight).length / clear.length,
    report(scored, true),
  ).toBeGreaterThan(0.9);
}, 60_000);

test('no labelled line is matched wrongly, and nine in ten of the clear ones are matched outright', async () => {
  const customer = await backend.newCustomer();
  const results = [];
  for (const [text] of LABELLED)
    results.push((await outright(customer, text)).filter(Boolean).join());
  const judged = LABELLED.map(([text, label], index) => ({ text, label, result: results[index] }));
  expect(judged.filter(({ label, result }) => result && result !== label)).toEqual([]);

  const clear = judged.filter(({ label }) => !['ask', 'none'].includes(label));
  const asked = clear.filter(({ result }) => !result).map(({ text }) => text);
  console.info(`Of ${judged.length} lines ${clear.length} are clear. Not matched outright:`, asked);
  expect(asked.length / clear.length).toBeLessThanOrEqual(0.1);
}, 60_000);

test('a choice is remembered for that customer alone, and a size bought before is the usual one', async () => {
  const [customer, other] = [await backend.newCustomer(), await backend.newCustomer()];
  const lines = [{ query: 'Samosa', uom: 'BOX', choice: { code: 'SM-03', uom: 'CTN' } }];
  await ok(customer.api.rpc('remember_order_choices', { lines }));
  await customer.order({
    cart_id: await customer.addToCart({ code: 'SR-01', uom: 'PKT', quantity: 1 }),
  });

  const list = '5 kotak samosa\nSR-01 x 24';
  expect(await outright(customer, list)).toEqual(['SM-03 CTN 5', 'SR-01 PKT 24']);
  expect(await outright(other, list)).toEqual([undefined, undefined]);
});

test('a size that the line names counts for more than a remembered one', async () => {
  const customer = await backend.newCustomer();
  const lines = [{ query: 'canai', uom: 'BOX', choice: { code: 'RC-01', uom: 'CTN' } }];
  await ok(customer.api.rpc('remember_order_choices', { lines }));
  expect(await outright(customer, 'canai 2 kotak')).toEqual(['RC-01 BOX 2']);
});

test('a list past 500 lines, or no list, is refused', async () => {
  const { api } = await backend.newCustomer();
  const match = async (lines) => outcome(await api.rpc('match_order_lines', { lines }));
  expect(await match(Array(501).fill({ query: 'roti' }))).toBe('400 too_many_lines');
  expect(await match({ query: 'roti' })).toBe('400 invalid_lines');
  expect(await ok(api.rpc('match_order_lines', { lines: [{}, 7] }))).toEqual(
    Array(2).fill({ options: [], match: null }),
  );
});

test('among thousands of like products, a line does no work for each, even with an unknown word', async () => {
  await backend.database.script(`
    insert into public.products (code, description)
    select 'Z' || n, 'Zongzi ' || case when n % 100 = 0 then 'Keladi ' else '' end || n
    from generate_series(1, 3100) as n;
    insert into public.products (code, description) values ('ZONG', 'Bak Chang');
    analyze public.products, private.search_index;
    insert into public.product_sizes select code, 'PKT' from public.products where code in ('Z1', 'Z3000', 'ZONG');
    insert into public.product_prices select product_code, uom, 'P_7Days', 100
    from public.product_sizes where product_code like 'Z%'`);
  const { api, id } = await backend.newCustomer();
  const match = (...queries) =>
    ok(api.rpc('match_order_lines', { lines: queries.map((query) => ({ query })) }));

  // Counted and not timed, so that a busy machine cannot decide it.
  const [{ calls }] = await backend.database.transaction(async (sql) => {
    await sql.script("set local track_functions = 'all'");
    for (const query of ['zongzi', 'zongzi keladi besar'])
      await sql.query('select private.products_meant($1, $2)', [id, query]);
    return sql.query('select sum(calls)::integer as calls from pg_stat_xact_user_functions');
  });
  expect(calls).toBeLessThan(500);

  const [unknown] = await match('zongzi keladi besar');
  expect(unknown.options[0].code).toBe('Z3000');
  // Too many fit to weigh them all, so only a code can be sure.
  const [vague, code] = await match('zongzi', 'zong');
  expect([unknown.match, vague.match, code.match.code]).toEqual([null, null, 'ZONG']);
});
