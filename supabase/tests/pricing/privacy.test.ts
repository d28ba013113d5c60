import { beforeAll, expect, test } from 'vitest';
import { RELATIONS } from '../access/table.ts';
import { staff } from '../support/accounts.ts';
import { backend } from '../support/backend.ts';
import { keyOrder } from '../support/desk.ts';
import { ok, unique } from '../support/harness.ts';
import { changeOrder, orderItems } from '../support/packing.ts';
import { givePrices, listedFor, newGroup, savePrice, setStock } from '../support/pricing.ts';
import { outcome } from '../support/scenes.ts';

// Whatever is the hotel's alone has this word or one of these prices in it.
const SECRET = 'Zarzuela';
const [OWN_SEN, GROUP_SEN] = [7_654_321, 7_654_329];
const LEAK = new RegExp(`${SECRET}|${OWN_SEN}|${GROUP_SEN}`, 'i');

let hotel, sister, rival, label, common;
beforeAll(async () => {
  [hotel, sister, rival] = [
    await backend.newCustomer(),
    await backend.newCustomer(),
    await backend.newCustomer(),
  ];
  const [brand, stock_group] = [unique(SECRET), unique(`FG_DRY_${SECRET}`)];
  await backend.insert('public.brands', { name: brand });
  await backend.insert('public.stock_groups', { code: stock_group });
  label = await backend.newProduct(500, { description: `${SECRET} Sauce`, brand, stock_group });
  common = await backend.newProduct(500);
  await backend.insert('public.product_pictures', {
    product_code: label.code,
    picture_url: `${SECRET}.webp`,
  });
  await backend.insert('public.halal_certificates', {
    product_code: label.code,
    issuer: SECRET,
    expires_on: '2099-01-01',
  });
  // The rival had it in its cart, and had chosen it once, before it was reserved.
  await rival.addToCart({ ...label, quantity: 1 });
  await ok(rival.api.rpc('remember_order_choices', { lines: [{ query: 'sos', choice: label }] }));

  const group_id = await newGroup(hotel, sister);
  await ok(staff.api.rpc('reserve_product', { code: label.code, group_ids: [group_id] }));
  await givePrices(hotel, common, { price_sen: OWN_SEN });
  await ok(savePrice({ group_id, ...common, price_sen: GROUP_SEN }));
  await ok(savePrice({ price_tag: 'P_7Days', ...label, price_sen: 450 }));
  await setStock(label, 5);
  await orderItems(hotel, [{ ...label, quantity: 1 }]);
});

/** All that a customer can ask for, from every table and view and every way of searching. */
async function allSeenBy({ api }) {
  const relations = Object.keys(RELATIONS).map((name) => api.from(name).select());
  const lines = [SECRET, 'zarzuella sauce', label.code, common.code, 'sos'].map((query) => ({
    query,
  }));
  const searches = [
    ...[SECRET, 'zarzuella', label.code, common.code].map((query) => ({ query })),
    ...['new', 'trending', 'untried'].map((shelf) => ({ shelf })),
    ...['recommended', 'z-a', 'price-low-high', 'price-high-low'].map((sort) => ({ sort })),
    { keyword: SECRET },
  ];
  const replies = [
    ...relations,
    ...[label, common].flatMap(({ code }) => [
      ...['products', 'products_view'].map((name) => api.from(name).select().match({ code })),
      ...['product_sizes', 'product_prices', 'special_prices'].map((name) =>
        api.from(name).select().eq('product_code', code),
      ),
    ]),
    ...searches.map((asked) => api.rpc('search_products', asked)),
    api.rpc('match_order_lines', { lines }),
    api.rpc('stocked_keywords', { keywords: [SECRET] }),
    api.rpc('get_price_list', { after_code: label.code.slice(0, -1) }),
    api.rpc('order_guide', { customer_id: hotel.id }),
    api.rpc('price_items', { items: [{ ...common, quantity: 1 }], customer_id: hotel.id }),
    api.rpc('explain_price', { customer_id: hotel.id, ...common }),
  ];
  const seen = [];
  for (const request of replies)
    seen.push({ path: request.url.pathname, text: JSON.stringify((await request).data) });
  return seen;
}

const pathsWith = (seen, pattern) => [
  ...new Set(
    seen.filter(({ text }) => pattern.test(text)).map(({ path }) => path.split('/').at(-1)),
  ),
];

test('another customer finds no trace of the product or the prices, where their owner does', async () => {
  const [seen, ownSeen] = [await allSeenBy(rival), await allSeenBy(hotel)];

  expect(pathsWith(seen, LEAK)).toEqual([]);
  // The line that it had put in its own cart holds only the code.
  expect(pathsWith(seen, new RegExp(label.code))).toEqual(['cart_items']);
  expect(pathsWith(ownSeen, LEAK)).toEqual(
    expect.arrayContaining([
      ...[
        'brands',
        'stock_groups',
        'products',
        'products_view',
        'product_pictures',
        'halal_certificates',
        'special_prices',
      ],
      ...[
        'search_products',
        'match_order_lines',
        'stocked_keywords',
        'get_price_list',
        'order_guide',
        'price_items',
      ],
    ]),
  );
});

test('a customer of the same group gets the group’s price and product, and not the other’s own', async () => {
  expect((await listedFor(sister, common)).price_sen).toBe(GROUP_SEN);
  expect((await listedFor(sister, label)).price_sen).toBe(450);
  expect(await ok(sister.api.from('special_prices').select().eq('price_sen', OWN_SEN))).toEqual([]);
});

test('nobody else can order it, by any way, and no refusal names it', async () => {
  const item = { ...label, quantity: 1 };
  const number = await orderItems(rival, [{ ...common, quantity: 1 }]);
  const replies = [
    await rival.api.rpc('add_to_cart', { items: [item] }),
    await changeOrder(rival, number, { items: [item] }),
    await changeOrder(rival, number, { items: [item, item] }),
    await keyOrder(staff, rival, [item]),
  ];

  expect(replies.map(outcome)).toEqual(Array(4).fill('404 not_sold'));
  expect(JSON.stringify(replies)).not.toMatch(LEAK);
  expect(await ok(rival.api.from('order_lines').select('code').eq('order_number', number))).toEqual(
    [{ code: common.code }],
  );
  expect(outcome(await rival.api.from('favourites').insert({ product_code: label.code }))).toBe(
    '403 42501',
  );
});

test('a product stays hidden when its last customer is deleted, until staff open it', async () => {
  const [gone, product] = [await backend.newCustomer(), await backend.newProduct(100)];
  await ok(staff.api.rpc('reserve_product', { code: product.code, customer_ids: [gone.id] }));
  await ok(staff.api.rpc('delete_user', { user_id: gone.id }));

  expect(await listedFor(rival, product)).toBeNull();
  await ok(staff.api.rpc('reserve_product', { code: product.code }));
  expect(await ok(rival.api.rpc('search_products', { query: product.code }))).toHaveLength(1);
});
