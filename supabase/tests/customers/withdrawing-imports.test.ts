import { beforeEach, expect, test } from 'vitest';
import { staff } from '../support/accounts.ts';
import { ok, unique } from '../support/harness.ts';
import { at, ledgerOf, ordersOf, outcome } from '../support/scenes.ts';
import { statementOf } from '../support/statements.ts';
import { accountOf, importInvoices, invitedTo, invoiceRows, newAccount } from '../support/trade.ts';

const reason = 'Wrong amount';
const preview = (customer, ...rows) =>
  ok(staff.api.rpc('preview_invoice_import', { rows: invoiceRows(customer, ...rows) }));
const withdrawCredit = (entry_id) =>
  staff.api.rpc('withdraw_imported_credit', { entry_id, reason });

async function withdrawInvoice(buyer) {
  const { order_number } = (await ordersOf(buyer)).at(-1);
  await ok(staff.api.rpc('cancel_order', { order_number, reason }));
}

async function broughtOver(...rows) {
  const customer = await newAccount();
  await ok(importInvoices(customer, ...rows));
  return { customer, buyer: await invitedTo(customer) };
}

beforeEach(() => at('2027-03-15 10:00'));

test('a withdrawn invoice is imported again at the right amount, and no closed statement changes', async () => {
  const invoice = (sen) => [number, '2026-11-03', sen];
  const number = unique('IV-');
  const { customer, buyer } = await broughtOver(invoice(7000));
  const november = await statementOf(buyer, '2026-11');
  await withdrawInvoice(buyer);

  expect(await preview(customer, invoice(7000))).toMatchObject({
    present_count: 0,
    invoice_count: 1,
    warnings: [{ message: expect.stringContaining('was withdrawn') }],
  });
  await ok(importInvoices(customer, invoice(70)));
  await withdrawInvoice(buyer);
  await ok(importInvoices(customer, invoice(700)));

  expect((await ordersOf(buyer)).at(-1)).toMatchObject({
    invoice_number: number,
    invoice_date: '2026-11-03',
    due_date: '2026-11-10',
    due_sen: 700,
  });
  expect(await statementOf(buyer, '2026-11')).toEqual(november);
  expect((await statementOf(buyer, '2027-03')).closing_balance_sen).toBe(700);
  expect(await preview(customer, invoice(700))).toMatchObject({ present_count: 1, problems: [] });
  expect((await preview(await newAccount(), invoice(700))).problems).toHaveLength(1);
});

test('an imported credit is withdrawn, unexported, and can be imported again', async () => {
  const credit = (sen) => [number, '2026-11-05', sen];
  const number = unique('CN-');
  const { customer, buyer } = await broughtOver([unique('IV-'), '2026-11-03', 700], credit(-500));
  const [invoice, { id }] = await ledgerOf(buyer);

  expect(outcome(await withdrawCredit(invoice.id))).toBe('404 credit_not_found');
  await ok(withdrawCredit(id));
  expect(outcome(await withdrawCredit(id))).toBe('409 already_reversed');
  expect(await ordersOf(buyer)).toMatchObject([{ due_sen: 700 }]);
  expect((await ledgerOf(buyer)).at(-1)).toMatchObject({ amount_sen: 500, is_imported: true });
  expect((await statementOf(buyer, '2027-03')).totals.credits_withdrawn_sen).toBe(500);
  expect((await preview(await newAccount(), credit(-500))).problems).toEqual([]);

  await ok(importInvoices(customer, credit(-50)));
  expect((await accountOf(customer)).balance_sen).toBe(650);
  expect(await preview(customer, credit(-50))).toMatchObject({ present_count: 1, problems: [] });
});

test('a credit that has been refunded, or a credit note issued here, is not withdrawn', async () => {
  const { customer, buyer } = await broughtOver(
    [unique('CN-'), '2027-03-01', -500],
    [unique('IV-'), '2027-03-02', 100],
  );
  const refund = { customer_id: customer.id, amount_sen: 1, method: 'cash' };
  await ok(staff.api.rpc('record_refund', refund));
  await withdrawInvoice(buyer);
  const ledger = await ledgerOf(buyer);

  expect(outcome(await withdrawCredit(ledger[0].id))).toBe('409 already_refunded');
  expect(outcome(await withdrawCredit(ledger.at(-1).id))).toBe('404 credit_not_found');
});

test('an import does what its preview showed, or nothing', async () => {
  const documents = ['IV-', 'IV-'].map((prefix) => [unique(prefix), '2027-03-02', 700]);
  const { customer, buyer } = await broughtOver(documents[0]);
  const rows = invoiceRows(customer, ...documents);
  const apply = (expected) => staff.api.rpc('import_invoices', { rows, expected });
  const shown = await preview(customer, ...documents);
  await withdrawInvoice(buyer);

  expect(outcome(await apply(shown))).toBe('409 preview_outdated');
  expect((await accountOf(customer)).balance_sen).toBe(0);
  expect(await ok(apply(await preview(customer, ...documents)))).toMatchObject({
    invoice_count: 2,
  });
});
