import { beforeEach, expect, test } from 'vitest';
import { outboxOf, staff } from '../support/accounts.ts';
import { backend } from '../support/backend.ts';
import { ok } from '../support/harness.ts';
import { lettersTo } from '../support/mail.ts';
import { availableOf, givePrices, newStocked, setStock } from '../support/pricing.ts';
import { customerIn, newZone } from '../support/runs.ts';
import {
  cartOf,
  change,
  linesOf,
  ordersOf,
  withHolidays,
  withSettings,
} from '../support/scenes.ts';
import { newLooseProduct } from '../support/weighed.ts';
import { onMonday, quote, runAt, skip, standingFor, statusesOf } from './scenes.ts';

beforeEach(async () => {
  await onMonday();
  await withSettings({ staff_email: 'office@test.example' }, 'office_settings');
});

const daysOf = async (customer) => (await ordersOf(customer)).map((order) => order.delivery_date);

async function expectBothTold(customer, words) {
  expect((await lettersTo(customer, /^Your standing order/)).at(-1)).toMatch(words);
  const alerts = (await outboxOf(customer)).filter(({ kind }) => kind === 'standing-order-alert');
  expect(JSON.stringify(alerts.at(-1).details)).toMatch(words);
}

test('a day is ordered once, a working day before its cut-off, at its own prices', async () => {
  const customer = await backend.newCustomer();
  const { product } = await standingFor(customer, { weekdays: [1], po_reference: 'BLANKET-1' });
  await givePrices(customer, product, { price_sen: 800, starts_on: '2031-03-10' });
  await customer.addToCart({ ...product, quantity: 7 });

  expect(await runAt('2031-03-06 14:59')).toEqual({ ordered: 0, missed: 0 });
  expect(await runAt('2031-03-06 15:00')).toEqual({ ordered: 1, missed: 0 });
  expect(await runAt('2031-03-07 09:00')).toEqual({ ordered: 0, missed: 0 });

  const orders = await ordersOf(customer);
  expect(orders).toMatchObject([
    { delivery_date: '2031-03-10', total_sen: 2400, po_reference: 'BLANKET-1' },
  ]);
  expect(await cartOf(customer)).toMatchObject([{ quantity: 7 }]);
  expect(await lettersTo(customer, /received/)).toEqual([
    expect.stringContaining('change or cancel it until 07/03/2031, 3:00 pm'),
  ]);

  await ok(customer.api.rpc('withdraw_order', { order_number: orders[0].order_number }));
  await runAt();
  expect(await ordersOf(customer)).toHaveLength(1);
});

test('a late job orders what can still be served, and reports what it missed', async () => {
  const customer = await backend.newCustomer();
  await standingFor(customer);
  await backend.setClock('2031-03-04 10:00');
  expect((await ok(staff.api.rpc('get_dashboard'))).stopped_jobs).toContain('standing-orders');

  expect(await runAt()).toEqual({ ordered: 1, missed: 1 });
  expect(await runAt()).toEqual({ ordered: 0, missed: 0 });

  expect(await daysOf(customer)).toEqual(['2031-03-05']);
  await expectBothTold(customer, /did not order it before its cut-off/);
  const { stopped_jobs, waiting } = await ok(staff.api.rpc('get_dashboard'));
  expect([stopped_jobs.includes('standing-orders'), waiting.standing_orders]).toEqual([false, 1]);
});

