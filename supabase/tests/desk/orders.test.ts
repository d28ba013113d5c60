import { beforeEach, expect, test } from 'vitest';
import { invoiceSheet } from '../../functions/_shared/sheets/invoice-sheet.ts';
import { staff } from '../support/accounts.ts';
import { backend } from '../support/backend.ts';
import { auditOf, itemWorth, keyOrder, progressOf, quoteOrder } from '../support/desk.ts';
import { ok, unique } from '../support/harness.ts';
import { dropWaitingMail, lettersTo } from '../support/mail.ts';
import { invoiceLinesOf, newChicken, newStriploin, orderItems, pack } from '../support/packing.ts';
import {
  at,
  bookkeeperFor,
  cartOf,
  creditOf,
  ledgerOf,
  linesOf,
  orderOf,
  outcome,
} from '../support/scenes.ts';

beforeEach(dropWaitingMail);

const move = (orders, status) => staff.api.rpc('move_orders', { orders, status });

test('special lines are priced, audited, picked, invoiced, printed and mailed as keyed', async () => {
  await at('2031-04-07 17:00');
  const customer = await backend.newCustomer();
  const [item, beef] = [await itemWorth(1000), await newStriploin()];
  await customer.addToCart({ ...item, quantity: 7 });

  const number = await ok(
    keyOrder(
      staff,
      customer,
      [
        { ...item, quantity: 10, price_sen: 950, reason: 'Matches a rival' },
        { ...item, is_free: true },
        { ...beef, grams: 2500, note: 'Fillet, skin on', price_sen: 6000, reason: 'End of stock' },
        { description: 'Banana leaf', uom: 'bundle', quantity: 3, price_sen: 450 },
      ],
      { delivery_date: '2031-04-07' },
    ),
  );

  expect(await orderOf(customer, number)).toMatchObject({
    total_sen: 25_850,
    processing_date: '2031-04-07',
  });
  expect(await cartOf(customer)).toMatchObject([{ quantity: 7 }]);
  expect(await auditOf(customer, 'line-price-changed')).toMatchObject([
    { list_price_sen: 1000, price_sen: 950, reason: 'Matches a rival' },
    { list_price_sen: 6250, price_sen: 6000, note: 'Fillet, skin on' },
  ]);
  expect(await auditOf(customer, 'line-given-free')).toMatchObject([
    { list_price_sen: 1000, amount: '1 PKT' },
  ]);
  expect(await auditOf(customer, 'line-from-outside-the-catalogue')).toMatchObject([
    { item: 'Banana leaf' },
  ]);
  const [letter] = await lettersTo(customer, /received$/);
  expect(letter).toMatch(/free of charge[^]*Fillet, skin on[^]*3 × Banana leaf \(BUNDLE\)/);
  expect(letter).not.toContain('rival');
  const { lines } = await ok(staff.api.rpc('get_pick_list', { day: '2031-04-07' }));
  expect(lines.find(({ code }) => code === item.code).quantity).toBe(11);
  expect(lines.find(({ code }) => code === beef.code).notes).toMatchObject([
    { note: 'Fillet, skin on' },
  ]);

  await ok(pack(staff, number, [3, { grams: 2600 }]));

  expect((await invoiceLinesOf(customer, number)).map((line) => line.line_total_sen)).toEqual([
    9500, 0, 15_600, 1350,
  ]);
  const printed = await ok(
    customer.api.from('printed_invoices_view').select().eq('order_number', number).single(),
  );
  expect(JSON.stringify(invoiceSheet(printed))).toMatch(
    /Free of charge.*Fillet, skin on.*Banana leaf/,
  );
  expect((await creditOf(customer)).outstanding_sen).toBe(26_450);
});

test('free and outside lines can be short, credited and ordered again without harm', async () => {
  const customer = await backend.newCustomer();
  const item = await itemWorth(1000, { quantity: 2 });
  const items = [
    item,
    { ...item, is_free: true },
    { description: 'Ice', quantity: 4, price_sen: 500 },
  ];
  const number = await ok(keyOrder(staff, customer, items));
  const books = await bookkeeperFor(customer);

  await ok(pack(staff, number, [2, { quantity: 1 }]));
  expect((await creditOf(customer)).outstanding_sen).toBe(4000);
  await ok(books.credit(number, { lines: [{ line_number: 3, quantity: 1 }] }));
  expect((await creditOf(customer)).outstanding_sen).toBe(3500);
  const again = await ok(customer.api.rpc('order_again', { order_number: number }));
  expect(await cartOf(customer)).toMatchObject([{ quantity: 2, line_total_sen: 2000 }]);
  expect(JSON.stringify(again)).toContain('Ice (UNIT) is not in the catalogue');
  await ok(books.cancel(number));
  expect((await creditOf(customer)).outstanding_sen).toBe(0);
});

