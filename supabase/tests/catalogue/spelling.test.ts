// Accents and spacing count for nothing, in every search.
import { beforeAll, expect, test } from 'vitest';
import { searchPattern, unaccented } from '../../../src/lib/search-pattern.ts';
import { staff } from '../support/accounts.ts';
import { backend } from '../support/backend.ts';
import { ok } from '../support/harness.ts';

const brand = 'Ejaan';
const NAMES = [
  'Crème Brûlée',
  'Jalapeno Poppers',
  'Bœuf Smørrebrød',
  'Bánh Giò',
  'Moon Cakes',
  'Mooncake Lotus',
  'Cuttleball',
  'Char Siew Sou',
  'İSKEMBE RAVIOLI',
];
const CASES = [
  ['creme brulee', ['Crème Brûlée']],
  ['CRÈME', ['Crème Brûlée']],
  ['cre\u0300me', ['Crème Brûlée']],
  ['cremebrulee', ['Crème Brûlée']],
  ['jalapeño', ['Jalapeno Poppers']],
  ['boeuf smorrebrod', ['Bœuf Smørrebrød']],
  ['banh gio', ['Bánh Giò']],
  ['iskembe ravioli', ['İSKEMBE RAVIOLI']],
  ['ｌｏｔｕｓ', ['Mooncake Lotus']],
  ['mooncake', ['Moon Cakes', 'Mooncake Lotus']],
  ['moon cake', ['Moon Cakes', 'Mooncake Lotus']],
  ['cuttle ball', ['Cuttleball']],
  ['charsiewsou', ['Char Siew Sou']],
  ['charsie', ['Char Siew Sou']],
  ['ooncakes lotus jalapeno', []],
];
let customer;

const names = (rows) => rows.map(({ description }) => description).sort();
const market = async (options) =>
  names(await ok(customer.api.rpc('search_products', { page_size: 200, ...options })));
const listed = (view, search) =>
  staff.api.from(view).select().filter('search_text', 'imatch', searchPattern(search));

beforeAll(async () => {
  customer = await backend.newCustomer({ business_name: 'Café Dim Sum Señora’s' });
  await backend.insert('public.brands', { name: brand });
  for (const description of NAMES) await backend.newProduct(100, { description, brand });
});

test.each(CASES)('the market and the office find %j', async (query, expected) => {
  expect(await market({ query, brand })).toEqual(expected);
  expect(names(await ok(listed('manage_products_view', query).eq('brand', brand)))).toEqual(
    expected,
  );
});

test.each([
  ['springroll', 'Spring Roll, Vegetable'],
  ['springrolls', 'Spring Roll, Vegetable'],
  ['dimsum', 'Chicken Siew Mai'],
  ['fishball', 'Fish Balls'],
  ['cuttle balls', 'Cuttleball'],
])('the market finds %j', async (query, name) => {
  expect(await market({ query })).toContain(name);
});

test.each([
  ['creme brulee', 'Crème Brûlée', true],
  ['jalapeño poppers', 'Jalapeno Poppers', true],
  ['cuttle balls', 'Cuttleball', true],
  ['chicken springroll', 'Spring Roll, Chicken', false],
  ['dimsum', 'Chicken Siew Mai', false],
])('a pasted %j is %s', async (query, name, isSure) => {
  const lines = [{ query, uom: 'PKT' }];
  const [{ options, match }] = await ok(customer.api.rpc('match_order_lines', { lines }));
  expect(names(options)).toContain(name);
  expect(match !== null).toBe(isSure);
});

test.each(['cafe senora', 'dimsum', "SEÑORA'S", 'senoras'])(
  "staff's lists find a customer by %j",
  async (search) => {
    await customer.orderWorth(100);
    for (const [view, column] of [
      ['customers_view', 'id'],
      ['address_accounts_view', 'id'],
      ['receivables_view', 'customer_id'],
      ['orders_view', 'customer_id'],
    ])
      expect(await ok(listed(view, search).eq(column, customer.id)), view).not.toEqual([]);
  },
);

test('the browser and the database take accents off alike', async () => {
  const codes = [0xa0, 0x1a0, 0x1e00, 0x1f80, 0xff00].flatMap((start) =>
    Array.from({ length: 0x100 }, (_, step) => start + step),
  );
  const text = `${String.fromCodePoint(...codes)} 饺子 김치`;
  expect(await backend.sql('select private.unaccented($1) as text', [text])).toEqual([
    { text: unaccented(text) },
  ]);
});
