import { beforeEach, expect, test } from 'vitest';
import { staff } from '../support/accounts.ts';
import { backend } from '../support/backend.ts';
import { ok, unique } from '../support/harness.ts';
import { change } from '../support/scenes.ts';
import { accountOf } from '../support/trade.ts';
import { newLooseProduct } from '../support/weighed.ts';

let customer, customer_code, puff, beef;

const daysAgo = (days) => new Date(Date.now() - days * 86_400_000).toISOString().slice(0, 10);
const rowsOf = (sales) =>
  sales.map(([item, days, quantity, more], index) => ({
    line: index + 2,
    customer_code,
    date: daysAgo(days),
    ...item,
    quantity,
    ...more,
  }));
const load = (sales, skip_problems?) =>
  staff.api.rpc('import_sales', { rows: rowsOf(sales), skip_problems });
const guide = (args = {}) => ok(customer.api.rpc('order_guide', args));

beforeEach(async () => {
  customer_code = unique('C');
  customer = await backend.newCustomer({ customer_code });
  puff = await backend.newProduct(1250);
  beef = await newLooseProduct(6800);
});

test('past sales fill the guide at every outlet and lead the market, and leave the books alone', async () => {
  const old = await backend.newProduct(100);
  const books = () =>
    Promise.all([
      accountOf(customer),
      ok(staff.api.rpc('get_dashboard')),
      ok(customer.api.from('orders_view').select()),
    ]);
  const before = await books();
  const sales = [
    [puff, 20, 6],
    [puff, 5, 2],
    [{ code: puff.code.toUpperCase() }, 5, 1, { customer_code: customer_code.toLowerCase() }],
    [beef, 9, 2.5],
    [old, 400, 1],
  ];
  expect(await ok(load(sales))).toMatchObject({ new_count: 4, old_count: 1, problems: [] });

  expect(await guide({ address_id: customer.addressId })).toMatchObject([
    { ...puff, times_ordered: 2, last_quantity: 3, last_ordered_on: daysAgo(5) },
    { ...beef, last_grams: 2500, last_quantity: null, last_price_per_kg_sen: null },
  ]);
  expect(await ok(customer.api.rpc('search_products', { page_size: 2 }))).toMatchObject([
    { code: puff.code },
    { code: beef.code },
  ]);
  expect(await books()).toEqual(before);
});

test('a file loaded again changes only the days that differ, and an order here comes before it', async () => {
  const first = [puff, 20, 6];
  await ok(load([first, [puff, 5, 2]]));
  expect(await ok(load([first, [puff, 5, 4]]))).toMatchObject({
    new_count: 0,
    changed_count: 1,
    present_count: 1,
  });
  expect(await guide()).toMatchObject([{ times_ordered: 2, last_quantity: 4 }]);

  await customer.order({ cart_id: await customer.addToCart({ ...puff, quantity: 9 }) });
  await ok(staff.api.rpc('clear_past_sales'));
  expect(await guide()).toMatchObject([{ times_ordered: 1 }]);
  await ok(load([first]));
  expect(await guide()).toMatchObject([{ times_ordered: 2, last_quantity: 9 }]);
});

test('each fault is named once, and stops the file unless its rows are skipped', async () => {
  const sales = [
    [puff, 1, 1, { customer_code: 'NOBODY' }],
    [puff, 2, 1, { customer_code: 'NOBODY' }],
    [{ code: 'NOTHING' }, 1, 1],
    [{ ...puff, uom: 'CTN' }, 1, 1],
    [puff, 1, 1.5],
    [puff, 1, -2],
    [puff, -3, 1],
    [puff, 1, 7],
  ];
  const { problems } = await ok(staff.api.rpc('preview_sales_import', { rows: rowsOf(sales) }));
  expect(problems.map(({ line, row_count, message }) => [line, row_count, message])).toEqual([
    [2, 2, 'No customer has the code NOBODY.'],
    [4, 1, 'No product has the code NOTHING.'],
    [5, 1, `${puff.code} has no size CTN.`],
    [6, 1, expect.stringContaining('must be whole')],
    [7, 1, expect.stringContaining('A return')],
    [8, 1, expect.stringContaining('in the future')],
  ]);

  expect((await load(sales)).error.hint).toBe('import_has_problems');
  expect(await guide()).toEqual([]);
  await ok(load(sales, true));
  expect(await guide()).toMatchObject([{ times_ordered: 1, last_quantity: 7 }]);
});

test('past sales follow a size that is renamed', async () => {
  await ok(load([[puff, 1, 7]]));
  await change('product_sizes', { product_code: puff.code }, { uom: 'BAG' });
  expect(await guide()).toMatchObject([{ uom: 'BAG', last_quantity: 7 }]);
});
