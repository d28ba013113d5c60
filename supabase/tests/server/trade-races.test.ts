import { expect, test } from 'vitest';
import { staff } from '../support/accounts.ts';
import { backend } from '../support/backend.ts';
import { ok, unique } from '../support/harness.ts';
import { accountOf, importInvoices, invite, newAccount } from '../support/trade.ts';
import { outcomes, race, times } from './race.ts';

test('an invitation opened by five people at once admits one', async () => {
  const customer = await newAccount();
  const token = await invite(customer.id);
  const users = await times(5, () => backend.newApplicant());

  const replies = await race('invitations', () =>
    Promise.all(users.map(({ api }) => api.rpc('accept_invitation', { token }))),
  );

  expect(outcomes(replies)).toEqual(['204', ...Array(4).fill('410 invitation_used')]);
  expect((await accountOf(customer)).login_count).toBe(1);
});

test('one file of invoices imported five times at once is entered once', async () => {
  const customer = await newAccount();

  const replies = await race('ledger_entries', () =>
    times(5, () => importInvoices(customer, [customer.code, '2026-11-03', 5000])),
  );

  expect(outcomes(replies)).toEqual(Array(5).fill('200'));
  expect((await accountOf(customer)).balance_sen).toBe(5000);
});

test('one customer list imported five times at once makes each customer once', async () => {
  const code = unique('C');
  const rows = [{ code, company_name: 'Kafe', term: 'P_Cash', price_tag: 'P_Agent' }];

  const replies = await race('customer_master', () =>
    times(5, () => staff.api.rpc('import_customers', { rows })),
  );

  expect(outcomes(replies)).toEqual(Array(5).fill('200'));
  expect(await ok(staff.api.from('customers').select().eq('customer_code', code))).toHaveLength(1);
});
