import { expect, test } from 'vitest';
import { staff } from '../support/accounts.ts';
import { backend } from '../support/backend.ts';
import { ok } from '../support/harness.ts';
import { at, outcome } from '../support/scenes.ts';

const TELUR = { code: 'KP-05', uom: 'PKT' };

const remember = ({ api }, line) => ok(api.rpc('remember_order_choices', { lines: [line] }));
const read = async ({ api }, line) =>
  (await ok(api.rpc('match_order_lines', { lines: [line] })))[0];
const choicesOf = ({ id }, { api }) =>
  ok(api.from('order_choices_view').select().eq('customer_id', id));

test.each([
  ['cartons became packets', { query: 'karipap telur', uom: 'CTN', choice: TELUR }],
  [
    'a bare number was recounted',
    { query: 'karipap', quantity: 2, choice: { ...TELUR, quantity: 24 } },
  ],
  [
    'boxes were recounted as cartons',
    {
      query: 'samosa',
      uom: 'BOX',
      quantity: 4,
      choice: { code: 'SM-03', uom: 'CTN', quantity: 1 },
    },
  ],
])('where %s, the choice is offered first and is not sure', async (_, line) => {
  const customer = await backend.newCustomer();
  await remember(customer, line);
  const { match, options } = await read(customer, line);
  expect([match, options[0].code]).toEqual([null, line.choice.code]);
});

test('another quantity of the size that the line names leaves the choice sure', async () => {
  const customer = await backend.newCustomer();
  const line = { query: 'karipap', uom: 'PKT', quantity: 2, choice: { ...TELUR, quantity: 3 } };
  await remember(customer, line);
  expect((await read(customer, line)).match).toEqual({ ...TELUR, basis: 'remembered' });
});

test('a choice lapses after 30 days, or after 180 once it has been made again', async () => {
  const customer = await backend.newCustomer();
  const line = { query: 'karipap', choice: TELUR };
  async function isKeptOn(day) {
    await at(`${day} 07:00`);
    return (await read(customer, line)).match !== null;
  }
  await at('2043-01-01 07:00');
  await remember(customer, line);
  await remember(customer, line);
  expect([await isKeptOn('2043-01-31'), await isKeptOn('2043-02-01')]).toEqual([true, false]);
  expect(await choicesOf(customer, customer)).toEqual([]);
  await remember(customer, line);
  expect([await isKeptOn('2043-07-31'), await isKeptOn('2043-08-01')]).toEqual([true, false]);
});

test('a customer, or staff for it, can see and forget a choice, and nobody else can', async () => {
  const [customer, other] = [await backend.newCustomer(), await backend.newCustomer()];
  for (const query of ['Yang Biasa', 'karipap']) await remember(customer, { query, choice: TELUR });
  const forget = ({ api }, phrase, customer_id?) =>
    api.rpc('forget_order_choice', { phrase, customer_id });

  await ok(forget(other, 'karipap / '));
  expect(outcome(await forget(other, 'karipap / ', customer.id))).toMatch(/^403/);
  expect(await choicesOf(customer, other)).toEqual([]);
  expect(await choicesOf(customer, staff)).toHaveLength(2);

  await ok(forget(staff, 'karipap / ', customer.id));
  expect((await read(customer, { query: 'karipap' })).match).toBeNull();
  const [left] = await choicesOf(customer, customer);
  expect(left).toMatchObject({ ...TELUR, words: 'Yang Biasa', description: 'Karipap Telur Jumbo' });
  await ok(forget(customer, left.phrase));
  expect(await choicesOf(customer, customer)).toEqual([]);
});

test('a cancelled order sets no usual size and recommends nothing', async () => {
  const customer = await backend.newCustomer();
  const recommended = () => ok(customer.api.rpc('search_products', { query: 'roll' }));
  const before = await recommended();
  const cart_id = await customer.addToCart({ code: 'SR-01', uom: 'CTN', quantity: 1 });
  const { order_number } = (await customer.order({ cart_id })).body;
  expect((await read(customer, { query: 'SR-01' })).match.basis).toBe('usual-size');
  expect(await recommended()).not.toEqual(before);

  await ok(customer.api.rpc('withdraw_order', { order_number }));
  expect(await recommended()).toEqual(before);
  expect((await read(customer, { query: 'SR-01' })).match).toBeNull();
});
