// Who may bend which rule.
import { beforeAll, expect, test } from 'vitest';
import { backend } from '../support/backend.ts';
import { auditOf, itemWorth, keyOrder, setRules } from '../support/desk.ts';
import { ok } from '../support/harness.ts';
import { changeOrder } from '../support/packing.ts';
import { at, change, linesOf, ordersOf, outcome } from '../support/scenes.ts';

const staff = {};
beforeAll(async () => {
  for (const role of ['owner', 'sales', 'accounts', 'warehouse', 'driver'])
    staff[role] = await backend.newStaff(role);
});

const REASON = 'Agreed with the chef';

// What is asked for, from a product of RM10; the customer's own rules; and who can grant it.
const OVERRULES = {
  'a price': [
    (item) => ({ items: [{ ...item, price_sen: 1, reason: REASON }] }),
    {},
    ['owner', 'sales'],
  ],
  'a free line': [
    (item) => ({ items: [item, { ...item, is_free: true }] }),
    {},
    ['owner', 'sales'],
  ],
  'a line from outside the catalogue': [
    () => ({ items: [{ description: 'Ice', quantity: 1, price_sen: 500 }] }),
    {},
    ['owner', 'sales'],
  ],
  'today, past the cut-off': [
    (item) => ({ items: [item], delivery_date: '2031-03-10' }),
    {},
    ['owner', 'sales'],
  ],
  'the cap': [
    (item) => ({ items: [{ ...item, quantity: 9 }] }),
    { order_cap_sen: 5000 },
    ['owner', 'sales'],
  ],
  'the minimum': [(item) => ({ items: [item] }), { minimum_order_sen: 3000 }, ['owner', 'sales']],
  'the credit limit': [(item) => ({ items: [{ ...item, quantity: 600 }] }), {}, ['owner']],
};

test.each(Object.entries(OVERRULES))(
  '%s, in a new order and in a change',
  async (_, [ask, rules, allowed]) => {
    await at('2031-03-10 16:00');
    const item = await itemWorth(1000);
    const { items, ...more } = ask(item);
    const able = { keying: [], changing: [] };

    for (const role of ['customer', ...Object.keys(staff)]) {
      const customer = await backend.newCustomer();
      const number = await customer.orderWorth(4000);
      await change('customers', { id: customer.id }, { requires_po: false, ...rules });
      const caller = staff[role] ?? customer;
      const replies = {
        changing: await changeOrder(
          caller,
          number,
          { items, ...more },
          { overrule_reason: REASON },
        ),
        keying: await keyOrder(caller, customer, items, more, REASON),
      };
      if (role === 'customer')
        replies.quietly = await changeOrder(customer, number, { items, ...more });
      for (const [way, reply] of Object.entries(replies)) {
        if (reply.error) expect(outcome(reply), `${role} ${way}`).toMatch(/^40[39] /);
        else (able[way] ??= []).push(role);
      }
      if (!allowed.includes(role)) expect(await ordersOf(customer)).toHaveLength(1);
    }

    expect(able).toEqual({ keying: allowed, changing: allowed });
  },
);

test('a cart takes no price, free line or reason from a customer', async () => {
  const customer = await backend.newCustomer({ order_cap_sen: 1500 });
  const item = await itemWorth(1000);
  const cart_id = await customer.addToCart({
    ...item,
    price_sen: 1,
    is_free: true,
    reason: REASON,
  });

  expect(outcome(await customer.order({ cart_id, overrule_reason: REASON }))).toBe(
    '403 staff_only',
  );
  const { body } = await customer.order({ cart_id });
  expect(await linesOf(customer, body.order_number)).toMatchObject([
    { line_total_sen: 1000, list_price_sen: null },
  ]);
});

test('passing the cap takes a reason, which is audited', async () => {
  const customer = await backend.newCustomer({ approved_credit_overdue_limit_sen: 5_600_000 });
  const items = [await itemWorth(1_168_000)];

  expect(outcome(await keyOrder(staff.sales, customer, items))).toBe('409 over_order_cap');
  expect(outcome(await keyOrder(staff.sales, customer, items, {}, ' '))).toBe(
    '400 reason_required',
  );
  await ok(keyOrder(staff.sales, customer, items, {}, REASON));

  expect(await auditOf(customer, 'refusal-overruled')).toMatchObject([
    { refusals: ['over_order_cap'], reason: REASON },
  ]);
});

test('nobody overrules a hold on the account, or a required PO', async () => {
  const items = [await itemWorth(1000)];
  const tried = async (fields) =>
    outcome(await keyOrder(staff.owner, await backend.newCustomer(fields), items, {}, REASON));

  expect([await tried({ is_on_hold: true }), await tried({ requires_po: true })]).toEqual([
    '409 on_hold',
    '409 po_required',
  ]);
});

test.each([
  [{ order_cap_sen: 2_000_000 }, ['owner', 'accounts']],
  [{ grace_days: 7 }, ['owner', 'accounts']],
  [{ tolerated_overdue_sen: 100_000 }, ['owner', 'accounts']],
  [{ is_only_warned: true }, ['owner', 'accounts']],
  [{ minimum_order_sen: 0 }, ['owner', 'sales', 'accounts']],
  [{ requires_po: true }, ['owner', 'sales', 'accounts']],
])('%o is set by %o alone', async (rule, allowed) => {
  const able = [];
  for (const role of ['customer', ...Object.keys(staff)]) {
    const customer = await backend.newCustomer();
    const { error } = await setRules(staff[role] ?? customer, customer, rule);
    if (!error) able.push(role);
  }
  expect(able).toEqual(allowed);
});

test('a buyer keeps an agreed price for less, and gets no more at it', async () => {
  const customer = await backend.newCustomer();
  const item = await itemWorth(1000, { quantity: 5 });
  const number = await ok(
    keyOrder(staff.sales, customer, [
      { ...item, price_sen: 800, reason: REASON },
      { ...item, quantity: 1, is_free: true },
    ]),
  );
  const lines = (first, second) => ({
    items: [
      { line_number: 1, quantity: first },
      { line_number: 2, quantity: second },
    ],
  });

  expect(outcome(await changeOrder(customer, number, lines(6, 1)))).toBe('409 agreed_price');
  expect(outcome(await changeOrder(customer, number, lines(5, 2)))).toBe('409 agreed_price');
  const smaller = await ok(changeOrder(customer, number, lines(4, 1)));
  expect(await linesOf(customer, smaller)).toMatchObject([
    { line_total_sen: 3200 },
    { line_total_sen: 0 },
  ]);
});