test.each([
  [{ price_sen: 900 }, '400 reason_required'],
  [{ price_sen: -1, reason: 'x' }, '400 invalid_price'],
  [{ price_sen: 1.5, reason: 'x' }, '400 invalid_price'],
  [{ is_free: true }, '400 no_items'],
  [{ quantity: 0 }, '400 invalid_quantity'],
  [{ grams: 500 }, '400 invalid_quantity'],
  [{ code: 'NONE' }, '404 not_sold'],
  [{ code: null, description: 'Ice' }, '400 invalid_price'],
])('a line with %o is refused', async (fault, refusal) => {
  const customer = await backend.newCustomer();
  expect(outcome(await keyOrder(staff, customer, [await itemWorth(1000, fault)]))).toBe(refusal);
  expect(await ledgerOf(customer)).toEqual([]);
});

test('a buyer’s note goes from the cart to the packer', async () => {
  const customer = await backend.newCustomer();
  const { code, uom } = await itemWorth(1000);
  const cart_id = await customer.addToCart({ code, uom, quantity: 1 });
  await ok(customer.api.rpc('note_cart_item', { code, uom, note: ' Cut small ' }));
  await customer.addToCart({ code, uom, quantity: 1 });

  const { order_number } = (await customer.order({ cart_id })).body;

  const { orders } = await ok(staff.api.rpc('get_worksheet', { order_number }));
  expect(orders[0].lines).toMatchObject([{ quantity: 2, note: 'Cut small' }]);
});

test('the search puts what the customer buys first, with its last price and day', async () => {
  await at('2031-04-07 09:00');
  const word = unique('zz');
  const customer = await backend.newCustomer();
  const [first, bought] = [
    await backend.newProduct(100, { description: `${word} apam` }),
    await backend.newProduct(200, { description: `${word} wajik` }),
  ];
  await ok(
    keyOrder(staff, customer, [{ ...bought, quantity: 1, price_sen: 180, reason: 'Trial' }]),
  );
  const search = ({ id }, query) =>
    ok(staff.api.rpc('search_desk_items', { customer_id: id, query }));

  expect(await search(customer, word)).toMatchObject([
    { code: bought.code, price_sen: 200, last_price_sen: 180, last_ordered_on: '2031-04-07' },
    { code: first.code, last_ordered_on: null },
  ]);
  expect((await search(await backend.newCustomer(), word))[0].code).toBe(first.code);
  expect((await search(customer, first.code))[0].code).toBe(first.code);
});

test('a second order for the outlet and day, or a repeated PO, is pointed out and can join the first', async () => {
  await at('2031-04-07 09:00');
  const customer = await backend.newCustomer();
  const item = await itemWorth(1000);
  const there = { shipping_address_id: customer.addressId };
  const first = await orderItems(customer, [item], { ...there, po_reference: 'PO 77' });
  const similarTo = async (more) => (await ok(quoteOrder(staff, customer, [item], more))).similar;

  expect(await similarTo(there)).toMatchObject([
    { order_number: first, has_same_po: false, can_be_added_to: true },
  ]);
  expect(await similarTo({ ...there, delivery_date: '2031-04-20' })).toEqual([]);
  expect(await similarTo({})).toEqual([]);
  expect(await similarTo({ po_reference: 'po 77' })).toMatchObject([{ has_same_po: true }]);

  const joined = await ok(
    keyOrder(staff, customer, [{ ...item, quantity: 2 }], { adds_to: first }),
  );

  expect(await orderOf(customer, joined)).toMatchObject({
    ...there,
    po_reference: 'PO 77',
    replaces_order_number: first,
  });
  expect(await linesOf(customer, joined)).toMatchObject([{ quantity: 1 }, { quantity: 2 }]);
  expect((await creditOf(customer)).outstanding_sen).toBe(3000);
  // A second clerk still has the first number on screen.
  const again = await ok(keyOrder(staff, customer, [item], { adds_to: first }));
  expect(await linesOf(customer, again)).toHaveLength(3);
});

