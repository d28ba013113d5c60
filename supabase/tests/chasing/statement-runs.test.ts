import { expect, test } from 'vitest';
import { staff } from '../support/accounts.ts';
import { backend } from '../support/backend.ts';
import { ok, unique } from '../support/harness.ts';
import { dropWaitingMail } from '../support/mail.ts';
import { pagesOf } from '../support/pdfs.ts';
import { at, customerOwing, outcome } from '../support/scenes.ts';
import { importInvoices, newAccount } from '../support/trade.ts';
import { changeBilling, keepUpAt, queued, withSchedule } from './scenes.ts';

const monthsMailed = async (customer) =>
  (await queued(customer, 'statement')).map(({ month }) => month);

async function accountOwing(day, fields = {}) {
  const account = await newAccount(fields);
  await ok(importInvoices(account, [unique('IV'), day, 4200]));
  return account;
}

test('a shop that turns nothing on sends no statement and no reminder', async () => {
  await at('2033-01-10 10:00');
  const { customer } = await customerOwing(1000);
  await keepUpAt('2033-02-28 10:00');
  expect([await queued(customer, 'statement'), await queued(customer, 'payment-reminder')]).toEqual(
    [[], []],
  );
});

test('each month goes once, on its day or as soon after as the job runs', async () => {
  await at('2034-01-10 10:00');
  const { customer } = await customerOwing(1250);
  await at('2034-02-25 10:00');
  await withSchedule({ statement_day: 20 }, customer);

  // January's day had passed when the schedule was turned on.
  await keepUpAt('2034-02-26 10:00');
  await keepUpAt('2034-03-20 08:59');
  expect(await monthsMailed(customer)).toEqual([]);
  await keepUpAt('2034-03-20 09:00');
  await keepUpAt('2034-03-21 09:00');
  expect(await monthsMailed(customer)).toEqual([2]);
  await keepUpAt('2034-05-02 10:00');
  expect(await monthsMailed(customer)).toEqual([2, 3]);
});

test('a billing contact gets the PDF, and no link that needs a login', async () => {
  await at('2035-01-10 10:00');
  const account = await accountOwing('2035-01-05');
  const address = `${unique('ap-')}@test.example`;
  await ok(changeBilling(staff, account, { billing_emails: [address] }));
  await withSchedule({ statement_day: 8 }, account);
  await keepUpAt('2035-02-08 10:00');
  await backend.sql('update public.mail_outbox set next_attempt_at = null where recipient <> $1', [
    address,
  ]);
  await backend.runJob('notify');

  const [mail, ...others] = await backend.mailTo(address);
  expect(others).toEqual([]);
  expect(mail.subject).toBe('Your statement for January 2035');
  expect(mail.text).toMatch(/^As at 31\/01\/2035, .* owed RM42\.00\.(?!.*provisional).*\/contact/s);
  const pdf = await (await fetch(backend.url + mail.attachments[0].path)).arrayBuffer();
  expect((await pagesOf(pdf)).join(' ')).toContain('Closing balance RM42.00');
});

test('mailing all skips who has had it or wants none, and comes back for who had no address', async () => {
  await at('2036-02-10 10:00');
  const accounts = [];
  for (const email of ['a@test.example', 'b@test.example', 'c@test.example', null]) {
    accounts.push(await accountOwing('2036-01-05', { email }));
  }
  const [plain, byHand, unwilling, unreachable] = accounts;
  const month = { year: 2036, month: 1 };
  const counts = () => Promise.all(accounts.map(async (one) => (await monthsMailed(one)).length));
  await withSchedule({ statement_day: 0 }, ...accounts);
  await ok(staff.api.rpc('mail_statement', { customer_id: byHand.id, ...month }));
  await ok(changeBilling(staff, unwilling, { gets_statements: false }));

  await ok(staff.api.rpc('mail_statements', month));
  expect(await counts()).toEqual([1, 1, 0, 0]);
  const { customers } = await ok(staff.api.rpc('list_statements', month));
  expect(
    accounts.map(({ id }) => customers.find(({ customer_id }) => customer_id === id).recipients),
  ).toEqual([['a@test.example'], ['b@test.example'], null, []]);

  await ok(changeBilling(staff, unreachable, { billing_emails: ['d@test.example'] }));
  await ok(staff.api.rpc('mail_statements', month));
  expect(await counts()).toEqual([1, 1, 0, 1]);
  expect(outcome(await staff.api.rpc('mail_statements', { ...month, month: 2 }))).toBe(
    '409 month_not_ended',
  );

  const customer_ids = [unreachable.id, (await newAccount()).id, plain.id];
  const printed = await ok(staff.api.rpc('get_printed_statements', { ...month, customer_ids }));
  expect(printed.map(({ customer }) => customer.name)).toEqual([unreachable.name, plain.name]);
});

test('a long run goes in batches, until all have had one', async () => {
  await at('2037-02-10 10:00');
  const accounts = await backend.sql(`
    with added as (
      insert into public.customers (category, email) select 'horeca', 'many@test.example' from generate_series(1, 60) returning id)
    select id from added`);
  for (const { id } of accounts) {
    await backend.sql(
      `select private.post_receipt($1, 100, 'cash', '2037-01-20', null, null, null)`,
      [id],
    );
  }
  await withSchedule({ statement_day: 0 }, ...accounts);
  const month = { year: 2037, month: 1 };
  const progress = async () => [
    (
      await backend.sql(
        "select from public.mail_outbox where recipient = 'many@test.example' and is_bulk",
      )
    ).length,
    (await ok(staff.api.rpc('list_statements', month))).is_mailing,
  ];

  await ok(staff.api.rpc('mail_statements', month));
  expect(await progress()).toEqual([expect.toSatisfy((count) => count > 0 && count <= 50), true]);
  await keepUpAt('2037-02-10 10:05');
  expect(await progress()).toEqual([60, false]);
  await dropWaitingMail();
});