test.each([0, 2])(
  'with %i lead days, runs at uneven times give each day one outcome',
  async (lead_days) => {
    await change('shop_settings', {}, { lead_days });
    await withHolidays('2031-03-12');
    const customer = await backend.newCustomer({ term: 'P_30Days' });
    const { id } = await standingFor(customer);
    for (const time of [
      '03 10:00',
      '03 15:00',
      '04 14:59',
      '08 09:00',
      '09 23:59',
      '11 15:01',
      '14 08:00',
    ]) {
      await runAt(`2031-03-${time}`);
    }
    const days = await ok(
      customer.api.from('standing_days').select().eq('standing_order_id', id).order('day'),
    );
    expect(days.map(({ day, outcome }) => `${day.slice(8)} ${outcome}`).join(', ')).toBe(
      lead_days
        ? '05 ordered, 06 ordered, 07 missed, 10 missed, 11 missed, 12 closed, 13 ordered, 14 missed, 17 ordered, 18 ordered'
        : '03 ordered, 04 ordered, 05 missed, 06 missed, 07 missed, 10 ordered, 11 missed, 12 closed, 13 ordered, 14 ordered',
    );
    expect(await daysOf(customer)).toEqual(
      days.filter(({ outcome }) => outcome === 'ordered').map(({ day }) => day),
    );
  },
);

test('a holiday is told to both sides, and nothing moves', async () => {
  const customer = await backend.newCustomer();
  await standingFor(customer, { weekdays: [3] });
  await withHolidays('2031-03-05');
  await runAt('2031-03-03 15:00');
  expect(await daysOf(customer)).toEqual([]);
  await expectBothTold(customer, /closed for Test holiday/);
});

test('a zone gives its cut-off, fee and minimum, and a day that it drops is told', async () => {
  const zone = await newZone({ cut_off_time: '09:00', delivery_fee_sen: 500 });
  const customer = await customerIn(zone);
  await standingFor(customer, { weekdays: [2, 5] });
  await runAt();
  await runAt('2031-03-05 09:00');
  expect(await ordersOf(customer)).toMatchObject([
    { delivery_date: '2031-03-07', total_sen: 3500 },
  ]);

  await change('delivery_zones', { id: zone.id }, { minimum_order_sen: 5000, weekdays: [2] });
  await runAt('2031-03-07 09:00');
  await expectBothTold(customer, /smallest order .* RM50.00/);
  await runAt('2031-03-12 09:00');
  await expectBothTold(customer, /do not deliver to that address on Fridays/);
  expect(await ordersOf(customer)).toHaveLength(1);
});

test('a day whose order staff have moved says so, and is not ordered again', async () => {
  const customer = await backend.newCustomer();
  const { id } = await standingFor(customer, { weekdays: [2] });
  await runAt();
  const orders = (await ordersOf(customer)).map(({ order_number }) => order_number);
  await ok((await backend.newStaff()).api.rpc('move_to_day', { orders, day: '2031-03-06' }));
  await runAt();
  expect(await daysOf(customer)).toEqual(['2031-03-06']);
  expect((await quote(customer, { id })).days[0]).toMatchObject({
    day: '2031-03-04',
    problems: ['Its order has been moved to Thursday 06/03/2031.'],
  });
});

test('missing items are left out, short ones are cut down, and the rest goes', async () => {
  await withSettings({ stock_rule: 'refuse' });
  const customer = await backend.newCustomer();
  const [out, gone] = [await backend.newProduct(100), await backend.newProduct(100)];
  const meat = await newLooseProduct(2000);
  const { code } = await newStocked(30);
  await setStock(meat, 1.5);
  const items = [
    { ...out, quantity: 1 },
    { ...gone, quantity: 1 },
    { ...meat, grams: 2500 },
    { code, uom: 'CTN', quantity: 2 },
    { code, uom: 'PKT', quantity: 10 },
  ];
  await standingFor(customer, { items });
  await change('products', { code: out.code }, { is_out_of_stock: true });
  await change('products', { code: gone.code }, { is_active: false });

  await runAt();

  const [{ order_number }] = await ordersOf(customer);
  expect(await linesOf(customer, order_number)).toMatchObject([
    { code: meat.code, grams: 1500, line_total_sen: 3000 },
    { uom: 'CTN', quantity: 2 },
    { uom: 'PKT', quantity: 6 },
  ]);
  expect(await availableOf({ code })).toBe(0);
  await expectBothTold(customer, /out of stock.*no longer sold.*Only 1.5 kg.*Only 6 PKT/);
  await runAt('2031-03-03 15:00');
  await expectBothTold(customer, /None of its items can be had/);
});

