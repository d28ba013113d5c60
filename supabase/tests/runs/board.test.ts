import { beforeEach, expect, test } from 'vitest';
import { auditOf, staff } from '../support/accounts.ts';
import { backend } from '../support/backend.ts';
import { itemWorth, keyOrder, progressOf } from '../support/desk.ts';
import { ok } from '../support/harness.ts';
import { dropWaitingMail, lettersTo } from '../support/mail.ts';
import { changeOrder, invoicesOf, mailOf } from '../support/packing.ts';
import {
  boardOn,
  customerIn,
  newRun,
  newZone,
  onBoard,
  orderDelivery,
  putOnRun,
  saveZone,
  startOn,
} from '../support/runs.ts';
import { at, ledgerOf, orderOf, outcome, withHolidays, withSettings } from '../support/scenes.ts';

const [MON, TUE, WED, THU, FRI] = [3, 4, 5, 6, 7].map((day) => `2030-06-0${day}`);
const NEXT_TUE = '2030-06-11';

beforeEach(() => startOn(MON));

const move = (orders, status) => ok(staff.api.rpc('move_orders', { orders, status }));
const moveToDay = (orders, day?, reason?) => staff.api.rpc('move_to_day', { orders, day, reason });
const comeBack = (number) =>
  backend.sql("select private.return_to_board($1, 'The shop was shut')", [number]);
const arrange = (run_id, customers) =>
  staff.api.rpc('arrange_stops', { run_id, address_ids: customers.map((one) => one.addressId) });

async function orderInZone(fields?) {
  const zone = await newZone(fields);
  const customer = await customerIn(zone);
  return { zone, customer, number: await orderDelivery(customer) };
}

test('orders fall into their zone’s run, and others wait to be placed', async () => {
  const { zone, customer, number } = await orderInZone();
  const second = await orderDelivery(customer);
  const outside = await orderDelivery(await backend.newCustomer());
  const pickUp = await customer.orderWorth(1000);

  const first = await onBoard(TUE, number);
  expect(first).toMatchObject({ run: zone.name, stop_number: 1 });
  expect(await onBoard(TUE, second)).toMatchObject({ run_id: first.run_id, stop_number: 1 });
  expect((await onBoard(TUE, outside)).run).toBeNull();
  expect(await onBoard(TUE, pickUp)).toBeUndefined();

  await ok(staff.api.rpc('cancel_order', { order_number: number, reason: 'Twice' }));
  expect(await onBoard(TUE, number)).toBeUndefined();
  expect(
    await backend.sql(
      'select order_number::int, position from private.run_stops where run_id = $1',
      [first.run_id],
    ),
  ).toEqual([{ order_number: second, position: 1 }]);
});

test('a new zone takes in waiting orders, but none that staff have placed', async () => {
  const [one, other] = [
    await customerIn({ postcodes: '86001' }),
    await customerIn({ postcodes: '86001' }),
  ];
  const [waiting, placed] = [await orderDelivery(one), await orderDelivery(other)];
  const run_id = await newRun(TUE);
  await ok(putOnRun([placed], run_id));

  const zone = await newZone({ postcodes: '86001' });
  expect((await onBoard(TUE, placed)).run_id).toBe(run_id);
  await ok(saveZone({ name: `${zone.name} East` }, zone.id));
  expect((await onBoard(TUE, waiting)).run).toBe(`${zone.name} East`);

  await ok(staff.api.rpc('delete_zone', { id: zone.id }));
  await newZone({ postcodes: '86001' });
  expect((await onBoard(TUE, waiting)).run).toBe(`${zone.name} East`);
});

test('a change and an addition stay on the run that staff chose, and move together', async () => {
  const { customer, number } = await orderInZone();
  const [run_id, other] = [await newRun(TUE), await newRun(TUE)];
  await ok(putOnRun([number], run_id));
  const changed = await ok(changeOrder(customer, number, { note: 'Side door' }));
  await move([changed], 'packed');
  const added = await ok(keyOrder(staff, customer, [await itemWorth(500)], { adds_to: changed }));
  expect((await onBoard(TUE, changed)).run_id).toBe(run_id);
  expect((await onBoard(TUE, added)).run_id).toBe(run_id);

  expect(outcome(await putOnRun([number], other))).toBe('409 order_changed');
  await ok(putOnRun([added], other));
  expect((await onBoard(TUE, changed)).run_id).toBe(other);
  expect(await ok(moveToDay([changed], WED))).toBe(2);
});

