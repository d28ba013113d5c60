// What the access table cannot show: limits within a permission, and changing who has one.
import { expect, test } from 'vitest';
import { race } from '../server/race.ts';
import { profileOf, staff } from '../support/accounts.ts';
import { decide, submitApplication } from '../support/applications.ts';
import { backend } from '../support/backend.ts';
import { ok, unique } from '../support/harness.ts';
import { orderItems, pack } from '../support/packing.ts';
import { creditOf, customerOwing, orderOf, outcome } from '../support/scenes.ts';
import { withoutStaff } from '../support/staff.ts';
import { importInvoices, NEW_CUSTOMER, newAccount } from '../support/trade.ts';

const [sales, accounts, warehouse] = [
  await backend.newStaff('sales'),
  await backend.newStaff('accounts'),
  await backend.newStaff('warehouse'),
];
const setRoles = (actor, { id }, changes) =>
  actor.api.rpc('change_staff', { user_id: id, changes });

async function newAgent() {
  const code = unique('P_');
  await backend.insert('public.agents', { code, description: 'Test agent' });
  return code;
}

test('a role is added to those held, and a change holds from the next request on the same token', async () => {
  const user = await backend.newApplicant();
  const grant = (role) => staff.api.rpc('grant_staff_access', { email: user.email, role });
  const debts = async () => (await ok(user.api.from('receivables_view').select().limit(1))).length;

  await ok(grant('warehouse'));
  expect(await debts()).toBe(0);
  await ok(grant('accounts'));
  expect(await profileOf(user)).toMatchObject({ is_admin: true, roles: ['accounts', 'warehouse'] });
  expect(await debts()).toBe(1);
  expect(outcome(await grant('accounts'))).toBe('409 already_staff');
  expect(outcome(await grant('chef'))).toBe('400 invalid_role');

  await ok(setRoles(staff, user, { roles: ['driver'] }));
  expect(await debts()).toBe(0);
  expect((await user.api.rpc('move_orders', { orders: [1], status: 'packed' })).error.message).toBe(
    'Only an owner, or someone in sales or warehouse, can do this.',
  );
  expect(outcome(await setRoles(staff, user, { roles: [] }))).toBe('400 invalid_role');
});

test('the last owner stays, whatever other staff there are', async () => {
  await withoutStaff();
  const [owner] = [await backend.newStaff(), await backend.newStaff('accounts')];

  expect(outcome(await setRoles(owner, owner, { roles: ['sales'] }))).toBe('409 last_staff');
  expect(outcome(await owner.api.rpc('remove_staff_access', { user_id: owner.id }))).toBe(
    '409 last_staff',
  );
  expect((await profileOf(owner)).roles).toEqual(['owner']);
});

test.runIf(process.env.TEST_POSTGRES_URL)(
  'of two owners who demote each other at once, one stays',
  async () => {
    await withoutStaff();
    const [one, two] = [await backend.newStaff(), await backend.newStaff()];

    const replies = await race(
      'profiles',
      () =>
        Promise.all([
          setRoles(one, two, { roles: ['sales'] }),
          setRoles(two, one, { roles: ['sales'] }),
        ]),
      2,
    );

    expect(replies.map(outcome).sort()).toEqual(['204', '403 not_permitted']);
  },
);

test('a packer reads an order and prints its invoice, and learns nothing of what is owed', async () => {
  const { orders, staff: books } = await customerOwing(5000);
  await ok(books.receive(2000));
  const printed = warehouse.api
    .from('printed_invoices_view')
    .select()
    .eq('order_number', orders[0]);
  const oldDebtor = await newAccount();
  await ok(importInvoices(oldDebtor, [unique('IV-'), '2026-01-05', 900]));

  expect(await orderOf(warehouse, orders[0])).toMatchObject({
    total_sen: 5000,
    payment_status: 'invoiced',
    due_sen: null,
    is_past_due: false,
  });
  expect(await ok(printed.single())).toMatchObject({
    total_sen: 5000,
    paid_sen: null,
    due_sen: null,
  });
  for (const name of ['orders', 'invoices'])
    expect(await ok(warehouse.api.from(name).select().eq('customer_id', oldDebtor.id))).toEqual([]);
  expect(await orderOf(accounts, orders[0])).toMatchObject({ due_sen: 3000 });
});

test('the books come out the same when a packer packs short', async () => {
  const customer = await backend.newCustomer();
  const order = await orderItems(customer, [{ ...(await backend.newProduct(1000)), quantity: 5 }]);

  await ok(pack(warehouse, order, [1, { quantity: 3 }]));

  expect(await creditOf(customer)).toMatchObject({ outstanding_sen: 3000 });
});

