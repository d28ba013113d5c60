import { expect, test } from 'vitest';
import { staff } from '../support/accounts.ts';
import { backend } from '../support/backend.ts';
import { ok, unique } from '../support/harness.ts';
import {
  at,
  cartWorth,
  creditOf,
  ledgerOf,
  ordersOf,
  outcome,
  withSettings,
} from '../support/scenes.ts';
import { accountOf, importInvoices, invitedTo, invoiceRows, newAccount } from '../support/trade.ts';

const preview = (customer, ...rows) =>
  ok(staff.api.rpc('preview_invoice_import', { rows: invoiceRows(customer, ...rows) }));
const statement = (user, year, month) => ok(user.api.rpc('get_statement', { year, month }));

// The shop refuses a document that another customer has, so each test's carry its customer's code.
const booksOf = ({ code }) => [
  [`IV-2 ${code}`, '2027-02-18', 41_200, { due_date: '2027-03-31', amount_sen: 91_200 }],
  [`IV-1 ${code}`, '2026-11-25', 30_000],
  [`CN-1 ${code}`, '2026-12-02', -5000],
];

async function exportedFor({ code }) {
  await withSettings({ default_customer_code: '300-W0001' }, 'office_settings');
  const exported = [];
  for (let id; (id = (await staff.api.rpc('export_to_accounting')).data);) {
    const batch = await ok(staff.api.from('accounting_batches').select().match({ id }).single());
    exported.push(...batch.entries.filter((entry) => entry.customer_code === code));
  }
  return exported;
}

async function broughtOver() {
  await at('2027-03-15 10:00');
  const customer = await newAccount();
  const summary = await ok(importInvoices(customer, ...booksOf(customer)));
  return { customer, summary, buyer: await invitedTo(customer) };
}

test('old invoices keep their numbers and dates, age, and count against credit', async () => {
  const { customer, summary, buyer } = await broughtOver();

  expect(summary).toMatchObject({ file_total_sen: 66_200, invoice_count: 2, credits_sen: -5000 });
  expect(await ordersOf(buyer)).toMatchObject([
    {
      invoice_number: `IV-1 ${customer.code}`,
      due_date: '2026-12-02',
      due_sen: 25_000,
      origin: 'imported',
    },
    {
      invoice_number: `IV-2 ${customer.code}`,
      due_date: '2027-03-31',
      due_sen: 41_200,
      original_total_sen: 91_200,
    },
  ]);
  expect(await creditOf(buyer)).toMatchObject({ available_sen: 33_800, past_due_sen: 25_000 });
  expect(outcome(await buyer.order({ cart_id: await cartWorth(buyer, 1) }))).toBe('409 past_due');
  expect(await statement(buyer, 2026, 11)).toMatchObject({
    closing_balance_sen: 30_000,
    ageing: { not_yet_due_sen: 30_000 },
  });
  expect(await statement(buyer, 2027, 3)).toMatchObject({
    opening_balance_sen: 66_200,
    ageing: { not_yet_due_sen: 41_200, over_90_days_sen: 25_000, unapplied_credit_sen: 0 },
  });
});

test('they are not sales, are not packed or exported, and use up no invoice number', async () => {
  const sales = async () => (await ok(staff.api.rpc('get_dashboard'))).total_sales_sen;
  const other = await backend.newCustomer();
  const lastNumber = await other.orderWorth(100);
  const salesBefore = await sales();

  const { customer, buyer } = await broughtOver();

  expect(await sales()).toBe(salesBefore);
  const orders = (await ordersOf(buyer)).map((order) => order.order_number);
  expect(outcome(await staff.api.rpc('move_orders', { orders, status: 'packed' }))).toBe(
    '409 order_closed',
  );
  expect(outcome(await buyer.api.rpc('withdraw_order', { order_number: orders[1] }))).toBe(
    '409 imported',
  );
  await backend.setClock(null);
  expect(await other.orderWorth(100)).toBe(lastNumber + 1);

  await at('2027-03-15 10:00');
  const receipt = { customer_id: customer.id, amount_sen: 900, method: 'cash' };
  await ok(staff.api.rpc('record_receipt', receipt));
  expect(await exportedFor(customer)).toMatchObject([
    { kind: 'receipt', applied: [{ invoice_number: `IV-1 ${customer.code}`, amount_sen: 900 }] },
  ]);
});