test('an order keyed after its lorry has left is not on that run', async () => {
  const { customer, number } = await orderInZone();
  await at(`${TUE} 09:00`);
  await move([number], 'dispatched');
  const today = { shipping_address_id: customer.addressId, delivery_date: TUE };
  const late = await ok(keyOrder(staff, customer, [await itemWorth(500)], today));
  expect((await onBoard(TUE, late)).run).toBeNull();
});

test('the order of stops is remembered, also for an address that missed a run', async () => {
  const zone = await newZone();
  const [a, b, c, d] = await Promise.all([1, 2, 3, 4].map(() => customerIn(zone)));
  async function runOf(delivery_date, customers) {
    const numbers = [];
    for (const one of customers) numbers.push(await orderDelivery(one, { delivery_date }));
    return (await onBoard(delivery_date, numbers[0])).run_id;
  }
  const stopsOn = async (run_id) =>
    (await ok(staff.api.rpc('get_board', { run_id }))).orders.map(({ address_id }) =>
      [a, b, c, d].find(({ addressId }) => addressId === address_id),
    );

  const first = await runOf(TUE, [a, b, c]);
  await ok(arrange(first, [c, b, a]));
  const second = await runOf(FRI, [d, a, c]);
  expect(await stopsOn(second)).toEqual([c, a, d]);
  await ok(arrange(second, [a, d, c]));
  expect(await stopsOn(await runOf(NEXT_TUE, [b, c, d, a]))).toEqual([a, d, c, b]);
  expect(await stopsOn(first)).toEqual([c, b, a]);

  expect(outcome(await arrange(first, [a, d]))).toBe('409 stop_not_on_run');
  expect(outcome(await arrange(first, [a, a]))).toBe('400 invalid');
});

test('a run that staff add remembers the stops of the last of its name', async () => {
  const customers = [await backend.newCustomer(), await backend.newCustomer()];
  async function runOn(delivery_date) {
    const run_id = await newRun(delivery_date, { name: 'The van' });
    for (const one of customers)
      await ok(putOnRun([await orderDelivery(one, { delivery_date })], run_id));
    return run_id;
  }
  await ok(arrange(await runOn(TUE), customers.toReversed()));
  const { orders } = await ok(staff.api.rpc('get_board', { run_id: await runOn(WED) }));
  expect(orders[0].address_id).toBe(customers[1].addressId);
});

test('a run has a driver, who reads only their own, and is deleted only when empty', async () => {
  const driver = await backend.newStaff('driver');
  const packer = await backend.newStaff('warehouse');
  const { zone, number } = await orderInZone();
  const { run_id: id } = await onBoard(TUE, number);
  const save = (changes) => packer.api.rpc('save_run', { id, changes });
  await newRun(TUE, { name: 'Taken' });

  expect(outcome(await save({ driver_id: packer.id }))).toBe('400 not_a_driver');
  expect(outcome(await save({ name: 'taken' }))).toBe('409 name_taken');
  expect(outcome(await save({ day: WED }))).toBe('400 invalid');
  await ok(save({ driver_id: driver.id }));
  expect(await ok(driver.api.from('runs').select('name'))).toEqual([{ name: zone.name }]);

  expect(outcome(await staff.api.rpc('delete_run', { id }))).toBe('409 in_use');
  await ok(putOnRun([number]));
  await ok(staff.api.rpc('delete_run', { id }));
  expect((await boardOn(TUE)).runs.map((run) => run.id)).not.toContain(id);
});

test('a run’s pick list has only its orders', async () => {
  const [{ number }] = [await orderInZone(), await orderInZone()];
  const { run_id } = await onBoard(TUE, number);
  const list = await ok(staff.api.rpc('get_pick_list', { run_id, day: TUE }));
  expect(list).toMatchObject({ orders: [number], lines: [{ quantity: 1 }] });
});

test('claimed goods are shown for collection until they are back', async () => {
  await withSettings({ claim_days: 3 });
  const { customer, number } = await orderInZone();
  await move([number], 'completed');
  const line = { line_number: 1, quantity: 1, reason: 'Damaged' };
  const id = await ok(customer.api.rpc('open_claim', { order_number: number, lines: [line] }));
  await ok(staff.api.rpc('approve_claim', { id, lines: [{ ...line, goods: 'collect' }] }));
  const due = async () => (await boardOn(FRI)).collections.filter((one) => one.claim_id === id);
  expect(await due()).toMatchObject([
    { address_id: customer.addressId, goods: expect.stringMatching(/^1 PKT/) },
  ]);
  await ok(staff.api.rpc('settle_claim_goods', { id, goods: 'restock' }));
  expect(await due()).toEqual([]);
});

