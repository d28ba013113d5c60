import { expect, test } from 'vitest';
import { ok } from '../support/harness.ts';
import { at, customerOwing } from '../support/scenes.ts';
import { statementOf } from '../support/statements.ts';

test('an invoice changes bucket after 0, 30, 60 and 90 days past due', async () => {
  const daysAfterDue = (days) => new Date(Date.UTC(2031, 2, 10 + days)).toISOString().slice(0, 10);
  await at(`${daysAfterDue(-7)} 10:00`);
  const { customer } = await customerOwing(1000);

  for (const [days, bucket] of [
    [0, 'not_yet_due_sen'],
    [1, 'days_1_30_sen'],
    [30, 'days_1_30_sen'],
    [31, 'days_31_60_sen'],
    [60, 'days_31_60_sen'],
    [61, 'days_61_90_sen'],
    [90, 'days_61_90_sen'],
    [91, 'over_90_days_sen'],
  ]) {
    await at(`${daysAfterDue(days)} 10:00`);
    const { ageing } = await statementOf(customer, daysAfterDue(days));

    expect(
      Object.entries(ageing).filter(([, sen]) => sen !== 0),
      `${days} days`,
    ).toEqual([[bucket, 1000]]);
  }
});

test('a past month is aged as at its last day, whatever was paid or reversed later', async () => {
  await at('2031-03-03 10:00');
  const { customer, staff } = await customerOwing(1000);
  const receipt = await ok(staff.receive(300));
  await at('2031-05-20 10:00');
  await ok(staff.reverse(receipt));

  expect((await statementOf(customer, '2031-03')).ageing.days_1_30_sen).toBe(700);
  expect((await statementOf(customer, '2031-05')).ageing.days_61_90_sen).toBe(1000);
});
