import { beforeEach, expect, test } from 'vitest';
import { staff } from '../support/accounts.ts';
import { backend } from '../support/backend.ts';
import { atTheDoor, cash, driverWith, orderTo } from '../support/door.ts';
import { ok } from '../support/harness.ts';
import { at, cartWorth, duesOf, ledgerOf, outcome, withSettings } from '../support/scenes.ts';
import { statementOf } from '../support/statements.ts';

beforeEach(() => withSettings({ delivery_fee_sen: 0 }));

const amountsOf = async (customer) =>
  (await ledgerOf(customer)).map(({ kind, amount_sen }) => `${kind} ${amount_sen}`);

test('only accounts let a cash customer order unpaid, and an unpaid delivery stops the next', async () => {
  await at('2034-03-06 09:00');
  const customer = await backend.newCustomer({ term: 'P_Cash' });
  const order = async () =>
    outcome(await customer.order({ cart_id: await cartWorth(customer, 1000) }));
  const allow = async (role) =>
    (await backend.newStaff(role)).api.rpc('change_customer_terms', {
      customer_id: customer.id,
      terms: { pays_on_delivery: true },
    });

  expect(await order()).toBe('409 cash_terms');
  expect(outcome(await allow('sales'))).toBe('403 not_permitted');
  await ok(allow('accounts'));
  expect(await order()).toBe('200');
  await at('2034-03-20 09:00');
  expect(await order()).toBe('409 past_due');
});

test.each([
  [1001, 1000, { rounded_down_sen: 1, rounded_up_sen: 0 }],
  [1007, 1005, { rounded_down_sen: 2, rounded_up_sen: 0 }],
  [1003, 1005, { rounded_down_sen: 0, rounded_up_sen: 2 }],
  [1009, 1010, { rounded_down_sen: 0, rounded_up_sen: 1 }],
  [1005, 1005, { rounded_down_sen: 0, rounded_up_sen: 0 }],
])('%i sen is settled by %i in cash, and an older debt is untouched', async (sen, paid, totals) => {
  await at('2034-04-03 09:00');
  const customer = await backend.newCustomer({ pays_on_delivery: true });
  await customer.orderWorth(700);
  const driver = await driverWith(
    await orderTo(customer, { ...(await backend.newProduct(sen)), quantity: 1 }),
  );

  await ok(driver.send(cash(paid)));

  expect(await duesOf(customer)).toEqual([700, 0]);
  expect(await statementOf(customer, '2034-04')).toMatchObject({
    totals: { ...totals, receipts_sen: paid },
    closing_balance_sen: 700,
  });

  const receipt = (await ledgerOf(customer)).find(({ kind }) => kind === 'receipt');
  await ok(staff.api.rpc('reverse_receipt', { entry_id: receipt.id, reason: 'Never paid' }));
  expect(await duesOf(customer)).toEqual([700, sen]);
  expect(await statementOf(customer, '2034-04')).toMatchObject({ closing_balance_sen: 700 + sen });
});

test('a cheque, a transfer and part of the cash are not rounded', async () => {
  for (const payment of [
    { method: 'cheque', amount_sen: 1000, reference: 'MBB 123456' },
    { method: 'bank-transfer', amount_sen: 1002 },
    { method: 'cash', amount_sen: 500 },
  ]) {
    const { customer, driver } = await atTheDoor(1002);
    await ok(driver.send({ payment }));
    expect(await amountsOf(customer)).toEqual(['invoice 1002', `receipt -${payment.amount_sen}`]);
  }
});

test('money counts from the day it was taken, unless the phone’s clock is far out', async () => {
  await at('2034-05-31 09:00');
  const [late, wrong] = [await atTheDoor(1000), await atTheDoor(1000)];
  await at('2034-06-01 09:00');

  await ok(late.driver.send({ ...cash(1000), happened_at: '2034-05-31T17:00:00+08:00' }));
  await ok(wrong.driver.send({ ...cash(1000), happened_at: '2035-01-01T00:00:00Z' }));

  expect((await ledgerOf(late.customer))[1].entry_date).toBe('2034-05-31');
  expect((await ledgerOf(wrong.customer))[1].entry_date).toBe('2034-06-01');
});

test('a count that differs needs a note, changes no account and stays on record', async () => {
  const customer = await backend.newCustomer({ pays_on_delivery: true });
  const item = { ...(await backend.newProduct(5000)), quantity: 1 };
  const orders = [
    await orderTo(customer, item),
    await orderTo(customer, item),
    await orderTo(customer, item),
  ];
  const driver = await driverWith(...orders);
  const { api } = await backend.newStaff('accounts');
  const { run_id } = driver;
  const count = (cash_sen, note?) => api.rpc('count_takings', { run_id, cash_sen, note });
  const takings = () => ok(api.rpc('get_takings', { run_id }));
  await ok(driver.send(cash(5000)));
  await ok(driver.send({ order_number: orders[1] }));
  expect(await takings()).toMatchObject({
    status: 'to-count',
    open_stops: 1,
    stops: [{ payment_sen: 5000 }, { payment_sen: null, due_sen: 5000 }],
  });

  expect(outcome(await count(4000))).toBe('400 note_required');
  expect(outcome(await count(-1, 'Why'))).toBe('400 invalid_amount');
  await ok(count(4000, 'Ravi is looking in the cab'));
  expect(await takings()).toMatchObject({ status: 'differs' });
  expect(await duesOf(customer)).toEqual([0, 5000, 5000]);
  await ok(count(5000));
  expect(await takings()).toMatchObject({
    status: 'agreed',
    counts: [{ cash_sen: 5000 }, { cash_sen: 4000 }],
  });

  await ok(driver.send({ order_number: orders[2], ...cash(5000) }));
  expect(await takings()).toMatchObject({ status: 'differs', recorded: { cash_sen: 10_000 } });
});
