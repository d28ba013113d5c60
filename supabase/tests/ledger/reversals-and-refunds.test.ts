import { expect, test } from 'vitest';
import { ok } from '../support/harness.ts';
import { at, creditOf, customerOwing, duesOf, ledgerOf, outcome } from '../support/scenes.ts';

test('a reversal reopens what its receipt paid, from the day of the reversal', async () => {
  await at('2031-03-04 10:00');
  const { customer, staff } = await customerOwing(1000, 2000);
  const receipt = await ok(staff.receive(3500));
  await at('2031-05-02 10:00');
  await ok(staff.reverse(receipt));

  expect(await duesOf(customer)).toEqual([1000, 2000]);
  expect(await creditOf(customer)).toMatchObject({ outstanding_sen: 3000, is_past_due: true });
  expect((await ledgerOf(customer)).at(-1)).toMatchObject({
    kind: 'reversal',
    amount_sen: 3500,
    entry_date: '2031-05-02',
  });
});

test('spare money pays an invoice that a reversal reopens', async () => {
  const { customer, staff } = await customerOwing(1000);
  const bounced = await ok(staff.receive(1000));
  await ok(staff.receive(300));
  await ok(staff.reverse(bounced));

  expect(await duesOf(customer)).toEqual([700]);
});

test('only a receipt can be reversed, once, and with a reason', async () => {
  const { customer, staff } = await customerOwing(1000);
  const [invoice] = await ledgerOf(customer);
  const receipt = await ok(staff.receive(1000));

  expect(outcome(await staff.reverse(invoice.id))).toBe('404 receipt_not_found');
  expect(outcome(await staff.reverse(receipt, { reason: ' ' }))).toBe('400 reason_required');
  expect(outcome(await staff.reverse(receipt))).toBe('200');
  expect(outcome(await staff.reverse(receipt))).toBe('409 already_reversed');
});

test('a refund pays back no more than the customer is in credit', async () => {
  const { customer, staff } = await customerOwing(1000);
  expect(outcome(await staff.refund(1))).toBe('409 exceeds_credit');
  await ok(staff.receive(1300));

  expect((await staff.refund(301)).error.message).toBe('This customer is only RM3.00 in credit.');
  await ok(staff.refund(300));
  expect(await creditOf(customer)).toMatchObject({ outstanding_sen: 0, in_credit_sen: 0 });
});

test('a receipt that was partly refunded cannot be reversed', async () => {
  const { staff } = await customerOwing();
  const receipt = await ok(staff.receive(1000));
  await ok(staff.refund(1));

  expect(outcome(await staff.reverse(receipt))).toBe('409 already_refunded');
});

test('a mistaken refund is reversed, after which its receipt can be too', async () => {
  const { customer, staff } = await customerOwing(1000);
  const receipt = await ok(staff.receive(100_000));
  const entry_id = await ok(staff.refund(500));
  const reverseRefund = (id) =>
    staff.api.rpc('reverse_refund', { entry_id: id, reason: 'Typed wrongly' });
  expect(outcome(await reverseRefund(receipt))).toBe('404 refund_not_found');

  await ok(reverseRefund(entry_id));
  expect(outcome(await reverseRefund(entry_id))).toBe('409 already_reversed');
  expect(await creditOf(customer)).toMatchObject({ in_credit_sen: 99_000 });
  await ok(staff.reverse(receipt));
  expect(await duesOf(customer)).toEqual([1000]);
  expect(await creditOf(customer)).toMatchObject({ outstanding_sen: 1000, in_credit_sen: 0 });
});