test.each([
  [{ is_on_hold: true }, /on hold/],
  [{ approved_credit_limit_sen: 100, approved_credit_overdue_limit_sen: 100 }, /credit limit/],
  [{ requires_po: true }, /purchase-order reference/],
  [{ order_cap_sen: 2000 }, /up to RM20.00/],
])('an account with %o gets no order until it is mended and tried again', async (fields, words) => {
  const customer = await backend.newCustomer();
  const { id } = await standingFor(customer, {}, staff);
  const [before] = await backend.sql(
    `select ${Object.keys(fields).join()} from public.customers where id = $1`,
    [customer.id],
  );
  await change('customers', { id: customer.id }, fields);
  expect((await quote(customer, { id })).next.refusal).toMatch(words);

  expect(await runAt()).toMatchObject({ ordered: 0, refused: 1 });
  await expectBothTold(customer, words);
  await change('customers', { id: customer.id }, before);
  await runAt();
  expect(await daysOf(customer)).toEqual([]);

  await ok(skip(customer, id, '2031-03-04', false));
  await runAt();
  expect(await daysOf(customer)).toEqual(['2031-03-04']);
  expect(await lettersTo(customer, /received/)).toHaveLength(1);
});

test('where the shop holds orders, one past the limit is held', async () => {
  await withSettings({ holds_orders: true });
  const customer = await backend.newCustomer({ approved_credit_overdue_limit_sen: 100 });
  const { id } = await standingFor(customer);
  await runAt();
  expect(await statusesOf(customer, { id }, 2)).toEqual(['held', 'planned']);
  expect(await lettersTo(customer, /is held/)).toHaveLength(1);
  const [{ order_number }] = await ordersOf(customer);
  await ok(customer.api.rpc('withdraw_order', { order_number }));
  expect(await statusesOf(customer, { id }, 1)).toEqual(['cancelled']);
});

test("above a buyer's amount it waits for a manager, and outside their outlets it stops", async () => {
  const customer = await backend.newCustomer();
  const buyer = await backend.newBuyer(customer, { order_limit_sen: 2000 });
  const { id } = await standingFor(customer, {}, buyer);
  await runAt();
  expect(await daysOf(customer)).toEqual([]);
  expect(await statusesOf(buyer, { id }, 1)).toEqual(['sent-for-approval']);

  const { cart_id, shipping_address_id, delivery_date } = await ok(
    customer.api.from('order_requests_view').select().single(),
  );
  await ok(customer.api.rpc('place_order', { cart_id, shipping_address_id, delivery_date }));
  expect(await ordersOf(buyer)).toMatchObject([{ delivery_date: '2031-03-04', total_sen: 3000 }]);
  expect(await statusesOf(buyer, { id }, 1)).toEqual(['ordered']);

  await change(
    'profiles',
    { id: buyer.id },
    { outlet_ids: [await backend.newAddress(customer.id)] },
  );
  await runAt('2031-03-03 15:00');
  await expectBothTold(customer, /your own outlets/);
  expect(await lettersTo(buyer, /could not be ordered/)).toHaveLength(1);
});

test('when its login has gone, whoever tries again takes it over', async () => {
  const customer = await backend.newCustomer();
  const buyer = await backend.newBuyer(customer);
  const { id } = await standingFor(customer, {}, buyer);
  await change('profiles', { id: buyer.id }, { customer_id: null });
  await runAt();
  await expectBothTold(customer, /no longer orders for this account/);

  await ok(skip(customer, id, '2031-03-04', false));
  await runAt();
  expect(await ordersOf(customer)).toMatchObject([{ placed_by_email: customer.email }]);
});

test('the job needs its secret', async () => {
  expect((await backend.callFunction('standing-orders', staff.token, {})).status).toBe(401);
});
