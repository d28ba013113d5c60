import { expect, test } from 'vitest';
import { ok } from '../support/harness.ts';
import {
  at,
  creditOf,
  customerOwing,
  duesOf,
  ledgerOf,
  ordersOf,
  outcome,
} from '../support/scenes.ts';

test('an invoice stays pending until its parts add up', async () => {
  const { customer, staff } = await customerOwing(1000);

  await ok(staff.receive(400));
  expect(await ordersOf(customer)).toMatchObject([
    { due_sen: 600, payment_status: 'pending-payment' },
  ]);
  await ok(staff.receive(600));
  expect(await ordersOf(customer)).toMatchObject([{ due_sen: 0, payment_status: 'paid' }]);
});

test('named invoices are paid in the order given', async () => {
  const { customer, staff, orders } = await customerOwing(1000, 2000, 3000);
  await ok(staff.receive(3500, { orders: [orders[2], orders[1], orders[2]] }));

  expect(await duesOf(customer)).toEqual([1000, 1500, 0]);
});

test('money left over goes against the oldest open invoice', async () => {
  const { customer, staff, orders } = await customerOwing(1000, 2000, 3000);
  await ok(staff.receive(4200, { orders: [orders[2]] }));

  expect(await duesOf(customer)).toEqual([0, 1800, 0]);
});

test('with nothing open, money left over waits for the next order', async () => {
  const { customer, staff } = await customerOwing(1000);
  await ok(staff.receive(1300));
  expect(await creditOf(customer)).toMatchObject({ outstanding_sen: 0, in_credit_sen: 300 });

  await customer.orderWorth(500);
  expect(await duesOf(customer)).toEqual([0, 200]);
});

test('a receipt can be dated back until seven days after its month ends', async () => {
  await at('2031-03-04 10:00');
  const { customer, staff } = await customerOwing(1000);

  await at('2031-04-07 23:59');
  await ok(staff.receive(100, { received_on: '2031-03-01' }));
  await at('2031-04-08 00:00');
  expect(outcome(await staff.receive(100, { received_on: '2031-03-31' }))).toBe('409 month_closed');
  await ok(staff.receive(100, { received_on: '2031-04-01' }));

  expect((await ledgerOf(customer)).map((entry) => entry.entry_date)).toEqual([
    '2031-03-04',
    '2031-03-01',
    '2031-04-01',
  ]);
  // Money that came before the invoice pays it only from the invoice's own day.
  expect(await ok(customer.api.from('allocations').select('allocated_on').order('id'))).toEqual([
    { allocated_on: '2031-03-04' },
    { allocated_on: '2031-04-01' },
  ]);
});

test('a faulty receipt is refused and posts nothing', async () => {
  await at('2031-03-04 23:59');
  const { customer, staff } = await customerOwing(1000);
  const other = await customerOwing(1000);

  for (const [fault, refusal] of [
    [{ amount_sen: 0 }, '400 invalid_amount'],
    [{ amount_sen: -1 }, '400 invalid_amount'],
    [{ amount_sen: null }, '400 invalid_amount'],
    [{ amount_sen: 1_000_000_001 }, '400 invalid_amount'],
    [{ method: 'card' }, '400 invalid_method'],
    [{ received_on: '2031-03-05' }, '400 future_date'],
    [{ reference: 'x'.repeat(101) }, '400 too_long'],
    [{ orders: other.orders }, '404 order_not_found'],
    [{ customer_id: crypto.randomUUID() }, '404 customer_not_found'],
  ]) {
    expect(outcome(await staff.receive(100, fault)), JSON.stringify(fault)).toBe(refusal);
  }
  expect(await ledgerOf(customer)).toHaveLength(1);
});

test('a receipt is numbered, and audited without its bank reference', async () => {
  const { customer, staff } = await customerOwing();
  await ok(staff.receive(100, { reference: 'From account 5140123' }));
  const trail = await ok(staff.api.from('audit_entries').select().eq('customer_id', customer.id));

  expect((await ledgerOf(customer))[0].document_number).toMatch(/^OR-\d{5}$/);
  expect(trail).toMatchObject([{ action: 'receipt-recorded', after: { amount_sen: -100 } }]);
  expect(JSON.stringify(trail)).not.toContain('From account');
});
