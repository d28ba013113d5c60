import { expect, test } from 'vitest';
import { staff } from '../support/accounts.ts';
import { backend } from '../support/backend.ts';
import { ok } from '../support/harness.ts';
import { downloadPdf } from '../support/pdfs.ts';
import {
  at,
  bookkeeperFor,
  cartWorth,
  customerOwing,
  orderOf,
  outcome,
} from '../support/scenes.ts';
import { statementOf } from '../support/statements.ts';
import { changeBilling } from './scenes.ts';

test('billing contacts take the place of the managers, until there are none', async () => {
  const { customer, orders } = await customerOwing(1000);
  const { year, month } = await orderOf(customer, orders[0]);
  const mail = () => ok(staff.api.rpc('mail_statement', { customer_id: customer.id, year, month }));

  const billing_emails = [' AP@test.example', 'boss@test.example', 'ap@test.example'];
  await ok(changeBilling(customer, customer, { billing_emails }));
  expect(await mail()).toEqual(['ap@test.example', 'boss@test.example']);
  await ok(changeBilling(staff, customer, { billing_emails: [] }));
  expect(await mail()).toEqual([customer.email]);

  const audited = { customer_id: customer.id, action: 'billing-changed' };
  expect(await ok(staff.api.from('audit_entries').select().match(audited))).toHaveLength(2);
});

test.each([
  [{ billing_emails: ['accounts at kafe'] }, /^accounts at kafe is not an email address/],
  [{ billing_emails: ['a@x.example,b@x.example'] }, /is not an email address/],
  [{ billing_emails: [null] }, /^An empty contact/],
  [{ billing_emails: Array(6).fill('a@x.example') }, /at most 5/],
  [{ splits_by_outlet: 'perhaps' }, /^Splits by outlet must be true or false/],
  [{ colour: 'red' }, /no field called colour/],
])('%j is refused', async (changes, message) => {
  const { error } = await changeBilling(staff, await backend.newCustomer(), changes);
  expect(error.message).toMatch(message);
});

test('only accounts can stop a customer’s reminders', async () => {
  const customer = await backend.newCustomer();
  const stop = async (user) =>
    outcome(await changeBilling(user, customer, { gets_reminders: false }));
  expect(await stop(customer)).toBe('403 staff_only');
  expect(await stop(await backend.newStaff('sales'))).toBe('403 not_permitted');
  expect(await stop(await backend.newStaff('accounts'))).toBe('204');
});

test('a chain’s statement is split by outlet, and the outlets add up to it', async () => {
  await at('2032-03-03 10:00');
  const chain = await backend.newCustomer({ term: 'P_30Days' });
  const books = await bookkeeperFor(chain);
  const ampang = await backend.newAddress(chain.id, { outlet_name: 'Ampang' });
  const bangi = await backend.newAddress(chain.id, { outlet_name: 'Bangi' });
  const order = async (sen, shipping_address_id) =>
    (await chain.order({ cart_id: await cartWorth(chain, sen), shipping_address_id })).body
      .order_number;
  const first = await order(10_000, ampang);
  await at('2032-04-01 10:00');
  const second = await order(7000, bangi);
  await order(500, null);
  await ok(books.receive(4000, { orders: [first] }));
  await ok(books.credit(second, { amount_sen: 1000 }));
  expect((await statementOf(chain, '2032-04')).outlets).toBeNull();

  await ok(changeBilling(chain, chain, { splits_by_outlet: true }));
  expect(await statementOf(chain, '2032-04')).toMatchObject({
    closing_balance_sen: 12_500,
    outlets: [
      { name: 'Ampang', opening_sen: 10_000, invoiced_sen: 0, closing_sen: 6000 },
      { name: 'Bangi', opening_sen: 0, invoiced_sen: 7000, closing_sen: 6000 },
      { name: null, opening_sen: 0, invoiced_sen: 500, closing_sen: 500 },
    ],
  });
  const { text } = await downloadPdf(chain, { kind: 'statement', year: 2032, month: 4 });
  expect(text).toMatch(
    /Ampang RM100\.00 RM0\.00 RM40\.00 RM60\.00.*Payments due: Bangi.*RM70\.00.*Payments due: no outlet/,
  );
});