test("only the office charges a substitute's own price, and a packer can then finish the order", async () => {
  const customer = await backend.newCustomer({ invoice_at: 'packing' });
  const order_number = await orderItems(customer, [
    { ...(await backend.newProduct(1000)), quantity: 2 },
  ]);
  const dearer = { ...(await backend.newProduct(1500)), quantity: 1, is_at_own_price: true };
  const entry = { quantity: 1, substitute: dearer, is_done: true };
  const note = ({ api }) =>
    api.rpc('save_worksheet', { entries: [{ order_number, line_number: 1, entry }] });
  const finish = () => pack(warehouse, order_number, [1, { quantity: 1, substitute: dearer }]);

  expect([outcome(await note(warehouse)), outcome(await finish())]).toEqual(
    Array(2).fill('403 not_permitted'),
  );
  await ok(note(staff));
  await ok(finish());

  expect((await orderOf(customer, order_number)).total_sen).toBe(2500);
});

test('sales gives no credit by any route, and accounts sets no prices', async () => {
  const { id: customer_id } = await backend.newCustomer({ approved_credit_overdue_limit_sen: 100 });
  const terms = (who, terms) => who.api.rpc('change_customer_terms', { customer_id, terms });
  const create = (more) =>
    sales.api.rpc('create_customer', {
      customer: { ...NEW_CUSTOMER, business_name: unique('Kafe '), ...more },
    });
  const row = {
    line: 2,
    code: unique('C'),
    company_name: 'Kafe',
    term: 'P_30Days',
    price_tag: 'P_Agent',
  };
  const items = [{ ...(await backend.newProduct(900)), quantity: 1 }];
  const { cart_id } = await ok(sales.api.rpc('add_to_cart', { customer_id, items }));

  const refused = [
    await terms(sales, { approved_credit_overdue_limit_sen: 900 }),
    await terms(sales, { term: 'P_30Days' }),
    await create({ approved_credit_overdue_limit_sen: 1 }),
    await sales.api.rpc('import_customers', { rows: [{ ...row, credit_limit_sen: 900 }] }),
    await decide(sales, await submitApplication(backend, 'horeca'), 'approved'),
    await sales.api.rpc('place_order', { cart_id, overrule_reason: 'Old friend' }),
    await terms(accounts, { price_tag: 'P_Agent' }),
  ];

  expect(refused.map(outcome)).toEqual(Array(7).fill('403 not_permitted'));
  await ok(terms(sales, { price_tag: 'P_Agent' }));
  await ok(terms(accounts, { approved_credit_overdue_limit_sen: 900, term: 'P_30Days' }));
  await ok(create({ approved_credit_limit_sen: 0, approved_credit_overdue_limit_sen: 0 }));
  await ok(sales.api.rpc('place_order', { cart_id }));
});

test('sales cancels an order until it is packed, and then only accounts does', async () => {
  const { orders } = await customerOwing(100, 200);
  const cancel = (who, order_number) =>
    who.api.rpc('cancel_order', { order_number, reason: 'Asked' });
  await ok(pack(warehouse, orders[1]));

  await ok(cancel(sales, orders[0]));
  expect(outcome(await cancel(sales, orders[1]))).toBe('403 not_permitted');
  await ok(cancel(accounts, orders[1]));
});

test("a salesperson limited to an agent works with that agent's customers, and cannot take or give one", async () => {
  const agent = await newAgent();
  const rep = await backend.newStaff('sales');
  const [mine, theirs] = [await backend.newCustomer({ agent }), await backend.newCustomer()];
  await theirs.orderWorth(100);
  await ok(setRoles(staff, rep, { agent }));
  const items = [{ ...(await backend.newProduct(700)), quantity: 1 }];
  const order = await ok(
    rep.api.rpc(
      'place_order',
      await ok(rep.api.rpc('add_to_cart', { customer_id: mine.id, items })),
    ),
  );
  const setAgent = ({ id }, agent) =>
    rep.api.rpc('change_customer_terms', { customer_id: id, terms: { agent } });

  expect(await ok(rep.api.from('customers_view').select('id, balance_sen'))).toEqual([
    { id: mine.id, balance_sen: 700 },
  ]);
  expect(await ok(rep.api.from('orders_view').select('order_number, due_sen'))).toEqual([
    { order_number: order, due_sen: 700 },
  ]);
  expect(outcome(await setAgent(theirs, agent))).toBe('404 customer_not_found');
  expect(outcome(await setAgent(mine, null))).toBe('403 not_permitted');
  expect(outcome(await staff.api.rpc('remove_lookup', { list: 'agents', code: agent }))).toBe(
    '409 in_use',
  );
  expect(outcome(await setRoles(staff, rep, { roles: ['sales', 'accounts'] }))).toBe(
    '400 invalid_agent',
  );
});
