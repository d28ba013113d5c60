// Each rule at its edge, by every way of ordering.
import { beforeAll, describe, expect, test } from 'vitest';
import { staff } from '../support/accounts.ts';
import { backend } from '../support/backend.ts';
import { itemWorth, keyOrder, setRules } from '../support/desk.ts';
import { ok } from '../support/harness.ts';
import { changeOrder, orderItems } from '../support/packing.ts';
import { payCart } from '../support/payments.ts';
import { at, change, orderOf, outcome, withSettings } from '../support/scenes.ts';

let coin;
let clerk;
beforeAll(async () => {
  coin = await itemWorth(1);
  clerk = await backend.newStaff('sales');
});

const worth = async (sen) => [await itemWorth(sen)];
const verdictOf = (reply) => (reply.status < 300 ? 'taken' : outcome(reply).split(' ')[1]);

/** Each takes the customer, and gives a function that orders a total with a PO reference or none. */
const WAYS = {
  'the cart': (customer) => async (sen, po_reference) =>
    customer.order({ cart_id: await customer.addToCart(...(await worth(sen))), po_reference }),
  'a card': (customer) => async (sen, po_reference) =>
    payCart(customer, await customer.addToCart(...(await worth(sen))), { po_reference }),
  'a buyer’s request': async (customer) => {
    const buyer = await backend.newBuyer(customer, { order_limit_sen: 1 });
    return async (sen, po_reference) => {
      const cart_id = await buyer.addToCart(...(await worth(sen)));
      const asked = await buyer.api.rpc('request_approval', { cart_id, po_reference });
      if (asked.error) return asked;
      const [request] = await ok(customer.api.from('order_requests_view').select());
      return customer.order({ cart_id: request.cart_id, po_reference });
    };
  },
  'a staff cart': (customer) => async (sen, po_reference) => {
    const { cart_id } = await ok(
      clerk.api.rpc('add_to_cart', { customer_id: customer.id, items: await worth(sen) }),
    );
    return clerk.api.rpc('place_order', { cart_id, po_reference });
  },
  'the desk': (customer) => async (sen, po_reference) =>
    keyOrder(clerk, customer, await worth(sen), { po_reference }),
  // These two start from an order of one sen, which they replace.
  'a change': async (customer) => {
    const number = await orderItems(customer, [coin]);
    return async (sen, po_reference) =>
      changeOrder(customer, number, { items: await worth(sen), po_reference });
  },
  'an addition': async (customer) => {
    const adds_to = await orderItems(customer, [coin]);
    return async (sen, po_reference) =>
      keyOrder(clerk, customer, await worth(sen - 1), { adds_to, po_reference });
  },
};

// An invoice of 1 March is due on the 8th. A case is ordered on the 11th, three days late.
const LATE = { owedSen: 64_100 };
const ROOMY = { approved_credit_overdue_limit_sen: 9_000_000 };

const CASES = [
  ['the usual cap', { own: ROOMY, sen: 1_000_000 }, 'taken'],
  ['a sen over the usual cap', { own: ROOMY, sen: 1_000_001 }, 'over_order_cap'],
  ['the shop’s cap', { shop: { order_cap_sen: 5000 }, sen: 5000 }, 'taken'],
  ['a sen over the shop’s cap', { shop: { order_cap_sen: 5000 }, sen: 5001 }, 'over_order_cap'],
  ['an own cap', { own: { ...ROOMY, order_cap_sen: 1_168_000 }, sen: 1_168_000 }, 'taken'],
  ['a sen over an own cap', { own: { order_cap_sen: 4000 }, sen: 4001 }, 'over_order_cap'],
  ['the shop’s minimum', { shop: { minimum_order_sen: 5000 }, sen: 5000 }, 'taken'],
  [
    'a sen under the shop’s minimum',
    { shop: { minimum_order_sen: 5000 }, sen: 4999 },
    'under_minimum',
  ],
  [
    'an own minimum of nothing',
    { shop: { minimum_order_sen: 5000 }, own: { minimum_order_sen: 0 }, sen: 2 },
    'taken',
  ],
  ['a sen under an own minimum', { own: { minimum_order_sen: 3000 }, sen: 2999 }, 'under_minimum'],
  ['the last day of grace', { ...LATE, own: { grace_days: 3 } }, 'taken'],
  ['the day after grace', { ...LATE, own: { grace_days: 2 } }, 'past_due'],
  ['the tolerated sen', { ...LATE, own: { tolerated_overdue_sen: 64_100 } }, 'taken'],
  ['a sen more than is tolerated', { ...LATE, own: { tolerated_overdue_sen: 64_099 } }, 'past_due'],
  ['the last sen of the limit', { sen: 500_000 }, 'taken'],
  ['a sen over the limit', { sen: 500_001 }, 'credit_limit'],
  [
    'only warned, though late and over',
    { ...LATE, own: { is_only_warned: true }, sen: 500_001 },
    'taken',
  ],
  [
    'only warned, but over the cap',
    { own: { is_only_warned: true }, sen: 1_000_001 },
    'over_order_cap',
  ],
  ['a required PO', { own: { requires_po: true }, po: 'PO-1' }, 'taken'],
  ['a required PO left blank', { own: { requires_po: true }, po: ' ' }, 'po_required'],
];

