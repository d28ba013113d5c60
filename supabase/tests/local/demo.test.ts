import { expect, test } from 'vitest';
import { applicationOf, bucketOf } from '../support/applications.ts';
import { backend } from '../support/backend.ts';
import { ok } from '../support/harness.ts';
import { cartOf, creditOf, ordersOf } from '../support/scenes.ts';

const logIn = (name) => backend.logIn(`${name}@bekal.example`);
const horeca = (term, more = {}) => ({ status: 'approved', category: 'horeca', term, ...more });
const approvals = async ({ api }) =>
  (await ok(api.from('shipping_addresses_view').select())).map((row) => row.is_deliverable);

test.each([
  ['admin', { is_admin: true, roles: ['owner'] }],
  ...['sales', 'accounts', 'warehouse', 'driver'].map((role) => [
    role,
    { is_admin: true, roles: [role] },
  ]),
  ['chef', { customer_role: 'buyer', order_limit_sen: 30_000 }],
  ['horeca', horeca('P_30Days', { approved_credit_overdue_limit_sen: 800_000 })],
  ['weekly', horeca('P_7Days', { approved_credit_overdue_limit_sen: 100_000 })],
  ['overdue', horeca('P_14Days')],
  ['retail', { status: 'approved', category: 'retail', term: 'P_Cash' }],
  ['applicant', { status: 'pending-submission', customer_id: null }],
  ['pending', { status: 'pending-review', category: 'horeca' }],
  ['rejected', { status: 'rejected' }],
])('the %s account has its documented profile', async (name, expected) => {
  const { id, api } = await logIn(name);

  expect(await ok(api.from('profiles_view').select().eq('id', id).single())).toMatchObject({
    is_admin: false,
    ...expected,
  });
});

test('pending has a full horeca application, with a document that staff can open', async () => {
  const [pending, admin] = [await logIn('pending'), await logIn('admin')];
  const application = await applicationOf(pending, admin);
  const [document] = await ok(
    admin.api.from('forms_user_documents').select().eq('user_id', pending.id),
  );

  expect(
    Object.keys(application)
      .filter((part) => !application[part])
      .sort(),
  ).toEqual(['forms_retail_information', 'rejection_reason', 'staff_form']);
  expect(application.outlets).not.toEqual([]);
  expect((await ok(bucketOf(admin).download(document.form_url))).size).toBe(document.size_bytes);
});

test('rejected can read why', async () => {
  expect((await applicationOf(await logIn('rejected'))).rejection_reason).toMatch(/\w+ \w+/);
});

test('horeca has six months of orders, some unpaid, none past due, and room for more', async () => {
  const user = await logIn('horeca');
  const orders = await ordersOf(user);
  const credit = await creditOf(user);

  expect(new Set(orders.map((order) => order.month)).size).toBeGreaterThanOrEqual(6);
  expect(new Set(orders.map((order) => order.payment_status))).toEqual(
    new Set(['paid', 'pending-payment']),
  );
  expect(credit.is_past_due).toBe(false);
  expect(credit.available_sen).toBeGreaterThan(100_000);
  expect(await approvals(user)).toEqual(expect.arrayContaining([true, null]));
});

test('overdue has a deliverable address and an invoice past due', async () => {
  const user = await logIn('overdue');

  expect(await approvals(user)).toContain(true);
  expect(await creditOf(user)).toMatchObject({ is_past_due: true });
});

test('chain and grill have weighed orders at every step', async () => {
  const orders = [
    ...(await ordersOf(await logIn('chain'))),
    ...(await ordersOf(await logIn('grill'))),
  ];

  expect(new Set(orders.map((order) => order.fulfilment_status))).toEqual(
    new Set(['received', 'packed', 'out-for-delivery', 'completed']),
  );
  for (const { invoice_number, fulfilment_status } of orders) {
    expect(invoice_number === null).toBe(fulfilment_status === 'received');
  }
});

test('weekly and retail start with nothing in the cart, and weekly with no orders', async () => {
  const weekly = await logIn('weekly');

  expect(await approvals(weekly)).toContain(true);
  expect(await ordersOf(weekly)).toEqual([]);
  expect(await cartOf(weekly)).toEqual([]);
  expect(await cartOf(await logIn('retail'))).toEqual([]);
});

test('at least 60 pictured products in two brands are on sale, a few out of stock', async () => {
  const { api } = await logIn('retail');
  // No other test's product has both a picture and a brand.
  const sizes = await ok(
    api.from('products_view').select().like('picture_url', '%.webp').not('brand', 'is', null),
  );

  expect(new Set(sizes.map((size) => size.picture_url)).size).toBeGreaterThanOrEqual(60);
  expect(new Set(sizes.map((size) => size.brand)).size).toBe(2);
  expect(sizes.some((size) => size.is_out_of_stock)).toBe(true);
});
