import { expect, test } from 'vitest';
import { readOrder } from '../../functions/_shared/reading/read-order.ts';
import { stemOf } from '../../functions/_shared/reading/words.ts';
import { staff } from '../support/accounts.ts';
import { backend } from '../support/backend.ts';
import { ok } from '../support/harness.ts';
import { at, change, outcome } from '../support/scenes.ts';

const call = ({ token }, text, customer_id?) =>
  backend.callFunction('read-order', token, { text, customer_id });
const linesOf = async (user, text) => (await call(user, text)).body.lines;
/** A word that no other test's product has. */
const newWord = () =>
  crypto
    .randomUUID()
    .replace(/[\d-]/g, (digit) => 'ghijklmnop'[digit] ?? '')
    .slice(0, 12);

test('a message gives its lines, its day and its PO number', async () => {
  const customer = await backend.newCustomer();
  await at('2027-01-06 23:50');
  const { body } = await call(
    customer,
    'Salam, esok RC-01 dua karton dan WT-05 setengah kilo. PO 77 tq',
  );
  expect(body).toMatchObject({
    lines: [
      { text: 'RC-01 dua karton', quantity: 2, grams: null, match: { code: 'RC-01', uom: 'CTN' } },
      { quantity: null, grams: 500, match: { code: 'WT-05', uom: 'KG' } },
    ],
    delivery_date: '2027-01-07',
    po_reference: '77',
  });
});

test('a weight that fits several products offers first the one that is sold by weight', async () => {
  const [line] = await linesOf(await backend.newCustomer(), 'udang 6 kg');
  expect(line).toMatchObject({ grams: 6000, match: null });
  expect(line.options[0]).toMatchObject({ code: 'WT-09', uom: 'KG' });
  expect(line.wanted.problem).toBeUndefined();
});

test('staff and the shop itself read for a customer, and nobody else does', async () => {
  const [customer, other] = [await backend.newCustomer(), await backend.newCustomer()];
  const text = 'RC-01 2 ctn\nzzqx 3 pkt';
  const own = (await call(customer, text)).body;
  expect((await call(staff, text, customer.id)).body).toEqual(own);
  expect(await readOrder(backend.serviceRole(), { text, customerId: customer.id })).toEqual(own);

  const refused = [
    call(other, text, customer.id),
    call(staff, text),
    call(await backend.newApplicant(), 'hi'),
    call({}, text),
  ];
  expect((await Promise.all(refused)).map(({ status }) => status)).toEqual([403, 403, 403, 401]);
  await expect(readOrder(backend.serviceRole(), { text })).rejects.toThrow('approved');
});

test('bad requests are refused with their cause, and odd characters are only text', async () => {
  const customer = await backend.newCustomer();
  const messageFor = async (text) => (await call(customer, text)).body.error.message;
  expect(await messageFor(7)).toContain('text must be');
  expect(await messageFor('鸡'.repeat(100_001))).toContain('100,000 characters');
  expect(await messageFor('roti 1\n'.repeat(501))).toContain('500 lines');
  for (const text of [
    "'); drop -- 2",
    'a:* & !b <-> 2',
    '\0\ud800 roti\\ 2',
    'кофе 2',
    '__proto__ 2',
    '𠀀 2',
    '',
  ])
    expect((await call(customer, text)).status, text).toBe(200);
  expect(await linesOf(customer, 'RC-01 2 ctn\n'.repeat(230))).toHaveLength(230);
  for (const search of ['!roti', 'roti &'])
    expect(
      outcome(await customer.api.rpc('find_order_products', { lines: [{ searches: [search] }] })),
    ).toBe('400 invalid_lines');
});

test('what the customer buys settles a tie, until it has bought both', async () => {
  const [customer, word] = [await backend.newCustomer(), newWord()];
  const mild = await backend.newProduct(100, { description: `${word} Original` });
  const hot = await backend.newProduct(100, { description: `${word} Pedas` });
  const buy = async (item) =>
    customer.order({ cart_id: await customer.addToCart({ ...item, quantity: 1 }) });
  const match = async () => (await linesOf(customer, `${word} 2 pkt`))[0].match;

  expect(await match()).toBeNull();
  await buy(hot);
  expect(await match()).toEqual(hot);
  await buy(mild);
  expect(await match()).toBeNull();
});

test('a product that the customer cannot buy is never offered, and a new name is read at once', async () => {
  const [customer, word] = [await backend.newCustomer(), newWord()];
  const product = await backend.newProduct(100);
  await change('products', { code: product.code }, { description: word });
  expect(await linesOf(customer, `${word} 2`)).toMatchObject([{ match: product }]);
  await change('products', { code: product.code }, { is_active: false });
  expect(await linesOf(customer, `${word} 2`)).toMatchObject([{ match: null, options: [] }]);
});

test('words that fail are counted, and match once staff have named their product', async () => {
  const [first, second, name] = [
    await backend.newCustomer(),
    await backend.newCustomer(),
    `${newWord()} 宝贝`,
  ];
  const [product, other] = [await backend.newProduct(100), await backend.newProduct(100)];
  const unread = () => ok(staff.api.from('unread_words_view').select().eq('words', name));
  for (const customer of [first, first, second]) await linesOf(customer, `${name} 2 pkt`);
  expect(await unread()).toMatchObject([{ times: 2, customers: 2 }]);

  await ok(staff.api.rpc('add_product_name', { code: product.code, name }));
  expect(await unread()).toEqual([]);
  expect(await linesOf(first, `${name}三包`)).toMatchObject([{ quantity: 3, match: product }]);
  const add = async (given) =>
    outcome(await staff.api.rpc('add_product_name', { code: other.code, name: given }));
  expect([await add(name.toUpperCase()), await add(' - ')]).toEqual([
    '409 name_taken',
    '400 invalid',
  ]);

  await ok(staff.api.rpc('remove_product_name', { code: product.code, name }));
  expect(await linesOf(first, `${name} 2 pkt`)).toMatchObject([{ match: null }]);
  const audited = await backend.sql(
    "select from public.audit_entries where $1 in (before ->> 'other_name', after ->> 'other_name')",
    [name],
  );
  expect(audited).toHaveLength(2);
});

test('the index and the reader stem alike', async () => {
  const words =
    'fries fry chillies bass tomatoes pie pies cheeses soy baby curry eggs us nanas'.split(' ');
  const [{ stems }] = await backend.sql(
    "select array_to_string(private.reading_words($1), ' ') as stems",
    [words.join(' ')],
  );
  expect(stems).toBe(words.map(stemOf).join(' '));
});
