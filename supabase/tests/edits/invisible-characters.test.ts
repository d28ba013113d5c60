import { expect, test } from 'vitest';
import { stage } from '../price-import/importing.ts';
import { staff } from '../support/accounts.ts';
import { fillApplication, outlet } from '../support/applications.ts';
import { backend } from '../support/backend.ts';
import { ok, unique } from '../support/harness.ts';
import { outcome } from '../support/scenes.ts';

const call = (name, args) => staff.api.rpc(name, args);
const UNSEEN = [...'\u200b\u200c\u200d\u2060\ufeff\u00ad\u200e\u202e\ufe0f\u3164\u0007\u{e0041}'];
const within = (name, character) => name.slice(0, 3) + character + name.slice(3);

const TERMS = {
  category: 'horeca',
  price_tag: 'P_7Days',
  term: 'P_7Days',
  approved_credit_limit_sen: 0,
  approved_credit_overdue_limit_sen: 0,
};

/** Each gives a way to add a name, and the column that it is stored in. */
const NAMES = {
  'products.code': () => (code) =>
    call('create_product', { product: { code, description: 'Kuih' } }),
  'brands.name': () => (name) => call('save_brand', { name }),
  'stock_groups.code': () => (code) => call('add_stock_group', { code }),
  'control_accounts.code': () => (code) =>
    call('save_lookup', {
      list: 'control_accounts',
      entry: { code, description: 'Test' },
      is_new: true,
    }),
  'customers.customer_code': () => (customer_code) =>
    call('create_customer', {
      customer: { ...TERMS, customer_code, business_name: unique('Kafe ') },
    }),
  'customers.business_name': () => (business_name) =>
    call('create_customer', { customer: { ...TERMS, business_name } }),
  async 'shipping_addresses.outlet_name'() {
    const { api } = await backend.newCustomer();
    return (name) => api.rpc('save_address', { address: outlet(name) });
  },
  async 'forms_outlet_information.outlet_name'() {
    const { api } = await fillApplication(backend, 'horeca');
    return (name) => api.from('forms_outlet_information').insert(outlet(name));
  },
};

test.each(Object.keys(NAMES))('what cannot be seen makes no twin in %s', async (place) => {
  const [table, column] = place.split('.');
  const add = await NAMES[place]();
  const name = unique('É ');

  await ok(add(`\u200b${name}\u00a0`));
  expect(await ok(staff.api.from(table).select().eq(column, name))).toHaveLength(1);

  const twins = [
    ...UNSEEN.map((character) => within(name, character)),
    name.normalize('NFD'),
    name.replace(' ', '\u00a0'),
    name.replace(' ', '  '),
  ];
  for (const twin of twins)
    expect(outcome(await add(twin)), escape(twin)).toMatch(/^409 (name|code)_taken$/);
});

test('a size with an unseen character is the size without, and a code of nothing else is no code', async () => {
  const { code } = await backend.newProduct(100);
  await ok(call('save_product_size', { code, uom: 'P\u200bKT' }));
  expect(await ok(staff.api.from('product_sizes').select().eq('product_code', code))).toHaveLength(
    1,
  );
  expect(outcome(await call('add_stock_group', { code: '\u200b\u200d' }))).toBe('400 incomplete');
});

test('emoji and scripts that need joiners are stored as typed', async () => {
  const scotland = '🏴\u{e0067}\u{e0062}\u{e0073}\u{e0063}\u{e0074}\u{e007f}';
  for (const text of [
    '👩\u200d🍳',
    '❤\ufe0f\u200d🔥',
    '1\ufe0f\u20e3',
    '®\ufe0f',
    scotland,
    'می\u200cخورم',
    '咖喱',
  ]) {
    const name = `${unique('Brand ')} ${text}`;
    await ok(call('save_brand', { name }));
    expect(await ok(staff.api.from('brands').select().eq('name', name)), text).toHaveLength(1);
  }
});

test('a stored name with an unseen character still works, and gets no twin', async () => {
  const [clean, brand] = [unique('Z-'), `${unique('Brand ')}\u200b`];
  const code = within(clean, '\u200b');
  await backend.insert('public.brands', { name: brand });
  await backend.insert('public.products', { code, description: 'Kuih', brand });
  await backend.insert('public.product_sizes', { product_code: code, uom: 'PKT\u200b' });

  await ok(call('change_product', { code, changes: { remark1: 'Frozen' } }));
  await ok(
    call('set_product_prices', {
      code,
      prices: [{ uom: 'PKT\u200b', price_tag: 'P_Agent', price_sen: 100 }],
    }),
  );
  expect(
    outcome(await call('create_product', { product: { code: clean, description: 'Kuih' } })),
  ).toBe('409 name_taken');

  const row = {
    code: clean,
    uom: 'PKT',
    brand: brand.slice(0, -1),
    price_tag: 'P_Agent',
    price_sen: 120,
  };
  expect(await ok(call('apply_price_import', await stage(staff, [row])))).toMatchObject({
    new_products: 0,
    changed_products: 0,
    new_prices: 0,
    changed_prices: 1,
  });
});

test('imported rows find their product or customer, whichever side has the unseen character', async () => {
  const { code, uom } = await backend.newProduct(100);
  const price = { code: within(code, '\u200b'), uom, price_tag: 'P_Agent', price_sen: 120 };
  expect(await ok(call('apply_price_import', await stage(staff, [price])))).toMatchObject({
    changed_prices: 1,
  });

  const [one, other] = [unique('C-'), unique('C-')];
  await backend.newCustomer({ customer_code: one });
  await backend.newCustomer({ customer_code: `${other}\u200b` });
  const rows = [`${one}\u200b`, other].map((code, index) => ({
    line: index + 2,
    code,
    company_name: 'Kafe',
  }));
  expect(await ok(call('preview_customer_import', { rows }))).toMatchObject({
    added: [],
    problems: [],
  });
});
