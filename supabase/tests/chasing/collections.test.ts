import { expect, test } from 'vitest';
import { staff } from '../support/accounts.ts';
import { backend } from '../support/backend.ts';
import { ok, unique } from '../support/harness.ts';
import { at, change, customerOwing, outcome } from '../support/scenes.ts';
import { collectionOf } from './scenes.ts';

const note = (customer, more = {}, user = staff) =>
  user.api.rpc('add_collection_note', { customer_id: customer.id, note: 'Called', ...more });
const broken = async () => (await ok(staff.api.rpc('get_dashboard'))).waiting.broken_promises;

async function lateCustomer(...amountsSen) {
  await at('2031-03-03 10:00');
  const scene = await customerOwing(...amountsSen);
  await at('2031-03-20 10:00');
  return scene;
}

test('a customer is listed from the day after the due day, for staff only', async () => {
  const { customer } = await lateCustomer(1000, 500);
  expect(await collectionOf(customer)).toMatchObject({
    past_due_sen: 1500,
    days_overdue: 10,
    needs_call: true,
  });
  expect(await collectionOf(customer, customer)).toBeNull();
  await at('2031-03-10 23:59');
  expect(await collectionOf(customer)).toBeNull();
});

test('a promise waits until its day, is missed after it, and is kept by money that stays', async () => {
  const { customer, staff: books } = await lateCustomer(5000);
  await ok(books.receive(900));
  await ok(note(customer, { promised_on: '2031-03-25', promised_sen: 1000 }));
  await ok(note(customer, { note: 'Left a message' }));
  await at('2031-03-25 23:00');
  expect(await collectionOf(customer)).toMatchObject({
    promise_status: 'waiting',
    needs_call: false,
    note: 'Left a message',
  });

  await at('2031-03-26 10:00');
  await ok(books.receive(400));
  expect(await collectionOf(customer)).toMatchObject({
    promise_status: 'broken',
    received_sen: 400,
    needs_call: true,
  });
  const count = await broken();
  const rest = await ok(books.receive(600));
  expect([(await collectionOf(customer)).promise_status, await broken()]).toEqual([
    'kept',
    count - 1,
  ]);
  await ok(books.reverse(rest));
  expect((await collectionOf(customer)).promise_status).toBe('broken');

  await ok(note(customer, { promised_on: '2031-04-01' }));
  expect(await collectionOf(customer)).toMatchObject({
    promise_status: 'waiting',
    promised_sen: 3700,
  });
});

test('a note needs words, and a promise a day ahead and something to pay', async () => {
  const { customer } = await lateCustomer(100);
  expect(outcome(await note(customer, { note: ' ' }))).toBe('400 incomplete');
  expect(outcome(await note(customer, { promised_sen: 100 }))).toBe('400 incomplete');
  expect(outcome(await note(customer, { promised_on: '2031-03-19' }))).toBe('400 invalid_date');
  expect(outcome(await note(customer, { promised_on: '2031-03-21', promised_sen: 0 }))).toBe(
    '400 invalid_amount',
  );
  expect(outcome(await note(await backend.newCustomer(), { promised_on: '2031-03-21' }))).toBe(
    '409 nothing_owed',
  );
});

test('the ageing report is as at a day, by agent, and a salesperson has only their own', async () => {
  const agent = unique('P_');
  await backend.insert('public.agents', { code: agent, description: 'Test' });
  const rep = await backend.newStaff('sales', { agent });
  const [one, other] = [await lateCustomer(1000), await lateCustomer(300)];
  for (const { customer } of [one, other])
    await change('customers', { id: customer.id }, { agent });
  await ok(other.staff.receive(500));
  await ok(note(one.customer, {}, rep));
  const report = (user, args) => ok(user.api.rpc('get_ageing_report', args));

  expect(await report(staff, { as_at: '2031-03-10', agent })).toMatchObject({
    total: { balance_sen: 1300, not_yet_due_sen: 1300 },
    agents: [{ agent, customer_count: 2, balance_sen: 1300 }],
  });
  expect((await report(rep, { as_at: '2031-03-19' })).total).toMatchObject({
    balance_sen: 1300,
    days_1_30_sen: 1300,
  });
  expect((await report(rep, {})).total).toMatchObject({
    balance_sen: 800,
    days_1_30_sen: 1000,
    unapplied_credit_sen: 200,
  });
  expect(await report(rep, { as_at: '2031-03-02' })).toMatchObject({
    customers: [],
    total: { balance_sen: 0 },
  });
  expect((await report(rep, { agent: '' })).customers).toEqual([]);
  expect(outcome(await rep.api.rpc('get_ageing_report', { as_at: '2031-03-21' }))).toBe(
    '400 invalid_date',
  );
});