/** A card needs no credit, and an order that stands below the minimum may grow towards it. */
const EXCUSED = {
  'a card': ['past_due', 'credit_limit'],
  'a change': ['under_minimum'],
  'an addition': ['under_minimum'],
};

describe.each(Object.entries(WAYS))('by %s', (way, prepare) => {
  test.each(CASES)('%s', async (_, { shop, own, owedSen, sen = 1000, po = '' }, verdict) => {
    const customer = await backend.newCustomer();
    if (owedSen) {
      await at('2031-03-01 09:00');
      await customer.orderWorth(owedSen);
    }
    await at('2031-03-11 09:00');
    await change('customers', { id: customer.id }, { is_only_warned: true });
    const order = await prepare(customer);
    await change('customers', { id: customer.id }, { is_only_warned: false, ...own });
    if (shop) await withSettings(shop);

    expect(verdictOf(await order(sen, po))).toBe(
      EXCUSED[way]?.includes(verdict) ? 'taken' : verdict,
    );
  });
});

test('a change cannot take an order below the minimum', async () => {
  const customer = await backend.newCustomer({ minimum_order_sen: 3000 });
  const number = await customer.orderWorth(5000);

  expect(outcome(await changeOrder(customer, number, { items: await worth(2999) }))).toBe(
    '409 under_minimum',
  );
  expect(outcome(await changeOrder(customer, number, { items: await worth(3000) }))).toBe('200');
});

test('messages quote the figure in force, and the usual cap keeps its words', async () => {
  const refusalOf = async (fields, sen) => {
    const customer = await backend.newCustomer(fields);
    await customer.addToCart(...(await worth(sen)));
    return (await ok(customer.api.rpc('quote_checkout'))).refusal;
  };

  expect(await refusalOf({}, 1_000_001)).toBe('Sorry, we can only accept orders up to RM9,999.');
  expect(await refusalOf({ order_cap_sen: 250_000 }, 250_001)).toBe(
    'Sorry, we can only accept orders up to RM2,500.00.',
  );
  expect(await refusalOf({ minimum_order_sen: 15_000 }, 12_050)).toBe(
    'The smallest order that we take is RM150.00. Please add RM29.50 more.',
  );
});

test.each([
  // 8 March 2031 is a Saturday.
  [{}, '2031-03-08 14:59', '2031-03-11'],
  [{}, '2031-03-08 15:00', '2031-03-12'],
  [{ lead_days: 0 }, '2031-03-08 14:59', '2031-03-08'],
  [{ lead_days: 0 }, '2031-03-08 15:00', '2031-03-10'],
  [{ lead_days: 1, working_weekdays: [1, 2, 3, 4, 5, 6, 7] }, '2031-03-08 14:59', '2031-03-09'],
  [{ lead_days: 1, working_weekdays: [2, 5] }, '2031-03-08 09:00', '2031-03-14'],
])(
  'with %o, an order at %s comes on %s, or on the day that staff promise',
  async (settings, time, day) => {
    await withSettings({ cut_off_time: '15:00', ...settings });
    await at(time);
    const customer = await backend.newCustomer();
    const dayOf = async (number) => (await orderOf(customer, number)).delivery_date;

    expect(await dayOf(await customer.orderWorth(100))).toBe(day);
    expect(await dayOf(await ok(keyOrder(clerk, customer, [coin])))).toBe(day);
    expect(
      await dayOf(await ok(keyOrder(clerk, customer, [coin], { delivery_date: '2031-03-08' }))),
    ).toBe('2031-03-08');
    expect(outcome(await keyOrder(clerk, customer, [coin], { delivery_date: '2031-03-07' }))).toBe(
      '409 invalid_delivery_date',
    );
  },
);

test('rules and settings that make no sense are refused by name', async () => {
  const customer = await backend.newCustomer();
  const messageOf = async (request) => (await request).error?.message;
  const set = (changes) => messageOf(staff.api.rpc('change_settings', { changes }));

  expect(await messageOf(setRules(staff, customer, { grace_days: 366 }))).toMatch(/days of grace/);
  expect(await messageOf(setRules(staff, customer, { order_cap_sen: 0 }))).toMatch(/largest order/);
  expect(await messageOf(setRules(staff, customer, { tolerated_overdue_sen: -1 }))).toMatch(
    /overdue amount/,
  );
  expect(await set({ working_weekdays: [] })).toMatch(/at least one working day/);
  expect(await set({ lead_days: 8 })).toMatch(/lead time/);
});
