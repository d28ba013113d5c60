import { expect, test } from 'vitest';
import { backend } from '../support/backend.ts';
import { ok } from '../support/harness.ts';
import { at, customerOwing, outcome } from '../support/scenes.ts';
import { statementOf } from '../support/statements.ts';

const indexOf = (user) =>
  ok(
    user.api.from('statement_of_accounts_view').select().order('year_issued').order('month_issued'),
  );

test("a statement holds its month's entries by Malaysian time, as they stood at its end", async () => {
  await at('2031-02-28 23:59');
  const { customer, staff } = await customerOwing(1000);
  await at('2031-03-01 00:00');
  const number = await customer.orderWorth(2500);
  await ok(staff.receive(400, { orders: [number] }));
  await at('2031-04-01 00:00');
  await ok(staff.receive(5000));

  expect(await statementOf(customer, '2031-03')).toMatchObject({
    as_at: '2031-03-31',
    opening_balance_sen: 1000,
    total_due_sen: 2500,
    total_received_sen: 400,
    closing_balance_sen: 3100,
    entries: [
      { kind: 'invoice', number, sum_sen: 2500, payment_status: 'pending-payment' },
      { kind: 'receipt', sum_sen: -400, applied_to: [{ number }] },
    ],
  });
  expect(await statementOf(customer, '2031-04')).toMatchObject({
    closing_balance_sen: -1900,
    ageing: { unapplied_credit_sen: 1900 },
  });
});

test('a month is provisional, and takes receipts, through the 7th of the next', async () => {
  await at('2031-03-20 10:00');
  const { customer, staff } = await customerOwing(1000);
  const backDate = async () => outcome(await staff.receive(100, { received_on: '2031-03-31' }));

  await at('2031-04-07 23:59');
  expect(await backDate()).toBe('200');
  expect(await statementOf(customer, '2031-03')).toMatchObject({ is_provisional: true });
  await at('2031-04-08 00:00');
  expect(await backDate()).toBe('409 month_closed');
  expect(await statementOf(customer, '2031-03')).toMatchObject({
    is_provisional: false,
    closing_balance_sen: 900,
  });
});

test('the index lists each month with an entry or a balance', async () => {
  await at('2030-11-20 10:00');
  const { customer, staff } = await customerOwing(1000);
  await at('2031-01-10 10:00');
  await ok(staff.receive(1000));
  await at('2031-03-10 10:00');
  await ok(staff.receive(50));
  await at('2031-04-02 10:00');

  expect(
    (await indexOf(customer)).map((row) => [
      row.year_issued,
      row.month_issued,
      row.closing_balance_sen,
      row.is_provisional,
    ]),
  ).toEqual([
    [2030, 11, 1000, false],
    [2030, 12, 1000, false],
    [2031, 1, 0, false],
    [2031, 3, -50, true],
    [2031, 4, -50, true],
  ]);
});

test('only its customer and staff get a statement, and only for a month that has begun', async () => {
  await at('2031-03-20 10:00');
  const { customer, staff } = await customerOwing(1000);
  const other = await backend.newCustomer();
  const whose = { customer_id: customer.id };

  expect(await statementOf(staff, '2031-03', whose)).toMatchObject({ closing_balance_sen: 1000 });
  expect(await statementOf(other, '2031-03', whose)).toBeNull();
  expect(await indexOf(other)).toEqual([]);
  expect(await statementOf(customer, '2031-04')).toBeNull();
  expect(outcome(await customer.api.rpc('get_statement', { year: 2031, month: 13 }))).toBe(
    '400 invalid_month',
  );
});
