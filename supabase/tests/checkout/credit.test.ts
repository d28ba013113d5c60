import { expect, test } from 'vitest';
import { backend } from '../support/backend.ts';
import { ok } from '../support/harness.ts';
import { at, cartWorth, creditOf, customerOwing, outcome } from '../support/scenes.ts';

const orderWorth = async (customer, sen) =>
  customer.order({ cart_id: await cartWorth(customer, sen) });

test('cash terms give no credit, whatever the limit', async () => {
  const customer = await backend.newCustomer({ term: 'P_Cash' });

  expect(outcome(await orderWorth(customer, 100))).toBe('409 cash_terms');
  expect(await creditOf(customer)).toMatchObject({ available_sen: 0, has_credit_terms: false });
});

test('an invoice past due blocks credit until its last sen is paid', async () => {
  await at('2031-03-03 10:00');
  const { customer, staff } = await customerOwing(1000);
  await at('2031-03-11 10:00');
  const cart_id = await cartWorth(customer, 100);

  await ok(staff.receive(999));
  expect((await customer.order({ cart_id })).body.error).toEqual({
    code: 'past_due',
    message:
      'There exist orders pending payment, which exceed allocated term date. Kindly resolve payment of orders past due date before continuing.',
  });
  await ok(staff.receive(1));
  expect(outcome(await customer.order({ cart_id }))).toBe('200');
});

test('the limit may be reached exactly', async () => {
  const { customer } = await customerOwing(300_000);

  expect(outcome(await orderWorth(customer, 200_000))).toBe('200');
  expect(await creditOf(customer)).toMatchObject({
    limit_sen: 500_000,
    outstanding_sen: 500_000,
    available_sen: 0,
  });
});

test('the limit may not be passed by one sen', async () => {
  const { customer } = await customerOwing(300_000);

  expect((await orderWorth(customer, 200_001)).body.error).toEqual({
    code: 'credit_limit',
    message:
      'The addition of this order causes the credit limit of this account to be exceeded. Kindly resolve payment to free up more credit.',
  });
});

test('an enforced limit of zero means no credit, whatever the accounting limit', async () => {
  const customer = await backend.newCustomer({
    approved_credit_overdue_limit_sen: 0,
    approved_credit_limit_sen: 900_000,
  });

  expect(outcome(await orderWorth(customer, 1))).toBe('409 credit_limit');
});

test('what is still owed counts against the limit, not invoice totals', async () => {
  const { customer, staff } = await customerOwing(500_000);
  await ok(staff.receive(120_000));

  expect(outcome(await orderWorth(customer, 120_000))).toBe('200');
  expect(outcome(await orderWorth(customer, 1))).toBe('409 credit_limit');
});

test('the quote warns of the refusal that the order then meets', async () => {
  const customer = await backend.newCustomer();
  const { error } = (await orderWorth(customer, 500_001)).body;

  expect(await ok(customer.api.rpc('quote_checkout'))).toMatchObject({
    total_sen: 500_001,
    refusal: null,
    credit_refusal_code: 'credit_limit',
    credit_refusal: error.message,
  });
});
