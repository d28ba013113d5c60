import { expect, test } from 'vitest';
import { backend } from '../support/backend.ts';
import {
  at,
  cartWorth,
  creditOf,
  orderOf,
  ordersOf,
  outcome,
  withHolidays,
  withSettings,
} from '../support/scenes.ts';

// Malaysia is eight hours ahead of UTC, so a day read in UTC would be wrong at each 00:00.
test.each([
  ['P_7Days', '2031-03-03 00:00', '2031-03-10', '2031-03-11'],
  ['P_7Days', '2031-03-02 23:59', '2031-03-09', '2031-03-10'],
  ['P_14Days', '2031-12-18 00:00', '2032-01-01', '2032-01-02'],
  ['P_14Days', '2031-12-17 23:59', '2031-12-31', '2032-01-01'],
  ['P_30Days', '2031-01-31 23:59', '2031-02-28', '2031-03-01'],
  ['P_30Days', '2031-02-01 00:00', '2031-03-31', '2031-04-01'],
  ['P_30Days', '2032-01-01 00:00', '2032-02-29', '2032-03-01'],
  ['P_30Days', '2031-12-31 23:59', '2032-01-31', '2032-02-01'],
])('on %s, an order at %s is due on %s and past due from %s', async (term, time, due, late) => {
  await at(time);
  const customer = await backend.newCustomer({ term });
  const order = await orderOf(customer, await customer.orderWorth(100));
  expect(order).toMatchObject({ invoice_date: time.slice(0, 10), due_date: due });

  await at(`${due} 23:59:59`);
  expect(await creditOf(customer)).toMatchObject({ is_past_due: false, past_due_sen: 0 });
  await at(`${late} 00:00`);
  expect(await creditOf(customer)).toMatchObject({ is_past_due: true, past_due_sen: 100 });
});

// Monday 10 March 2031 is made a holiday.
test.each([
  ['at midnight on a Tuesday', '2031-03-04 00:00', '2031-03-04', '2031-03-06'],
  ['a second before the cut-off', '2031-03-04 14:59:59', '2031-03-04', '2031-03-06'],
  ['at the cut-off', '2031-03-04 15:00', '2031-03-05', '2031-03-07'],
  ['at 15:01 on an ordinary Saturday', '2031-03-01 15:01', '2031-03-03', '2031-03-05'],
  ['on a Sunday morning', '2031-03-02 09:00', '2031-03-03', '2031-03-05'],
  [
    'at 14:59 on a Saturday before a Monday holiday',
    '2031-03-08 14:59',
    '2031-03-08',
    '2031-03-12',
  ],
  [
    'at 15:01 on a Saturday before a Monday holiday',
    '2031-03-08 15:01',
    '2031-03-11',
    '2031-03-13',
  ],
  ['on a holiday morning', '2031-03-10 09:00', '2031-03-11', '2031-03-13'],
])('an order %s (%s) is processed on %s', async (_, time, processing_date, delivery_date) => {
  await withHolidays('2031-03-10');
  await at(time);
  const customer = await backend.newCustomer();

  expect(await orderOf(customer, await customer.orderWorth(100))).toMatchObject({
    processing_date,
    delivery_date,
  });
});

test('the cut-off follows its setting', async () => {
  await withSettings({ cut_off_time: '11:30' });
  await at('2031-03-04 11:30');
  const customer = await backend.newCustomer();
  await customer.orderWorth(100);

  expect(await ordersOf(customer)).toMatchObject([{ processing_date: '2031-03-05' }]);
});

test.each([
  ['2031-03-06', '2031-03-04'],
  ['2031-03-11', '2031-03-07'],
  ['2031-04-03', '2031-04-01'],
])(
  'asking for delivery on %s has the order processed on %s',
  async (delivery_date, processing_date) => {
    await withHolidays('2031-03-10');
    await at('2031-03-04 10:00');
    const customer = await backend.newCustomer();
    await customer.order({ cart_id: await cartWorth(customer, 100), delivery_date });

    expect(await ordersOf(customer)).toMatchObject([
      { delivery_date, processing_date, due_date: '2031-03-11' },
    ]);
  },
);

test.each([
  ['too soon', '2031-03-05'],
  ['a Sunday', '2031-03-09'],
  ['a holiday', '2031-03-10'],
  ['31 days away', '2031-04-04'],
])('a delivery day that is %s is refused', async (_, delivery_date) => {
  await withHolidays('2031-03-10');
  await at('2031-03-04 10:00');
  const customer = await backend.newCustomer();
  const cart_id = await cartWorth(customer, 100);

  expect(outcome(await customer.order({ cart_id, delivery_date }))).toBe(
    '409 invalid_delivery_date',
  );
});