test('an addition to a packed order is an order of its own, which leaves with it', async () => {
  const customer = await backend.newCustomer({ minimum_order_sen: 5000 });
  const first = await orderItems(customer, [await itemWorth(5000)], {
    shipping_address_id: customer.addressId,
  });
  await ok(move([first], 'packed'));

  const added = await ok(keyOrder(staff, customer, [await itemWorth(300)], { adds_to: first }));

  const { delivery_date, ship_to } = await orderOf(customer, first);
  expect(await orderOf(customer, added)).toMatchObject({
    travels_with: first,
    total_sen: 300,
    delivery_date,
    ship_to,
  });
  expect(outcome(await move([first], 'dispatched'))).toBe('409 addition_not_packed');
  await ok(move([added], 'packed'));
  await ok(move([first], 'dispatched'));
  expect((await progressOf(customer, added)).at(-1)).toBe('out-for-delivery');
  expect(outcome(await keyOrder(staff, customer, [await itemWorth(300)], { adds_to: first }))).toBe(
    '409 order_closed',
  );
});

test('a counter sale to a walk-in is weighed, invoiced, paid and handed over at once', async () => {
  const clerk = await backend.newStaff('sales');
  const walkIn = { id: await ok(clerk.api.rpc('open_walk_in_account')) };
  const chicken = { ...(await newChicken()), quantity: 2 };
  const cash = { paid_by: 'cash', buyer_name: 'Puan Salmah' };

  expect(outcome(await keyOrder(clerk, walkIn, [chicken]))).toBe('409 counter_only');
  expect(outcome(await keyOrder(clerk, walkIn, [chicken], cash))).toMatch(/^400 /);
  const number = await ok(keyOrder(clerk, walkIn, [{ ...chicken, grams: 3700 }], cash));

  expect(await orderOf(staff, number)).toMatchObject({
    total_sen: 3478,
    payment_status: 'paid',
    fulfilment_status: 'completed',
  });
  const printed = await ok(
    staff.api.from('printed_invoices_view').select().eq('order_number', number).single(),
  );
  expect(printed).toMatchObject({
    buyer: { name: 'Puan Salmah' },
    due_sen: 0,
    lines: [{ grams: 3700 }],
  });
  expect(await ok(staff.api.rpc('credit_status', { customer_id: walkIn.id }))).toMatchObject({
    outstanding_sen: 0,
    in_credit_sen: 0,
  });
  expect(await ok(clerk.api.rpc('open_walk_in_account'))).toBe(walkIn.id);
});

test('an overdue customer’s money at the counter pays that sale, and not the old debt', async () => {
  await at('2031-03-01 09:00');
  const customer = await backend.newCustomer();
  const old = await customer.orderWorth(5000);
  await at('2031-04-07 09:00');

  const number = await ok(keyOrder(staff, customer, [await itemWorth(1200)], { paid_by: 'card' }));

  expect([
    (await orderOf(customer, old)).due_sen,
    (await orderOf(customer, number)).due_sen,
  ]).toEqual([5000, 0]);
  expect((await ledgerOf(customer)).find(({ kind }) => kind === 'receipt')).toMatchObject({
    amount_sen: -1200,
    method: 'card',
  });
});

test('a quote cautions against a slipped price and a closed day', async () => {
  await at('2031-03-04 10:00');
  const customer = await backend.newCustomer();
  const item = await itemWorth(1490, { price_sen: 14_900, reason: 'Agreed' });
  const { cautions } = await ok(
    quoteOrder(staff, customer, [item], { delivery_date: '2031-03-09' }),
  );
  expect(cautions).toEqual([
    expect.stringContaining('RM149.00 is over twice the usual RM14.90.'),
    'The shop is closed on 09/03/2031.',
  ]);
});

test('the search puts a word’s start before its middle, whatever they buy', async () => {
  const customer = await backend.newCustomer();
  const word = unique('qoil').replace(/\d/g, 'x');
  const bought = await backend.newProduct(100, { description: `Br${word}er` });
  const { code } = await backend.newProduct(100, { description: `Cooking ${word}` });
  await ok(keyOrder(staff, customer, [{ ...bought, quantity: 1 }]));
  const found = await ok(
    staff.api.rpc('search_desk_items', { customer_id: customer.id, query: word }),
  );
  expect(found.map((size) => size.code)).toEqual([code, bought.code]);
});