test('a document imported before is passed over, unless the file now says otherwise', async () => {
  const { customer, buyer } = await broughtOver();
  const ledger = await ledgerOf(buyer);

  expect(
    await ok(importInvoices(customer, ...booksOf(customer), ['IV-0', '2026-01-01', 0])),
  ).toMatchObject({
    invoice_count: 0,
    present_sen: 66_200,
    warnings: [{ line: 5, message: 'IV-0 has nothing outstanding, and is left out.' }],
  });
  expect((await preview(customer, [`iv-1 ${customer.code}`, '2026-11-25', 100])).problems).toEqual([
    { line: 2, message: expect.stringContaining('imported before, dated 25/11/2026 at RM300.00') },
  ]);
  expect(await ledgerOf(buyer)).toEqual(ledger);
});

test('an invoice on the wrong account is withdrawn, unexported, before the right one gets it', async () => {
  const [wrong, right] = [await newAccount(), await newAccount()];
  const invoice = [unique('IV-'), '2026-11-03', 700];
  await ok(importInvoices(wrong, invoice));

  expect((await importInvoices(right, invoice)).error.message).toContain(
    `account of ${wrong.name}`,
  );
  const [{ order_number }] = await ordersOf(await invitedTo(wrong));
  await ok(staff.api.rpc('cancel_order', { order_number, reason: 'Wrong account' }));
  await ok(importInvoices(right, invoice));

  expect([(await accountOf(wrong)).balance_sen, (await accountOf(right)).balance_sen]).toEqual([
    0, 700,
  ]);
  expect(await exportedFor(wrong)).toEqual([]);
});

test('an invoice that was issued here is not entered again', async () => {
  const customer = await newAccount();
  const buyer = await invitedTo(customer);
  await buyer.order({ cart_id: await cartWorth(buyer, 700) });
  const [{ invoice_number, invoice_date }] = await ordersOf(buyer);

  await ok(importInvoices(customer, [invoice_number, invoice_date, 700]));

  expect((await creditOf(buyer)).outstanding_sen).toBe(700);
});

test('a closed statement that the customer has is never changed', async () => {
  await at('2027-02-10 10:00');
  const customer = await newAccount();
  const buyer = await invitedTo(customer);
  await buyer.order({ cart_id: await cartWorth(buyer, 700) });

  await at('2027-03-07 23:59');
  expect((await preview(customer, ['IV-1', '2027-01-05', 100])).problems).toEqual([]);
  await at('2027-03-08 00:00');
  const february = await statement(buyer, 2027, 2);

  for (const date of ['2027-01-05', '2027-02-28']) {
    const { error } = await importInvoices(customer, ['IV-9', '2027-03-01', 5], ['IV-1', date, 9]);
    expect(error.message).toContain('Line 3: IV-1 would change the statement for February 2027');
  }
  expect(await ledgerOf(buyer)).toHaveLength(1);
  await ok(
    importInvoices(
      customer,
      ['IV-1', '2027-03-01', 100, { due_date: '2027-01-12' }],
      ['CN-1', '2027-03-01', -900],
    ),
  );
  expect(await statement(buyer, 2027, 2)).toEqual(february);
});

test.each([
  ['an unknown customer', { customer_code: 'NOBODY' }, 'No customer has the code NOBODY'],
  ['a date in the future', { invoice_date: '2099-01-01' }, 'in the future'],
  ['a missing balance', { due_sen: null }, 'A row needs'],
  ['a repeat', { invoice_number: 'iv-1' }, 'also on line 2'],
])('%s is named with its line', async (_what, fields, message) => {
  const rows = [
    ['IV-1', '2026-11-03', 100],
    ['IV-2', '2026-11-03', 100, fields],
  ];

  expect((await preview(await newAccount(), ...rows)).problems).toEqual([
    { line: 3, message: expect.stringContaining(message) },
  ]);
});

test("new invoices are numbered after an imported one of the shop's own form", async () => {
  const buyer = await backend.newCustomer({ customer_code: unique('C') });
  const { customer_code: code } = await ok(buyer.api.from('customers').select().single());
  const ahead = (await (await backend.newCustomer()).orderWorth(1)) + 3;
  const old = [
    `IVP-${String(ahead).padStart(5, '0')}`,
    '2026-01-05',
    100,
    { due_date: '2035-01-01' },
  ];

  await ok(importInvoices({ code }, old));

  expect(await buyer.orderWorth(100)).toBe(ahead + 1);
});
