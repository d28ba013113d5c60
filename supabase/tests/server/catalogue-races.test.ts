import { expect, test } from 'vitest';
import { actAs } from '../../local/backend/logins.ts';
import { backend } from '../support/backend.ts';
import { ok, unique } from '../support/harness.ts';
import { cartOf, outcome } from '../support/scenes.ts';
import { outcomes, times, untilWaiting } from './race.ts';

test('two writers who price one product for different tags both reach the market', async () => {
  const { code } = await backend.newProduct(100);
  await backend.sql('delete from public.product_prices where product_code = $1', [code]);
  const price = (sql, tag) =>
    sql.query("insert into public.product_prices values ($1, 'PKT', $2, 100)", [code, tag]);

  let second;
  await backend.database.transaction(async (sql) => {
    await price(sql, 'P_7Days');
    second = price(backend.database, 'P_Agent');
    await untilWaiting(sql, 1);
  });
  await second;

  for (const price_tag of ['P_7Days', 'P_Agent']) {
    const { api } = await backend.newCustomer({ price_tag });
    expect(await ok(api.rpc('search_products', { query: code }))).toMatchObject([{ code }]);
  }
});

/** A product with a brand, and a staged price list that changes both its name and its price. */
async function stagedImport(api) {
  const brand = unique('Brand ');
  await backend.insert('public.brands', { name: brand });
  const { code, uom } = await backend.newProduct(100, { brand });
  const row = { line: 2, code, uom, price_tag: 'P_Agent', price_sen: 150, description: 'New' };
  const start = { file_name: 'prices.csv', fields: ['brand'], row_count: 1 };
  const import_id = await ok(api.rpc('start_price_import', start));
  await ok(api.rpc('stage_price_rows', { import_id, batch: [{ ...row, brand: `${brand} II` }] }));
  return { import_id, brand, code, prices: [{ uom, price_tag: 'P_Retail', price_sen: null }] };
}

const EDITS = {
  save_brand: ({ brand }) => ({ old_name: brand, name: `${brand} Renamed` }),
  change_product: ({ code }) => ({ code, changes: { is_out_of_stock: true } }),
  set_product_prices: ({ code, prices }) => ({ code, prices }),
  save_product_size: ({ code }) => ({ code, uom: 'PKT', is_active: false }),
  create_product: ({ brand }) => ({ product: { code: unique('N-'), description: 'Kuih', brand } }),
};

test.each(Object.keys(EDITS))('%s during a price import waits, and both succeed', async (name) => {
  const { api } = await backend.newStaff();
  const scene = await stagedImport(api);
  const replies = [];
  await backend.database.transaction(async (sql) => {
    // Stops the import after it has taken its locks, and before it has written anything.
    await sql.script('lock table private.price_import_rows in access exclusive mode');
    replies.push(api.rpc('apply_price_import', { import_id: scene.import_id }).then(outcome));
    await untilWaiting(sql, 1);
    replies.push(api.rpc(name, EDITS[name](scene)).then(outcome));
    await untilWaiting(sql, 2);
  });
  expect(await Promise.all(replies)).toEqual(['200', expect.stringMatching(/^20[04]$/)]);
});

test('an unfinished edit of one product holds up neither another product nor a shopper', async () => {
  const [staff, customer] = [await backend.newStaff(), await backend.newCustomer()];
  const [held, other] = [await backend.newProduct(100), await backend.newProduct(100)];
  const prices = [{ uom: 'PKT', price_tag: 'P_Retail', price_sen: 120 }];
  const promptly = (request) => ok(request.abortSignal(AbortSignal.timeout(10_000)));
  await backend.database.transaction(async (sql) => {
    await actAs(sql, staff.id);
    await sql.query(`select public.change_product($1, '{"description": "Held"}')`, [held.code]);
    await promptly(staff.api.rpc('set_product_prices', { code: other.code, prices }));
    await promptly(customer.api.rpc('add_to_cart', { items: [{ ...held, quantity: 3 }] }));
  });
  expect(await cartOf(customer)).toMatchObject([{ description: 'Held', line_total_sen: 300 }]);
});

test('products that leave markets in opposite orders do not deadlock, and the counts hold', async () => {
  const { api } = await backend.newStaff();
  const tags = ['P_Agent', 'P_Promo', 'P_Retail'];
  const products = await times(8, () => backend.newProduct(100));
  const replies = await Promise.all(
    products.map(({ code, uom }, index) => {
      const order = index % 2 ? tags : tags.toReversed();
      const prices = order.map((price_tag) => ({ uom, price_tag, price_sen: null }));
      return api.rpc('set_product_prices', { code, prices });
    }),
  );
  expect(outcomes(replies)).toEqual(Array(8).fill('204'));
  const customer = await backend.newCustomer({ price_tag: 'P_Promo' });
  const [{ total_count }] = await ok(customer.api.rpc('search_products', { page_size: 1 }));
  const [{ count }] = await backend.sql(
    'select count(distinct product_code)::integer from private.customer_prices where customer_id = $1',
    [customer.id],
  );
  expect(total_count).toBe(count);
});
