import { expect, test } from 'vitest';
import { dropWaitingMail, lettersTo } from '../support/mail.ts';
import { approve, formOf, payInvoices } from '../support/payments.ts';
import { customerOwing, duesOf, outcome, withSettings } from '../support/scenes.ts';

test('more than eight invoices, or part of one, only where the shop allows it', async () => {
  const { customer, orders } = await customerOwing(...Array(9).fill(500));
  expect(outcome(await payInvoices(customer, orders))).toBe('400 too_many_orders');
  expect(outcome(await payInvoices(customer, [orders[0]], { amount_sen: 100 }))).toBe(
    '409 part_payment_refused',
  );

  await withSettings({ allows_any_payment: true });
  await approve(await formOf(payInvoices(customer, orders)));
  expect(await duesOf(customer)).toEqual(Array(9).fill(0));
  const tooMany = Array.from({ length: 501 }, (_, index) => index + 1);
  expect((await payInvoices(customer, tooMany)).body.error.message).toMatch(/at most 500/);
});

test('a part goes to its own invoice, and the receipt says what is left', async () => {
  await withSettings({ allows_any_payment: true });
  const { customer, orders } = await customerOwing(1000, 5000);
  const pay = (amount_sen, which = [orders[1]]) => payInvoices(customer, which, { amount_sen });
  for (const refused of [
    await pay(99),
    await pay(5001),
    await pay(-100),
    await pay(1500, orders),
  ]) {
    expect(outcome(refused)).toBe('400 invalid_amount');
  }

  const form = await formOf(pay(1234));
  expect(form.Amount).toBe('12.34');
  await dropWaitingMail();
  await approve(form);
  expect(await duesOf(customer)).toEqual([1000, 3766]);
  expect(await lettersTo(customer, /^Receipt/)).toEqual([
    expect.stringContaining('RM37.66 is still to pay'),
  ]);
});
