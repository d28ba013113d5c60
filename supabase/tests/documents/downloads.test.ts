import { expect, test } from 'vitest';
import { staff } from '../support/accounts.ts';
import { backend } from '../support/backend.ts';
import { ok } from '../support/harness.ts';
import { downloadPdf } from '../support/pdfs.ts';
import { customerOwing, orderOf, outcome } from '../support/scenes.ts';
import { newChicken, pack, placeOrder } from './scenes.ts';

test('an invoice, its credit note and its debit note show weights, substitutes and batches', async () => {
  const customer = await backend.newCustomer({ business_name: '陳記雞飯' });
  const buns = await backend.newProduct(500, { description: 'Pau kaya' });
  const other = await backend.newProduct(400, { description: 'Pau kacang' });
  const order_number = await placeOrder(
    customer,
    { ...buns, quantity: 1 },
    { ...(await newChicken()), quantity: 2 },
  );
  const invoice = () => downloadPdf(customer, { kind: 'invoice', order_number });
  expect(outcome(await invoice())).toBe('404 not_found');

  const { invoice_number } = await pack(
    order_number,
    { line_number: 1, quantity: 0, substitute: other },
    { line_number: 2, grams: 3725, batch: 'L-7', expires_on: '2031-06-30' },
  );
  const { name, text } = await invoice();
  expect(name).toBe(`Invoice-${invoice_number}.pdf`);
  expect(text).toMatch(/陳記雞飯.*Pau kacang in place of Pau kaya.*1 PKT RM4\.00 RM4\.00/);
  expect(text).toMatch(
    /甘榜雞 Batch L-7 · Expires 30\/06\/2031.*3\.725 kg 2 PKT RM9\.40\/kg RM35\.02/,
  );
  expect(text).toContain('Total RM39.02');

  const correction = {
    order_number,
    reason: 'Scale was off',
    lines: [{ line_number: 2, grams: 500 }],
  };
  const entry_id = await ok(staff.api.rpc('issue_credit_note', correction));
  expect((await downloadPdf(customer, { kind: 'credit-note', entry_id })).text).toMatch(
    /^Credit Note CNP.*022 0\.5 kg RM9\.40\/kg RM4\.70.*Scale was off Total credited RM4\.70/,
  );

  const debit = await ok(staff.api.rpc('issue_debit_note', correction));
  const note = await downloadPdf(customer, { kind: 'invoice', order_number: debit });
  expect(note.text).toMatch(
    new RegExp(
      `^Debit Note #DNP.*Corrects invoice #${invoice_number}.*Scale was off.*022 0\\.5 kg RM9`,
    ),
  );
  expect(note.text).not.toMatch(/Deliver to|Pick up|stamp/i);
});

test('only its customer and staff get a document', async () => {
  const { customer, orders, staff: books } = await customerOwing(1000);
  const entry_id = await ok(books.credit(orders[0], { amount_sen: 100 }));
  const { year, month } = await orderOf(customer, orders[0]);
  const callers = [customer, staff, await backend.newCustomer(), await backend.newApplicant(), {}];

  for (const wanted of [
    { kind: 'invoice', order_number: orders[0] },
    { kind: 'credit-note', entry_id },
    { kind: 'statement', year, month, customer_id: customer.id },
  ]) {
    const replies = await Promise.all(callers.map((caller) => downloadPdf(caller, wanted)));
    expect(replies.map(({ status }) => status)).toEqual([200, 200, 404, 404, 401]);
  }
  expect((await downloadPdf(customer, { kind: 'statement', year, month })).text).toMatch(
    /^Statement of Accounts.*Provisional.*Credit note CNP.*Closing balance RM9\.00/,
  );
});

test.each([
  [{ kind: 'receipt' }, 400, 'kind must be'],
  [{ kind: 'invoice', order_number: '1' }, 400, 'order_number must be a whole number'],
  [{ kind: 'statement', year: 2026, month: 13 }, 400, 'a month from 1 to 12'],
  [{ kind: 'statement', year: 1e12, month: 1 }, 400, 'year'],
  [{ kind: 'statement', year: 2001, month: 1 }, 404, 'no such statement'],
])('%j is refused by name', async (wanted, status, words) => {
  expect(await downloadPdf(await backend.newCustomer(), wanted)).toMatchObject({
    status,
    body: { error: { message: expect.stringContaining(words) } },
  });
});
