import { beforeEach, expect, test } from 'vitest';
import { staff } from '../support/accounts.ts';
import { backend } from '../support/backend.ts';
import { atTheDoor, cash, driverWith } from '../support/door.ts';
import { ok } from '../support/harness.ts';
import { changeOrder, mailOf } from '../support/packing.ts';
import {
  bookkeeperFor,
  creditOf,
  ledgerOf,
  orderOf,
  outcome,
  withSettings,
} from '../support/scenes.ts';

beforeEach(async () => {
  await withSettings({ delivery_fee_sen: 0 });
  await withSettings({ staff_email: 'office@test.example' }, 'office_settings');
});

const receiptsOf = async (customer) =>
  (await ledgerOf(customer)).filter(({ kind }) => kind === 'receipt');
const proofsOf = (user, order) =>
  ok(user.api.from('proofs_view').select().eq('order_number', order));
const settle = ({ stop_id }, more, user = staff) =>
  user.api.rpc('resolve_stop_conflict', { stop_id, reason: 'Asked the driver', ...more });
const recordedCash = async ({ run_id }) =>
  (await ok(staff.api.rpc('get_takings', { run_id }))).recorded.cash_sen;

test('a stop that is sent three times at once is recorded once', async () => {
  const { customer, order, driver } = await atTheDoor(1002);
  const request = { stop: await driver.stop(cash(1000)), request_id: crypto.randomUUID() };

  const replies = await Promise.all(
    [1, 2, 3].map(() => ok(driver.api.rpc('record_stop', request))),
  );

  expect(replies).toEqual(Array(3).fill({ stop_id: replies[0].stop_id, conflict: null }));
  expect(await ledgerOf(customer)).toHaveLength(3);
  expect(await proofsOf(staff, order)).toHaveLength(1);
});

test('a door that is recorded twice over posts once, and keeps both proofs', async () => {
  const { customer, order, driver } = await atTheDoor(1000);
  const stops = [await driver.stop(cash(1000)), await driver.stop(cash(1000))];

  const replies = await Promise.all(
    stops.map((stop) => ok(driver.api.rpc('record_stop', { stop }))),
  );

  const second = replies.find(({ conflict }) => conflict);
  expect(await receiptsOf(customer)).toHaveLength(1);
  expect(await proofsOf(staff, order)).toHaveLength(2);
  expect(await proofsOf(customer, order)).toHaveLength(1);
  expect(outcome(await settle(second, { accept: true, payment: 'void' }))).toBe(
    '409 already_delivered',
  );
  await ok(settle(second, { payment: 'void' }));
  expect(await recordedCash(driver)).toBe(1000);
});

test('after a cancellation the proof and the money wait for accounts', async () => {
  const { customer, order, driver } = await atTheDoor(1000);
  await ok((await bookkeeperFor(customer)).cancel(order));

  const reply = await ok(driver.send(cash(1000)));

  expect(reply.conflict).toMatch(/has been cancelled/);
  expect(await receiptsOf(customer)).toEqual([]);
  expect(await recordedCash(driver)).toBe(1000);
  expect(await proofsOf(staff, order)).toMatchObject([{ receiver_name: 'Mei Ling' }]);
  expect(await mailOf(customer, 'stop-conflict')).toMatchObject([{ payment_sen: 1000 }]);
  expect(
    outcome(await settle(reply, { payment: 'posted' }, await backend.newStaff('warehouse'))),
  ).toBe('403 not_permitted');
  expect(outcome(await settle(reply, {}))).toBe('400 invalid');
  expect(outcome(await settle(reply, { accept: true, payment: 'posted' }))).toBe(
    '409 order_closed',
  );
  await ok(settle(reply, { payment: 'posted' }));
  expect(outcome(await settle(reply, { payment: 'posted' }))).toBe('409 already_resolved');
  expect(await creditOf(customer)).toMatchObject({ in_credit_sen: 1000 });
});

test('after a move to another run, staff can accept the stop as it was made', async () => {
  const { customer, order, driver } = await atTheDoor(1001, 3, { invoice_at: 'delivery' });
  const other = await driverWith(order);
  const refused = [{ line_number: 1, quantity: 1, reason: 'Damaged' }];

  const reply = await ok(driver.send({ refused, ...cash(2000) }));

  expect(reply.conflict).toMatch(/taken off this driver's run/);
  expect(await ledgerOf(customer)).toEqual([]);
  await ok(settle(reply, { accept: true, payment: 'posted' }));
  expect(await orderOf(customer, order)).toMatchObject({ total_sen: 2002, payment_status: 'paid' });
  expect(await proofsOf(customer, order)).toHaveLength(1);
  expect(await other.stops()).toMatchObject([{ status: 'completed', to_collect_sen: 0 }]);
});

test('after a change, the money can go to the order that replaced it', async () => {
  const { customer, order, driver } = await atTheDoor(1000, 2);
  await ok(changeOrder(staff, order, { items: [{ line_number: 1, quantity: 3 }] }));

  const reply = await ok(driver.send(cash(2000)));

  expect(reply.conflict).toMatch(/has been changed/);
  await ok(settle(reply, { payment: 'posted' }));
  expect(await creditOf(customer)).toMatchObject({ outstanding_sen: 1000, in_credit_sen: 0 });
});

test('cash that the office entered by hand meanwhile is not posted again', async () => {
  const { customer, order, driver } = await atTheDoor(1002);
  await ok((await bookkeeperFor(customer)).receive(1000, { orders: [order] }));

  const reply = await ok(driver.send(cash(1000)));

  expect(reply.conflict).toMatch(/may be the same money/);
  expect(await orderOf(customer, order)).toMatchObject({ fulfilment_status: 'completed' });
  await ok(settle(reply, { payment: 'left' }));
  expect(await receiptsOf(customer)).toHaveLength(1);
  expect(await recordedCash(driver)).toBe(1000);
});

test.each([
  [3, /More of .* was refused than was packed/],
  [2, /Everything .* was refused/],
])('refusing %i of 2 issues no invoice', async (quantity, conflict) => {
  const { customer, order, driver } = await atTheDoor(1000, 2, { invoice_at: 'delivery' });

  const reply = await ok(
    driver.send({ refused: [{ line_number: 1, quantity, reason: 'Damaged' }] }),
  );

  expect(reply.conflict).toMatch(conflict);
  expect(await orderOf(customer, order)).toMatchObject({
    fulfilment_status: 'received',
    invoice_number: null,
  });
  expect(await driver.stops()).toMatchObject([{ report: { conflict: reply.conflict } }]);
  await ok(settle(reply, {}));
  expect(await driver.stops()).toMatchObject([{ report: null }]);
});