test('an order that came back stays on every board, with why, until it is placed again', async () => {
  const { zone, customer, number } = await orderInZone();
  await at(`${TUE} 09:00`);
  await move([number], 'dispatched');
  await comeBack(number);
  await ok(saveZone({ cut_off_time: '12:00' }, zone.id));
  const back = { run: null, status: 'packed', returned_reason: 'The shop was shut' };
  expect(await onBoard(TUE, number)).toMatchObject(back);

  await at(`${WED} 08:00`);
  expect(await onBoard(WED, number)).toMatchObject(back);
  const run_id = await newRun(WED);
  await ok(putOnRun([number], run_id));
  expect(await onBoard(WED, number)).toMatchObject({ run_id, returned_reason: null });
  expect(await onBoard(TUE, number)).toBeUndefined();
  expect(await mailOf(customer, 'order-day-moved')).toMatchObject([{ delivery_date: WED }]);

  await comeBack(number);
  await ok(moveToDay([number]));
  expect(await onBoard(FRI, number)).toMatchObject({ run: zone.name, returned_reason: null });
});

test('moving to another day tells the buyer once, and leaves the books alone', async () => {
  const { zone, customer, number } = await orderInZone();
  const books = () => Promise.all([invoicesOf(customer), ledgerOf(customer)]);
  const before = await books();
  await dropWaitingMail();
  expect(await ok(moveToDay([number], THU, 'The road is flooded.'))).toBe(1);
  expect(await ok(moveToDay([number], THU))).toBe(0);

  expect(await orderOf(customer, number)).toMatchObject({
    processing_date: WED,
    delivery_date: THU,
  });
  expect((await onBoard(THU, number)).run).toBe(zone.name);
  expect(await books()).toEqual(before);
  expect((await auditOf(customer)).at(-1)).toMatchObject({ action: 'order-day-moved' });
  expect(await lettersTo(customer, /has moved to 06\/06\/2030$/)).toEqual([
    expect.stringMatching(/instead of\s04\/06\/2030[^]*The road is flooded/),
  ]);

  await move([number], 'dispatched');
  await ok(moveToDay([number], FRI));
  expect((await progressOf(customer, number)).at(-1)).toBe('packed');
});

test('nothing moves if one order cannot', async () => {
  const { customer, number } = await orderInZone();
  const delivered = await orderDelivery(customer);
  await move([delivered], 'completed');
  const run_id = await newRun(WED);
  expect(outcome(await moveToDay([number, delivered], WED))).toBe('409 order_closed');
  expect(outcome(await moveToDay([number], '2030-06-02'))).toBe('409 invalid_delivery_date');
  expect(outcome(await moveToDay([number, 0], WED))).toBe('404 order_not_found');
  expect(outcome(await putOnRun([number, await customer.orderWorth(100)], run_id))).toBe(
    '409 not_for_delivery',
  );
  expect((await orderOf(customer, number)).delivery_date).toBe(TUE);
  expect(await mailOf(customer, 'order-day-moved')).toEqual([]);
});

test('a holiday lists what is booked for it, and each moves to its own next day', async () => {
  const [holiday, saturday, tuesday] = ['2030-06-14', '2030-06-15', '2030-06-18'];
  const customer = await customerIn(await newZone());
  const delivery = await orderDelivery(customer, { delivery_date: holiday });
  const pickUp = await orderDelivery(customer, {
    delivery_date: holiday,
    shipping_address_id: null,
  });
  await withHolidays(holiday);
  const booked = () =>
    ok(staff.api.from('holiday_orders_view').select().eq('day', holiday).order('order_number'));
  expect(await booked()).toMatchObject([
    { order_number: delivery, next_day: tuesday },
    { order_number: pickUp, next_day: saturday },
  ]);

  const moveAll = () =>
    ok(staff.api.rpc('move_to_day', { orders: [delivery, pickUp], from_day: holiday }));
  expect([await moveAll(), await moveAll()]).toEqual([2, 0]);
  expect(await booked()).toEqual([]);
  expect(await mailOf(customer, 'order-day-moved')).toMatchObject([
    { delivery_date: tuesday },
    { delivery_date: saturday, outlet_name: null },
  ]);
});
